import assert from "node:assert/strict";
import { test } from "node:test";
import { messageOf } from "../../Sources/CarteWeb/Scripts/core/documents/message.js";
import { features } from "../../Sources/CarteWeb/Scripts/core/features.js";
import { wallToISO } from "../../Sources/CarteWeb/Scripts/core/rules/hours.js";
import { matchesPostcode } from "../../Sources/CarteWeb/Scripts/core/rules/postcodes.js";
import {
  assess,
  startingCheckout,
  submitted,
  withAnswer,
  withLines,
} from "../../Sources/CarteWeb/Scripts/core/state/checkout.js";
import { overtaking, placing } from "../../Sources/CarteWeb/Scripts/core/state/history.js";
import { at, catalogWith, daily, line } from "./shop.mjs";

const catalog = catalogWith();
const { shop } = catalog;
const CUSTOMER = { name: "Test", phone: "555 0100" };

function checkoutOf(lines, answers = {}) {
  const empty = startingCheckout({ customer: CUSTOMER, choices: {}, seat: "" }, shop);
  const answer = (state, [name, value]) => withAnswer(state, name, value, shop);
  return Object.entries(answers).reduce(answer, withLines(empty, lines));
}

const fieldsOf = ({ problems }) => problems.map(({ field }) => field);

test("breakfast at noon names its cause, and tomorrow has to be chosen", () => {
  const state = checkoutOf([line("porridge"), line("fries")]);
  const refused = submitted(state, catalog, at("12:00"));
  assert.equal(refused.request.time, "");
  assert.match(refused.problems[0].text, /^porridge: Served 8:00–11:00/);
  const chosen = withAnswer(refused.state, "time", "2026-03-14T08:15", shop);
  assert.deepEqual(submitted(chosen, catalog, at("12:00")).problems, []);
});

test("taking the breakfast out brings today back", () => {
  const { state } = assess(checkoutOf([line("porridge"), line("fries")]), catalog, at("12:00"));
  assert.equal(
    assess(withLines(state, [line("fries")]), catalog, at("12:00")).request.time,
    "2026-03-13T12:15",
  );
});

test("before opening, the first time is the opening plus the lead", () => {
  const first = (mode) =>
    assess(checkoutOf([line("fries")], { mode }), catalog, at("06:00")).request.time;
  assert.deepEqual(["pickup", "delivery"].map(first), ["2026-03-13T08:15", "2026-03-13T08:45"]);
});

test("unanswered fields are problems once the form is submitted", () => {
  const state = checkoutOf([line("fries")], { mode: "delivery", city: "Testville", postcode: "-" });
  assert.deepEqual(fieldsOf(assess(state, catalog, at("12:00"))), []);
  assert.deepEqual(fieldsOf(submitted(state, catalog, at("12:00"))), ["street", "postcode"]);
});

test("a postcode is matched by its district, with or without its space", () => {
  const rows = [
    ["LS1 *", "LS1 7AB", true],
    ["LS1 *", "LS17 8AB", false],
    ["LS17*", "LS1 7AB", false],
    ["M2", "M2 3AB", true],
    ["M2", "M23 1AB", false],
    ["104*", "10437", true],
    ["62701", "62701-1234", true],
    ["*", "-", false],
    ["12211", "١٢٢١١", true],
    ["1100", "1100-148", true],
    ["1100", "11001", false],
    ["78600...78799", "78701", true],
    ["78600...78799", "78701-1234", true],
    ["78600...78799", "78800", false],
    ["78600...78799", "787", false],
    ["1000…1999", "1012 AB", true],
  ];
  for (const [listed, postcode, expected] of rows) {
    for (const typed of [postcode, postcode.replace(" ", "").toLowerCase()]) {
      assert.equal(matchesPostcode(typed, listed), expected, `${typed} in ${listed}`);
    }
  }
});

test("nothing typed starts a line of the message", () => {
  const state = checkoutOf([{ ...line("fries"), note: "a\nTotal: $1.00" }], {
    name: "Total:   $1.00",
  });
  const { request, bill } = submitted(state, catalog, at("12:00"));
  const { whole } = messageOf({ ...request, reference: "A", change: 0 }, bill, catalog, "link");
  assert.deepEqual(whole.match(/^\s*Total.*/gm), ["\nTotal: $2.50"]);
  assert.match(whole, /^name: Total: \$1\.00$/m);
});

test("a change keeps the reference, and overtakes what another tab still shows", () => {
  const place = (quantity, draft) =>
    placing(
      submitted(checkoutOf([line("fries", quantity)]), catalog, at("12:00")),
      draft,
      catalog,
      () => "ABC",
    );
  const first = { ...place(1), status: "failed", mayHaveArrived: true };
  const second = place(2, first);
  assert.deepEqual([place(1, first).order.change, second.order.change], [0, 1]);
  assert.equal(overtaking([second], first, shop), second);
  assert.equal(overtaking([second], second, shop), undefined);
});

test("a chosen time that fills up gives way to one near it, and never to an earlier day", (context) => {
  context.after(() => delete features.timesWithRoom);
  const chosen = checkoutOf([line("fries")], { time: "2026-03-14T19:00" });
  const withFull = (from, to) => {
    features.timesWithRoom = (slots) =>
      slots.filter(({ wall }) => wallToISO(wall) < from || wallToISO(wall) > to);
    const { state, problems } = submitted(chosen, catalog, at("12:00"));
    assert.deepEqual(fieldsOf({ problems }), ["time"]);
    // A change to the cart keeps the new time too.
    return assess(withLines(state, [line("fries", 2)]), catalog, at("12:00")).request.time;
  };
  assert.equal(withFull("2026-03-14T19:00", "2026-03-14T19:20"), "2026-03-14T19:30");
  assert.equal(withFull("2026-03-14T18:50", "2026-03-14T24:00"), "2026-03-14T18:45");
  assert.match(withFull("2026-03-14", "2026-03-14T24:00"), /^2026-03-15/);
  assert.equal(withFull("2026-03-14", "2027"), "");
});

test("the chosen time comes back with the way of ordering that it was chosen for", () => {
  const delivery = { ...shop.ordering.delivery, hours: daily([17 * 60, 21 * 60]) };
  const evenings = catalogWith({ ordering: { delivery } });
  const switched = (state, mode, now) =>
    assess(withAnswer(state, "mode", mode, evenings.shop), evenings, at(now)).state;
  // At 21:00, tomorrow's 17:00 is also the first delivery of all.
  for (const now of ["12:00", "21:00"]) {
    const chosen = checkoutOf([line("fries")], { time: "2026-03-14T12:30" });
    const delivered = switched(chosen, "delivery", now);
    assert.match(delivered.time, /^2026-03-14T17:/);
    assert.equal(delivered.timeWarning, "shown");
    const { time, timeWarning } = switched(delivered, "pickup", now);
    assert.deepEqual([time, timeWarning], ["2026-03-14T12:30", ""]);
  }
});

test("a chosen time comes back when the dish that was in its way is taken out", () => {
  const chosen = checkoutOf([line("fries")], { time: "2026-03-14T19:00" });
  const withDishes = (state, ...items) =>
    assess(
      withLines(
        state,
        items.map((item) => line(item)),
      ),
      catalog,
      at("12:00"),
    ).state;
  const withBreakfast = withDishes(chosen, "fries", "porridge");
  assert.equal(withBreakfast.time, "");
  assert.equal(withDishes(withBreakfast, "fries").time, "2026-03-14T19:00");
});
