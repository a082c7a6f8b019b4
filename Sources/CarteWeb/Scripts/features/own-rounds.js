// Adds up the rounds that a guest has ordered at their table from this device.
import { features } from "../core/features.js";
import { fill, maybe, slot } from "../core/page/dom.js";
import { sumView } from "../core/page/receipt-view.js";
import { trueNow } from "../core/relay/clock.js";
import { sum } from "../core/rules/rounding.js";
import { asItStands, isCurrent, isDone, isRefused } from "../core/state/history.js";
import { keptOrders } from "../core/state/kept-orders.js";

/**
 * The unpaid rounds at the table of the latest one, the earliest first.
 * @type {(store: Store) => PlacedOrder[]}
 */
function unpaidRounds(store) {
  const rounds = keptOrders(store).filter(
    (entry) =>
      entry.order.table &&
      isCurrent(entry, trueNow()) &&
      (isDone(entry) || entry.relay?.isTaken) &&
      !isRefused(entry) &&
      !entry.order.paysAhead &&
      !entry.settled?.isPaid,
  );
  return rounds
    .filter(({ order }) => order.table === rounds[0].order.table)
    .map(asItStands)
    .reverse();
}

features.onReady.push(({ catalog: { say, format }, store }) => {
  const view = maybe("[data-own-rounds]");
  if (!view) return;
  const draw = () => {
    const rounds = unpaidRounds(store);
    // A single round needs no sum, since its own order shows its total.
    view.hidden = rounds.length < 2;
    const number = rounds[0]?.order.table ?? "";
    fill(view, {
      "rounds-title": say("Your orders at table {number}", { number }),
      "rounds-total": format(sum(rounds.map(({ order }) => order.quoted))),
    });
    const rows = rounds.map(({ order: { reference }, receipt }) =>
      sumView({
        hook: "round",
        name: say("Order {reference}", { reference }),
        amount: receipt.due,
      }),
    );
    slot("rounds", view)?.replaceChildren(...rows);
  };
  store.orders.watch(draw);
  draw();
});
