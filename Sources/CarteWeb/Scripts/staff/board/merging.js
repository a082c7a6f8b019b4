/**
 * Gives the value that is defined. If both are, `pick` decides.
 * @template Value
 * @param {Value | undefined} first
 * @param {Value | undefined} second
 * @param {(first: Value, second: Value) => Value | undefined} pick
 */
export const either = (first, second, pick) =>
  first === undefined || second === undefined ? (first ?? second) : pick(first, second);

/**
 * Picks one of two values by their text alone, so that every board picks the same.
 * @type {<Value>(first: Value, second: Value) => Value}
 */
const laterText = (first, second) =>
  JSON.stringify(first) > JSON.stringify(second) ? first : second;

/**
 * The record with the higher stamp.
 * @type {<Value extends {stamp?: number}>(first: Value, second: Value) => Value}
 */
export function laterStamped(first, second) {
  const lead = (first.stamp ?? 0) - (second.stamp ?? 0);
  if (!lead) return laterText(first, second);
  return lead > 0 ? first : second;
}

/**
 * Copies fields that only a later release knows into a merged record, so that they are not lost.
 * @type {<Merged extends object>(merged: Merged, first: any, second: any) => Merged}
 */
export function withUnknownFields(merged, first, second) {
  const names = Object.keys({ ...first, ...second }).filter((name) => !(name in merged));
  const unknown = names.sort().map((name) => [name, either(first[name], second[name], laterText)]);
  return { ...merged, ...Object.fromEntries(unknown) };
}
