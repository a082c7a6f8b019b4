// Lets a guest at a table call a waiter, or ask for the bill.
import { features } from "../core/features.js";
import { maybe, onClick } from "../core/page/dom.js";
import { toast } from "../core/page/toast.js";
import { trueNow } from "../core/relay/clock.js";
import { publish } from "../core/relay/ntfy.js";
import { topicOf } from "../core/relay/public-key.js";
import { sealedMessages } from "../core/relay/sealed.js";
import { isCurrent } from "../core/state/history.js";
import { keptOrders } from "../core/state/kept-orders.js";

const TRIES = 2;
/**
 * How long a button rests after its call, in milliseconds. An impatient guest must not use up
 * the relay's allowance for the shop's Wi-Fi.
 */
const BETWEEN_CALLS = 60_000;

/**
 * The table that the guest has scanned, or else that of a round which is under way.
 * @type {(app: App) => string}
 */
function tableOf({ seat, store }) {
  const round = keptOrders(store).find(
    (entry) => entry.order.table && isCurrent(entry, trueNow()) && !entry.settled?.isPaid,
  );
  return seat || round?.order.table || "";
}

features.onReady.push((app) => {
  const { shop, say } = app.catalog;
  const { relay = "", key = "" } = shop.kitchen ?? {};
  const buttons = maybe("[data-waiter-calls]");
  if (!buttons || !crypto.subtle) return;

  /** @type {(wish: WaiterCall["wish"]) => Promise<boolean>} */
  async function call(wish) {
    const messages = await sealedMessages({ wish, table: tableOf(app) }, key);
    return (await publish(relay, await topicOf(key, "orders"), messages, TRIES)) === "taken";
  }

  onClick(buttons, "[data-waiter-call]", async (button) => {
    const wish = button.dataset.waiterCall === "bill" ? "bill" : "waiter";
    button.toggleAttribute("disabled", true);
    const hasGone = await call(wish).catch(() => false);
    setTimeout(() => button.toggleAttribute("disabled", false), hasGone ? BETWEEN_CALLS : 0);
    // No board answers a call, so the page claims only that it has gone.
    toast(
      hasGone
        ? say("Your call is sent. If nobody comes, please ask the staff.")
        : say("Your call did not go through. Please ask the staff."),
    );
  });
  const draw = () => {
    buttons.hidden = !tableOf(app);
  };
  app.store.orders.watch(draw);
  draw();
});
