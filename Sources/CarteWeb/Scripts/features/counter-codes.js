// Shows an order's payment code on the board, for a customer at the counter.
import { features } from "../core/features.js";
import { modal } from "../core/page/dialog.js";
import { all, fill, find, maybe, onClick } from "../core/page/dom.js";
import { paid, paymentOf } from "../staff/board/moves.js";
import { shownVersion, totalWithTip } from "../staff/board/tickets.js";

features.onBoard.push(({ desk, menu, say }) => {
  const view = maybe("[data-counter-code]");
  if (!view) return;
  const dialog = modal(view, () => dialog.close());
  const ways = () => (menu.catalog().shop.waysToPay ?? []).filter(({ bank, link }) => bank || link);
  let shownID = "";

  /** @type {(way: WayToPay | undefined) => void} */
  const showCode = (way) => {
    const ticket = desk.read().tickets[shownID];
    if (!way || !ticket?.versions.length) return dialog.close();
    const { reference } = shownVersion(ticket);
    const amount = features.paymentNews?.(ticket)?.missing ?? totalWithTip(shownVersion(ticket));
    if (amount <= 0) return dialog.close();
    fill(view, { title: say("Order {reference}", { reference }) });
    for (const button of all("[data-code-way]", view)) {
      button.hidden =
        ways().length < 2 || !ways().some(({ value }) => value === button.dataset.codeWay);
      button.setAttribute("aria-pressed", String(button.dataset.codeWay === way.value));
    }
    features.showPayCode?.(view, way, { amount, reference }, { ...menu.catalog(), say });
    if (!dialog.isOpen()) dialog.open();
    // The ticket then tells staff where to look for the money, and the board knows to ask Stripe.
    if (paymentOf(ticket) !== way.name)
      desk.change("staff", (board, now) => paid(board, shownID, way.name, now));
  };

  onClick(find("[data-board]"), "[data-show-pay-code]", (button) => {
    shownID = button.closest("[data-ticket]")?.getAttribute("data-id") ?? "";
    const ticket = desk.read().tickets[shownID];
    showCode(ways().find(({ name }) => name === paymentOf(ticket)) ?? ways()[0]);
  });
  onClick(view, "[data-code-way]", ({ dataset }) =>
    showCode(ways().find(({ value }) => value === dataset.codeWay)),
  );
  desk.watch(() => {
    const ticket = desk.read().tickets[shownID];
    const isPaid = ticket?.versions.length && features.paymentNews?.(ticket)?.missing === 0;
    if (dialog.isOpen() && isPaid) dialog.close();
  });
});
