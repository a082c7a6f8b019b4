import { show } from "../../core/page/dom.js";
import { decodeLink, encodeLink } from "../../core/rules/link.js";
import { asItStands, orderWith } from "../../core/state/history.js";
import { keptOrders } from "../../core/state/kept-orders.js";
import { standingChange, ticketID, verdictOf } from "../board/marks.js";
import { peekAtBoard } from "../kitchen/records.js";

/** The most links that are kept on a device that has never shown the board. */
const MOST_KEPT_LINKS = 20;

/**
 * Why the board on this device won't take a link. The text is empty if it will.
 * @type {(app: Pick<App, "catalog" | "site">, request: OrderRequest) => string}
 */
export function refusalByBoard({ catalog: { say }, site }, request) {
  const { reference } = request;
  const mark = peekAtBoard(site).board.read().tickets[ticketID(request)]?.mark;
  if (mark?.closedAt) return say("Order {reference} was finished and cleared.", { reference });
  const verdict = verdictOf(mark);
  const isSettled = verdict.state === "done" || verdict.change === request.change;
  const isRefused = isSettled && standingChange(verdict) < request.change;
  return isRefused ? say("Order {reference} can't be changed any more.", { reference }) : "";
}

/**
 * Leaves an opened link for the board on this device.
 * @type {(app: App, request: OrderRequest) => void}
 */
export function passToBoard({ catalog, site, store }, request) {
  if (!catalog.shop.kitchen) return;
  const { inbox, device } = peekAtBoard(site);
  const { isBoard } = device.read();
  show("[data-on-board]", isBoard && !refusalByBoard({ catalog, site }, request));
  const isOwn = orderWith(keptOrders(store), request.reference) !== undefined;
  if (isOwn && !isBoard) return;
  const links = [...new Set([...inbox.read().links, encodeLink(request, catalog.shop.fields)])];
  inbox.write({ links: isBoard ? links : links.slice(-MOST_KEPT_LINKS) });
}

/**
 * Whether this device knows of a later change, as the customer's or as a board.
 * @type {(app: App, request: OrderRequest) => boolean}
 */
export function isSuperseded({ catalog, site, store }, request) {
  const { inbox, board } = peekAtBoard(site);
  const waiting = inbox.read().links.map((link) => decodeLink(link, catalog.shop.fields));
  const own = keptOrders(store).filter(({ mayHaveArrived }) => mayHaveArrived);
  const changes = [...waiting, ...own.map((entry) => asItStands(entry).order)].map((other) =>
    typeof other !== "string" && ticketID(other) === ticketID(request) ? other.change : 0,
  );
  const onBoard = standingChange(verdictOf(board.read().tickets[ticketID(request)]?.mark));
  return Math.max(onBoard, ...changes) > request.change;
}
