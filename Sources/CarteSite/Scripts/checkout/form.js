import { showSums, sumsOf } from "../cart/sums.js";
import { all, fill, find, onClick, show } from "../core/dom.js";
import { seatedAt } from "../core/seating.js";
import { catalog, say, shop } from "../core/table.js";
import { draftOrder, keepCustomer, readCustomer, savedChoices, savedDraft } from "../orders/history.js";
import { CUSTOMER_FIELDS } from "../orders/link.js";
import { billFor, deliveryProblems } from "../rules/bill.js";
import { wallFromISO, wallToISO } from "../rules/hours.js";
import { detailProblems, fieldValue, setField, showProblems } from "./fields.js";
import { placeOrder } from "./placing.js";
import { availability, showSlots } from "./times.js";

/** The preselected time moves on while the form is filled in. By up to this many minutes, that needs no question. */
const TOLERATED_DRIFT = 20;

/**
 * @param {HTMLElement} form
 * @returns {string} The time that the customer chose, or nothing.
 */
function prefill(form) {
  const draft = draftOrder()?.order;
  const fresh = { mode: seatedAt() && "table", table: seatedAt(), tip: "0", time: "" };
  const drafted = draft && {
    mode: draft.mode,
    table: draft.table || seatedAt(),
    tip: String(draft.tipRate),
    time: draft.time,
  };
  const { time, ...others } = { ...readCustomer(), ...fresh, ...drafted, ...savedChoices.read() };
  for (const name of [...CUSTOMER_FIELDS, "mode", "table", "tip"]) setField(form, name, String(others[name]));
  return String(time);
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
  let wantedTime = prefill(form);
  let isTimeChosen = wantedTime !== "";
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
      isTimeLost = isTimeChosen || !(drift > 0 && drift <= TOLERATED_DRIFT);
      [wantedTime, isTimeChosen] = ["", false];
      savedChoices.write({ ...savedChoices.read(), time: "" });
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
    const state = update();
    if (!isTimeChosen) wantedTime = "";
    return state;
  };

  form.addEventListener("input", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    if (CUSTOMER_FIELDS.some((field) => field === name)) keepCustomer({ [name]: value });
    else savedChoices.write({ ...savedChoices.read(), [name]: value });
    if (name === "time") [wantedTime, isTimeChosen] = [value, true];
    if (name === "time" || name === "mode") isTimeLost = false;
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

  return (ordered) => {
    lines = ordered;
    update();
  };
}
