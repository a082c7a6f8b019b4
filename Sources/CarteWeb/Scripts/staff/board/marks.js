import { supersedes } from "../../core/relay/answers.js";
import { either, withUnknownFields } from "./merging.js";

// A mark is what boards know of an order beside its contents. Merging two keeps the best of each,
// so boards agree however often and in whatever order they hear things.

const MOST_VERDICTS = 8;

/** @type {(order: {reference: string, slug: string}) => string} */
export const ticketID = ({ reference, slug }) => `${reference}.${slug}`;

/** @type {(change: number) => Verdict} */
export const undecided = (change) => ({ change, round: 0, state: "new", stamp: 0 });

/**
 * The verdict on an order's latest change.
 * @type {(mark: Mark | undefined) => Verdict}
 */
export const verdictOf = (mark) => mark?.verdicts[mark.verdicts.length - 1] ?? undecided(-1);

/**
 * The latest verdict that staff have given, unless it declines the order.
 * @type {(verdicts: Verdict[]) => Verdict | undefined}
 */
export function takenVerdict(verdicts) {
  const last = verdicts.filter(({ state }) => state !== "new").pop();
  return last?.state === "declined" ? undefined : last;
}

/**
 * The verdict that the kitchen was working to before the latest change.
 * @type {(mark: Mark) => Verdict | undefined}
 */
export const earlierVerdict = ({ verdicts }) => takenVerdict(verdicts.slice(0, -1));

/**
 * The change that is to be cooked and charged.
 * @type {(verdict: Verdict) => number}
 */
export const standingChange = ({ keeps, change }) => keeps ?? change;

/**
 * The figures that staff accepted for the change that stands, if they have.
 * @type {(verdicts: Verdict[]) => Verdict["agreed"]}
 */
export function agreedIn(verdicts) {
  const latest = verdicts[verdicts.length - 1];
  const change = latest && standingChange(latest);
  return verdicts.filter(({ agreed }) => agreed?.change === change).pop()?.agreed;
}

/**
 * Names the version that staff have made of the change that stands, if they have made one.
 * @type {(mark: Mark) => PriceClaim | undefined}
 */
export const amendmentIn = (mark) => mark.amended?.[standingChange(verdictOf(mark))];

/** @type {(mark: Mark) => boolean} */
export const isFinished = (mark) => ["done", "declined"].includes(verdictOf(mark).state);

/** @type {(all: Verdict[]) => Verdict[]} */
function bestVerdicts(all) {
  /** @type {Map<number, Verdict>} */
  const byChange = new Map();
  for (const verdict of all) {
    const known = byChange.get(verdict.change);
    if (!known || supersedes(verdict, known)) byChange.set(verdict.change, verdict);
  }
  const sorted = [...byChange.values()].sort((a, b) => a.change - b.change);
  const relevant = sorted.filter(({ stamp }, index) => stamp || index === sorted.length - 1);
  return relevant.slice(-MOST_VERDICTS);
}

/**
 * Picks the claim for the later change, or else the one that was made first. So an order keeps the
 * price that the first board gave it.
 * @type {<Claim extends PriceClaim>(first: Claim, second: Claim) => Claim}
 */
export function firstPriced(first, second) {
  if (first.change !== second.change) return first.change > second.change ? first : second;
  if (first.digest === second.digest) return first;
  return (first.at - second.at || first.digest - second.digest) < 0 ? first : second;
}

/** @type {(first: NonNullable<Mark["payment"]>, second: NonNullable<Mark["payment"]>) => Mark["payment"]} */
function laterPayment(first, second) {
  if (first.stamp !== second.stamp) return first.stamp > second.stamp ? first : second;
  if (first.way !== second.way) return first.way > second.way ? first : second;
  return (first.due ?? -1) > (second.due ?? -1) ? first : second;
}

/** @type {(first: OnlineReceipt[], second: OnlineReceipt[]) => OnlineReceipt[]} */
function allReceipts(first, second) {
  const sorted = [...first, ...second].sort((a, b) => (a.id < b.id ? -1 : Number(a.id > b.id)));
  return sorted.filter(({ id }, index) => id !== sorted[index - 1]?.id);
}

/** @type {(first: Record<number, PriceClaim>, second: Record<number, PriceClaim>) => Mark["amended"]} */
function latestAmendments(first, second) {
  const changes = Object.keys({ ...first, ...second }).map(Number);
  return Object.fromEntries(
    changes.map((change) => [
      change,
      either(first[change], second[change], firstPriced) ?? first[change],
    ]),
  );
}

/**
 * Merges two lists of settlements. Every board's is kept, so that staff can be told of a bill that
 * was paid twice.
 * @type {(first: Settlement[], second: Settlement[]) => Settlement[]}
 */
function allSettlements(first, second) {
  const sorted = [...first, ...second].sort(
    (a, b) => a.stamp - b.stamp || (b.undoneAt ?? 0) - (a.undoneAt ?? 0) || a.due - b.due,
  );
  return sorted.filter(({ stamp }, index) => stamp !== sorted[index - 1]?.stamp);
}

/** @type {(first: Mark, second: Mark) => Mark} */
export function mergedMarks(first, second) {
  const merged = {
    id: first.id,
    verdicts: bestVerdicts([...first.verdicts, ...second.verdicts]),
    payment: either(first.payment, second.payment, laterPayment),
    receipts: either(first.receipts, second.receipts, allReceipts),
    priced: either(first.priced, second.priced, firstPriced),
    amended: either(first.amended, second.amended, latestAmendments),
    settlements: either(first.settlements, second.settlements, allSettlements),
    asked: either(first.asked, second.asked, Math.max),
    delay: either(first.delay, second.delay, Math.min),
    arrivedAt: either(first.arrivedAt, second.arrivedAt, Math.min),
    toldOf: either(first.toldOf, second.toldOf, Math.max),
    isElsewhere: first.isElsewhere || second.isElsewhere,
    isWithdrawn: first.isWithdrawn || second.isWithdrawn,
    closedAt: either(first.closedAt, second.closedAt, Math.min),
  };
  return withUnknownFields(merged, first, second);
}
