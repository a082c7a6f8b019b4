import { find, findInput, maybe, onClick } from "../../core/page/dom.js";
import { toast } from "../../core/page/toast.js";
import { trueNow } from "../../core/relay/clock.js";
import { oneLine } from "../../core/rules/text.js";
import { verdictOf } from "../board/marks.js";
import * as moves from "../board/moves.js";
import { unsettled } from "../board/tables.js";
import { shownVersion, ticketsIn } from "../board/tickets.js";
import { shieldFromSecondTap } from "./double-taps.js";
import { prepareRefund, refundAsTyped } from "./refund-form.js";
import { phoneNumberOf } from "./telling.js";
import { wayOf } from "./ticket-view.js";

/** @import { Move } from "../board/moves.js" */
/** @import { Entry } from "../entry/start.js" */
/** @import { Lanes } from "./lanes.js" */
/** @import { Printers } from "./printing-view.js" */

/** @param {Kitchen} kitchen */
function declineAll({ desk, say }) {
  const ids = ticketsIn(desk.read(), "new").map(({ mark }) => mark.id);
  const question = say("Decline {count} orders? Real ones may be among them.", {
    count: ids.length,
  });
  if (!confirm(question)) return;
  /** @type {Move} */
  const move = { state: "declined", isQuiet: true };
  desk.change("staff", (board, now) =>
    ids.reduce((next, id) => moves.moved(next, id, move, now), board),
  );
}

/**
 * Turns the taps on tickets into moves.
 * @type {(kitchen: Kitchen, lanes: Lanes, printers: Printers, entry: Entry) => void}
 */
export function startActions(kitchen, lanes, printers, entry) {
  const { desk, menu, say } = kitchen;
  const root = find("[data-board]");

  /** @type {(ticket: Ticket, change: Move | undefined) => void} */
  function move({ mark }, change) {
    if (change) desk.change("staff", (board, now) => moves.moved(board, mark.id, change, now));
  }

  /** @type {(ticket: Ticket, state: TicketState, name: string) => void} */
  function advance(ticket, state, name) {
    move(ticket, { state });
    const current = () => desk.read().tickets[ticket.mark.id];
    const { stamp } = verdictOf(current().mark);
    // The ticket has moved to another lane, which a phone doesn't show, so the toast offers an
    // undo.
    toast(`${shownVersion(ticket).reference}: ${name}`, () => {
      if (verdictOf(current()?.mark).stamp === stamp) move(current(), moves.undoing(current()));
    });
  }

  /** @type {(ticket: Ticket, reason: string, cause?: string) => void} */
  function decline(ticket, reason, cause) {
    const refusal = moves.declining(ticket, oneLine(reason) || undefined, cause);
    move(ticket, refusal);
    if (refusal?.state === "declined") lanes.ask(ticket.mark.id, "telling");
  }

  /** @type {(ticket: Ticket, view: HTMLElement) => void} */
  function declineAsTyped(ticket, view) {
    const field = findInput('[name="reason"]', view);
    decline(ticket, field.value);
    field.value = "";
  }

  /** @type {Record<string, (ticket: Ticket, view: HTMLElement) => void>} */
  const actions = {
    accept: (ticket) => advance(ticket, "accepted", say("Accepted")),
    ready(ticket, view) {
      advance(ticket, "ready", say("Ready"));
      const cameByChat = !ticket.owner && !shownVersion(ticket).isByStaff;
      if (cameByChat && phoneNumberOf(ticket)) maybe("[data-tell]", view)?.click();
    },
    done: (ticket) => advance(ticket, "done", say("Done")),
    "send-off": (ticket) => move(ticket, moves.SENDING_OFF),
    amend: (ticket) => entry?.amend(ticket),
    refund(ticket, view) {
      prepareRefund(view, ticket);
      lanes.ask(ticket.mark.id, lanes.askingOf(ticket) === "refund" ? "" : "refund");
    },
    undo: (ticket) => move(ticket, moves.undoing(ticket)),
    keep: (ticket) => move(ticket, moves.keepingEarlier(ticket)),
    later: (ticket) => lanes.ask(ticket.mark.id, lanes.askingOf(ticket) === "later" ? "" : "later"),
    honour: (ticket) => move(ticket, moves.honouring(ticket)),
    told({ mark }) {
      desk.change("clock", (board) => moves.told(board, mark.id));
      lanes.ask(mark.id, "");
    },
    print: printers.printTicket,
    decline(ticket, view) {
      if (lanes.askingOf(ticket) === "reason") declineAsTyped(ticket, view);
      else lanes.ask(ticket.mark.id, "reason");
    },
  };

  /** @type {(control: Element, handle: (ticket: Ticket, view: HTMLElement) => void) => void} */
  function withTicket(control, handle) {
    const view = /** @type {HTMLElement | null} */ (control.closest("[data-ticket]"));
    const ticket = desk.read().tickets[view?.dataset.id ?? ""];
    if (view && ticket?.versions.length) handle(ticket, view);
  }

  onClick(root, "[data-action], [data-reason], [data-delay]", (_, event) =>
    shieldFromSecondTap(event),
  );
  onClick(root, "[data-action]", (control) =>
    withTicket(control, actions[control.dataset.action ?? ""]),
  );
  onClick(root, "[data-reason]", (control) =>
    withTicket(control, (ticket) =>
      decline(ticket, control.textContent ?? "", control.dataset.reason),
    ),
  );
  onClick(root, "[data-delay]", (control) => {
    const { timeZone } = menu.catalog().shop;
    const minutes = Number(control.dataset.delay);
    withTicket(control, (ticket) =>
      move(ticket, moves.delaying(ticket, minutes, trueNow(), timeZone)),
    );
  });
  onClick(root, "[data-payment]", (control) =>
    withTicket(control, (ticket) => {
      const tapped = wayOf(control, menu.catalog().shop);
      const way = tapped === moves.paymentOf(ticket) ? "" : tapped;
      const { id } = ticket.mark;
      desk.change("staff", (board, now) =>
        way
          ? moves.paid(board, id, way, now)
          : moves.paid(unsettled(board, [id], now), id, "", now),
      );
    }),
  );
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLElement} */ (event.target);
    withTicket(form, (ticket, view) => {
      if (form.dataset.asks !== "refund") declineAsTyped(ticket, view);
      else if (refundAsTyped(form, ticket, kitchen)) lanes.ask(ticket.mark.id, "");
    });
  });
  onClick(root, "[data-decline-all]", () => declineAll(kitchen));
}
