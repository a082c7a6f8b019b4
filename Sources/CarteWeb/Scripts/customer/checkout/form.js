import { features } from "../../core/features.js";
import { fill, find, onClick, show } from "../../core/page/dom.js";
import { modeOf } from "../../core/page/mode.js";
import { toast } from "../../core/page/toast.js";
import { trueNow } from "../../core/relay/clock.js";
import { codeOf, randomBytes } from "../../core/rules/bytes.js";
import * as steps from "../../core/state/checkout.js";
import { placing } from "../../core/state/history.js";
import { draftOrder, keepOrder } from "../../core/state/kept-orders.js";
import { focusProblem, inputsNamed, moveOnWithEnter, showAnswers, showCheckout } from "./view.js";

/** @import { Assessment } from "../../core/state/checkout.js" */

/** @type {(length: number) => string} */
const randomCode = (length) => codeOf(randomBytes(length));

/** @param {App} app */
function showDraft({ catalog, store }) {
  const draft = draftOrder(store);
  const changing = catalog.say("You are changing order {reference}.", {
    reference: draft?.order.reference ?? "",
  });
  show("[data-changing]", draft?.mayHaveArrived);
  fill(document.body, { changing });
}

/**
 * Joins the checkout's state to its form and to the store.
 * @param {App} app
 * @param {(entry: PlacedOrder) => void} placed
 * @returns {(lines: CartLine[]) => Assessment} A function to call with the lines that are being
 *   ordered.
 */
export function startCheckout(app, placed) {
  const { catalog, store } = app;
  const { shop } = catalog;
  const form = find("form[data-checkout]");
  const saved = {
    customer: store.customer.read(),
    choices: store.checkout.read(),
    seat: app.seat,
    draft: draftOrder(store)?.order,
  };
  let state = steps.startingCheckout(saved, shop);
  let isSubmitting = false;

  /** @type {(next: Checkout, judge?: typeof steps.assess) => Assessment} */
  const change = (next, judge = steps.assess) => {
    const assessment = judge(next, catalog, trueNow());
    const hasLostTime = next.chosenTime && !assessment.state.chosenTime;
    if (hasLostTime) store.checkout.update((choices) => ({ ...choices, time: "" }));
    state = assessment.state;
    showCheckout(form, assessment, catalog);
    return assessment;
  };

  /** @param {{name: string, value: string}} input */
  const take = ({ name, value }) => {
    // A note is for this order alone, so it isn't saved with the customer's details.
    const record =
      name !== "note" && shop.fields.some(({ id }) => id === name)
        ? store.customer
        : store.checkout;
    state = steps.withAnswer(state, name, value, shop);
    record.update((answers) => ({ ...answers, [name]: value }));
  };

  const submit = async () => {
    // A password manager may fill fields without an event.
    for (const { id } of shop.fields) inputsNamed(form, id).forEach(take);
    await features.relay?.knowsTime();
    if (app.notices?.isPaused()) await app.notices.check();
    const { problems, request } = change(state, steps.submitted);
    if (problems.length) return focusProblem(form, problems);
    const [freshness, hasKitchenNews] = await Promise.all([
      app.freshness.check(true),
      app.notices?.check(),
    ]);
    if (freshness === "stale") return toast(catalog.say("The menu has changed. Reload the page."));

    // The cart or the time may have changed during the wait.
    const assessment = change(state, steps.submitted);
    if (assessment.problems.length) return focusProblem(form, assessment.problems);
    const objection = features.relay?.objectionTo(
      app,
      assessment.request,
      hasKitchenNews ? request : undefined,
    );
    if (objection) return toast(objection);
    // By ordering, the customer has agreed to a time that stood in for the chosen one.
    if (state.chosenTime && assessment.request.time)
      take({ name: "time", value: assessment.request.time });
    const numbered = placing(assessment, draftOrder(store), catalog, randomCode);
    const entry = (await features.relay?.withProofOfDevice(numbered)) ?? numbered;
    keepOrder(store, entry);
    store.draft.write({ text: entry.order.reference });
    placed(entry);
  };

  // The order that is being changed may have another mode than the menu had.
  if (state.mode !== modeOf(app)) take({ name: "mode", value: state.mode });
  showAnswers(form, state);
  moveOnWithEnter(form);
  form.addEventListener("input", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    // A day's value is its first time.
    take({ name: name === "day" ? "time" : name, value });
    change(state);
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isSubmitting || form.closest("[hidden]")) return;
    isSubmitting = true;
    await submit().finally(() => {
      isSubmitting = false;
    });
  });
  setInterval(() => form.contains(document.activeElement) || change(state), 60_000);

  onClick(document.body, "[data-new-order]", () => store.draft.erase());
  store.draft.watch(() => showDraft(app));
  store.orders.watch(() => showDraft(app));
  showDraft(app);
  return (lines) => change(steps.withLines(state, lines));
}
