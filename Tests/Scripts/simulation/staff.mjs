// What staff do on a board, picked by the dice. Each function gives the next board.
import { amended, canAmend } from "../../../Sources/CarteWeb/Scripts/staff/board/amendments.js";
import { withCallsAnswered } from "../../../Sources/CarteWeb/Scripts/staff/board/calls.js";
import {
  blankDraft,
  draftOf,
  withLineAdded,
  withLineStepped,
} from "../../../Sources/CarteWeb/Scripts/staff/board/drafts.js";
import { withPortions } from "../../../Sources/CarteWeb/Scripts/staff/board/portions.js";
import { canRefund, refunded } from "../../../Sources/CarteWeb/Scripts/staff/board/refunds.js";
import { withStaffOrder } from "../../../Sources/CarteWeb/Scripts/staff/board/staff-orders.js";
import {
  settled,
  tableBills,
  unsettled,
} from "../../../Sources/CarteWeb/Scripts/staff/board/tables.js";
import {
  shownTickets,
  shownVersion,
  totalWithTip,
} from "../../../Sources/CarteWeb/Scripts/staff/board/tickets.js";
import { line } from "../shop.mjs";
import { MINUTE } from "./world.mjs";

const wall = (instant) => new Date(instant).toISOString().slice(0, 16);

function enterOrder(board, now, world) {
  const { catalog, roll } = world;
  const blank = blankDraft(`S${world.now}`, `slug${roll(1000)}`, wall(now), catalog.shop);
  const terms = roll(2)
    ? { mode: "table", table: String(1 + roll(2)) }
    : { time: wall(now + 150 * MINUTE) };
  const request = { ...blank.request, ...terms, lines: [line("fries", 1 + roll(3))] };
  return withStaffOrder(board, { ...blank, request }, catalog, now);
}

function changeOrder(board, now, world) {
  const { catalog, roll } = world;
  const ticket = world.pick(shownTickets(board).filter(canAmend));
  if (!ticket) return board;
  const draft = draftOf(shownVersion(ticket), catalog.shop);
  const withCola = withLineAdded(draft, line("cola"), catalog.product("cola"));
  const changed = world.pick([
    withCola,
    withLineStepped(withCola, 0, -1, catalog),
    { ...draft, discount: { reason: "late", size: { amount: 1 + roll(200) } } },
  ]);
  return amended(board, ticket.mark.id, changed, catalog, now);
}

function refundOrder(board, _, world) {
  const ticket = world.pick(shownTickets(board).filter(canRefund));
  if (!ticket) return board;
  return refunded(
    board,
    ticket.mark.id,
    1 + world.roll(totalWithTip(shownVersion(ticket))),
    "Refund",
  );
}

function settleTable(board, now, world) {
  const rounds = world.pick(tableBills(board, world.catalog.say))?.rounds ?? [];
  const ids = rounds.map(({ mark }) => mark.id);
  const next = settled(board, ids, world.pick(["cash", "card", ""]), now);
  return world.roll(4) ? next : unsettled(next, ids, now);
}

const countPortions = (board, now, { roll }) =>
  withPortions(board, "fries", roll(5) ? roll(8) : undefined, now);

const answerCalls = (board) => withCallsAnswered(board, () => true);

function takeOverPrinting(board, now, { roll }) {
  const stamp = Math.max(now, (board.roles.printing?.stamp ?? 0) + 1);
  return { ...board, roles: { printing: { stamp, device: String(roll(3)) } } };
}

/** These set an order's figures. */
export const PRICINGS = [enterOrder, changeOrder, changeOrder, refundOrder];
export const CHORES = [settleTable, settleTable, countPortions, answerCalls, takeOverPrinting];
