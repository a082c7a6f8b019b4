import { catalogUnder, withDishesInStock } from "../../core/relay/notices.js";
import { slugFor } from "../../core/relay/sealed.js";
import { HOUR } from "../../core/rules/hours.js";
import { decodeLink } from "../../core/rules/link.js";
import { oneLine } from "../../core/rules/text.js";
import { standingChange, takenVerdict, ticketID, undecided, verdictOf } from "./marks.js";
import { pricedVersion } from "./pricing.js";
import { withRefusal } from "./refusals.js";
import { claimOf, shownTickets, ticketsIn, versionAt, withTickets } from "./tickets.js";

/** The most unanswered orders that the board takes. More are a flood, and would fill the device. */
export const MOST_NEW = 200;
/** So many unanswered orders at once are likely to be made up. */
export const FLOOD = 20;
/** The greatest age of a message. The relay forgets sooner, so an older message is a replay. */
export const OLDEST_MESSAGE = 24 * HOUR;
const LONGEST_SUMMARY = 300;

/**
 * @typedef {object} Arrival An order from the relay, from the device that placed it.
 * @property {OrderRequest} request
 * @property {RelayedOrder} order
 * @property {string} key The shop's public key that the order was sealed for.
 * @property {number} delay How many seconds the order waited at the relay.
 * @property {number} [arrivedAt] When the relay received the order.
 */

/**
 * Checks a relayed order, and gives its request if the secret matches the slug. Anyone can seal a
 * message for the shop, so nothing in it is trusted.
 * @type {(order: any, shop: Shop) => Promise<OrderRequest | "newer" | undefined>}
 */
export async function provenRequest(order, shop) {
  const hasShape =
    typeof order?.link === "string" &&
    typeof order.secret === "string" &&
    /^[\w-]{22}$/.test(order.secret) &&
    Number.isSafeInteger(order.sent);
  if (!hasShape) return undefined;
  const request = decodeLink(order.link, shop.fields);
  if (typeof request === "string") return request === "newer" ? request : undefined;
  return request.slug === (await slugFor(order.secret)) ? request : undefined;
}

/**
 * The verdict that a change starts with. A change to a sale that is done is refused automatically.
 * @type {(known: Ticket | undefined, change: number) => Verdict}
 */
function firstVerdict(known, change) {
  const latest = verdictOf(known?.mark);
  if (latest.state !== "done" || change <= latest.change) return undecided(change);
  return { ...latest, change, round: 0, keeps: standingChange(latest), isQuiet: true };
}

/**
 * The dishes that the kitchen has already agreed to make for this order.
 * @type {(known: Ticket | undefined) => string[]}
 */
function promisedDishes(known) {
  const taken = known && takenVerdict(known.mark.verdicts);
  const version = taken && versionAt(known, standingChange(taken));
  return version?.purchase?.lines.flatMap(({ item }) => item ?? []) ?? [];
}

/**
 * The verdict on an order that its customer withdraws. An order that is being cooked rings again,
 * since staff have to stop.
 * @type {(known: Ticket | undefined, change: number) => Verdict}
 */
function withdrawal(known, change) {
  const latest = verdictOf(known?.mark);
  // A sale that is done stands, whichever change the customer withdraws.
  if (latest.state === "done") return latest;
  const isCooking = latest.state === "accepted" || latest.state === "ready";
  if (!isCooking || known?.mark.isWithdrawn) return { ...undecided(change), state: "declined" };
  return { ...latest, round: latest.round + 1, state: "new", isQuiet: true };
}

/** @type {(board: Board, request: OrderRequest, published: Catalog, now: number) => Ticket} */
function ticketFor(board, request, published, now) {
  const id = ticketID(request);
  const known = board.tickets[id];
  const verdicts = [firstVerdict(known, request.change)];
  if (known && versionAt(known, request.change)) return { mark: { id, verdicts }, versions: [] };
  const catalog = catalogUnder(published, withDishesInStock(board.settings, promisedDishes(known)));
  const version = pricedVersion(request, catalog, now);
  return { mark: { id, verdicts, priced: claimOf(version) }, versions: [version] };
}

/** @type {(board: Board, request: OrderRequest) => boolean} */
const takesAnothersReference = (board, request) =>
  !board.tickets[ticketID(request)] &&
  shownTickets(board).some(({ versions }) => versions[0].reference === request.reference);

/**
 * Shows staff an order that gets no ticket of its own, with enough to call the customer or to cook
 * it.
 * @type {(board: Board, request: OrderRequest, cause: Refusal["cause"], catalog: Catalog, now: number) => Board}
 */
