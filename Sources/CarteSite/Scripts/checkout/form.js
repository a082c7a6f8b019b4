import { showSums, sumsOf } from "../cart/sums.js";
import { all, fill, find, onClick, show } from "../core/dom.js";
import { seatedAt } from "../core/seating.js";
import { catalog, say, shop } from "../core/table.js";
import { draftOrder, keepCustomer, readCustomer, savedDraft } from "../orders/history.js";
import { CUSTOMER_FIELDS } from "../orders/link.js";
import { billFor, deliveryProblems } from "../rules/bill.js";
import { wallFromISO, wallToISO } from "../rules/hours.js";
import { detailProblems, fieldValue, setField, showProblems } from "./fields.js";
import { placeOrder } from "./placing.js";
import { availability, showSlots } from "./times.js";

/** The earliest time moves on while the form is filled in. By up to this many minutes, that needs no question. */
const TOLERATED_DRIFT = 20;

/** @param {HTMLElement} form */
function prefill(form) {
  const draft = draftOrder()?.order;
  for (const field of CUSTOMER_FIELDS) setField(form, field, readCustomer()[field]);
  setField(form, "table", draft?.table || seatedAt());
  setField(form, "tip", String(draft?.tipRate ?? 0));
  if (draft || seatedAt()) setField(form, "mode", draft?.mode ?? "table");
}

/**
 * @param {(entry: Entry) => void} placed
 * @returns {(lines: CartLine[]) => void} To be told what is being ordered.
 */
export function startCheckout(placed) {
  const form = find("form[data-checkout]");
  const timeField = /** @type {HTMLSelectElement} */ (find('[name="time"]', form));
  /** @type {CartLine[]} */
  let lines = [];
  let wantedTime = draftOrder()?.order.time ?? "";
  let isTimeLost = false;
  let hasTried = false;

  /** @param {Mode} mode */
  const showTimes = (mode) => {
    const { slots, problem } = availability(
      mode,
      lines.flatMap(({ item }) => catalog.product(item) ?? []),
    );
    showSlots(timeField, slots, wantedTime);
    const drift = wallFromISO(timeField.value) - wallFromISO(wantedTime);
    if (wantedTime && wantedTime !== timeField.value && mode !== "table") {
      isTimeLost = !(drift > 0 && drift <= TOLERATED_DRIFT);
      wantedTime = "";
    }
    return { problem, instant: slots.find(({ wall }) => wallToISO(wall) === timeField.value)?.instant };
  };

  const update = () => {
    const mode = /** @type {Mode} */ (fieldValue(form, "mode"));
    for (const part of all("[data-modes]", form)) part.hidden = !part.dataset.modes?.split(" ").includes(mode);
    const times = showTimes(mode);
    const [name, phone, street, city, postcode] = CUSTOMER_FIELDS.map((field) => fieldValue(form, field));
    const wanted = {
      ...{ mode, lines, customer: { name, phone, street, city, postcode } },
      ...{ time: fieldValue(form, "time"), table: fieldValue(form, "table"), tipRate: +fieldValue(form, "tip") },
    };
    const bill = billFor(wanted, catalog);
    const delivery = deliveryProblems(wanted, bill, catalog);
    const problems = {
      ...(hasTried && { postcode: delivery.postcode, ...detailProblems(wanted) }),
      mode: times.problem || (lines.length ? delivery.mode : ""),
      time: isTimeLost ? say("That time is no longer available. Check the new one.") : "",
      order: shop.ordering.paused ?? (lines.length ? "" : say("Tick something to order.")),
    };
    showSums(form, sumsOf(bill.totals, catalog));
    const draft = draftOrder();
    show("[data-changing]", draft?.mayHaveArrived);
    fill(document.body, {
      changing: say("You are changing order {reference}.", { reference: draft?.order.reference ?? "" }),
    });
    return { wanted, instant: times.instant, firstWrong: showProblems(form, problems) };
  };
  /** Time has passed, so the time on show may be gone. */
  const recheck = () => {
    wantedTime ||= timeField.value;
    const shown = wantedTime;
    const state = update();
    if (shown === timeField.options[0]?.value) wantedTime = "";
    return state;
  };

  form.addEventListener("input", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    if (CUSTOMER_FIELDS.some((field) => field === name)) keepCustomer({ [name]: value });
    if (name === "time" || name === "mode") [wantedTime, isTimeLost] = [name === "time" ? value : "", false];
    update();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (form.closest("[hidden]")) return;
    [hasTried, isTimeLost] = [true, false];
    const { wanted, instant, firstWrong } = recheck();
    if (firstWrong) firstWrong.focus();
    else placed(placeOrder(wanted, instant));
  });
  onClick(document.body, "[data-new-order]", () => {
    savedDraft.erase();
    update();
  });
  setInterval(() => form.contains(document.activeElement) || recheck(), 60_000);

  prefill(form);
  return (ordered) => {
    lines = ordered;
    update();
  };
}