export function refusing(board, request, cause, catalog, now) {
  const { reference, change, table, customer, lines } = request;
  const dishes = lines.map(
    ({ item, quantity }) => `${quantity} × ${catalog.product(item)?.name ?? item}`,
  );
  const place = table && catalog.say("Table {number}", { number: table });
  const facts = [place, customer.name, customer.phone, dishes.join(", ")].filter(Boolean);
  const summary = oneLine(facts.join(" · ")).slice(0, LONGEST_SUMMARY);
  return withRefusal(board, `${ticketID(request)}.${change}`, {
    cause,
    at: now,
    reference,
    summary,
  });
}

/**
 * Handles a new try of a cleared order. The order stays as it was sold, but its customer is
 * answered.
 * @type {(board: Board, arrival: Arrival, catalog: Catalog, now: number) => Board}
 */
function withArrivalAfterClose(board, { request, order, key }, catalog, now) {
  const { mark, owner } = board.tickets[ticketID(request)];
  const latest = verdictOf(mark);
  const isNewTry = !order.isCopy && order.sent > (owner?.asked ?? mark.asked ?? mark.closedAt ?? 0);
  if (!isNewTry) return board;
  const isChange = request.change > Math.max(latest.change, 0);
  const refusal =
    latest.state === "done"
      ? firstVerdict({ mark, versions: [] }, request.change)
      : { ...latest, change: request.change };
  const asked = withTickets(board, [
    {
      mark: { id: mark.id, verdicts: isChange && mark.verdicts.length ? [refusal] : [] },
      versions: [],
      owner: { secret: order.secret, key, asked: order.sent },
      askedAt: now,
    },
  ]);
  return isChange && !order.isWithdrawn
    ? refusing(asked, request, "too-late", catalog, now)
    : asked;
}

/**
 * Why an order that is new to this board must be refused. It is undefined if there is no reason.
 * @type {(board: Board, arrival: Arrival, now: number) => Refusal["cause"] | undefined}
 */
function causeToRefuse(board, { request, order }, now) {
  if (Math.abs(now - order.sent) > OLDEST_MESSAGE) return "old";
  if (takesAnothersReference(board, request)) return "reference";
  return ticketsIn(board, "new").length >= MOST_NEW ? "full" : undefined;
}

/** @type {(board: Board, arrival: Arrival, catalog: Catalog, now: number) => Board} */
export function withArrival(board, arrival, catalog, now) {
  const { request, order, key, delay, arrivedAt = now } = arrival;
  const known = board.tickets[ticketID(request)];
  const isNews = request.change > verdictOf(known?.mark).change;
  const cause = causeToRefuse(board, arrival, now);
  if (cause && (!known || cause === "old"))
    return isNews && !known?.mark.closedAt ? refusing(board, request, cause, catalog, now) : board;
  if (known?.mark.closedAt) return withArrivalAfterClose(board, arrival, catalog, now);

  const ticket = ticketFor(board, request, catalog, now);
  const isTooLate = isNews && verdictOf(ticket.mark).state === "done" && order.isWithdrawn !== true;
  // No customer waits for the answer to a copy, so one of a known order costs no message.
  const asked = order.isCopy === true && !isNews ? (known.mark.asked ?? order.sent) : order.sent;
  ticket.owner = { secret: order.secret, key, asked };
  ticket.mark.asked = asked;
  // A later try may come in time, and doesn't make the order any less late.
  if (!known?.versions.length) {
    ticket.mark.delay = order.awaitsOpening === true || order.isCopy === true ? 0 : delay;
    ticket.mark.arrivedAt = arrivedAt;
  }
  if (order.isElsewhere === true) ticket.mark.isElsewhere = true;
  if (order.isWithdrawn === true) {
    ticket.mark.isWithdrawn = true;
    ticket.mark.verdicts = [withdrawal(known, request.change)];
  }
  const next = withTickets(board, [ticket]);
  return isTooLate ? refusing(next, request, "too-late", catalog, now) : next;
}

/**
 * How an order's link relates to what this board already holds.
 * @param {Board} board
 * @param {OrderRequest} request
 * @returns {"news" | "too late" | "known" | "superseded" | "cleared"}
 */
export function standingOfLink(board, request) {
  const known = board.tickets[ticketID(request)];
  if (!known) return "news";
  if (verdictOf(known.mark).change > request.change) return "superseded";
  if (known.mark.closedAt) return "cleared";
  if (versionAt(known, request.change)) return "known";
  return firstVerdict(known, request.change).state === "done" ? "too late" : "news";
}

/** @type {(board: Board, request: OrderRequest, catalog: Catalog, now: number) => Board} */
export function withLinkedOrder(board, request, catalog, now) {
  if (!["news", "too late"].includes(standingOfLink(board, request))) return board;
  const { mark, versions } = ticketFor(board, request, catalog, now);
  const linked = versions.map((version) => ({ ...version, isByLink: true }));
  return withTickets(board, [{ mark, versions: linked }]);
}
