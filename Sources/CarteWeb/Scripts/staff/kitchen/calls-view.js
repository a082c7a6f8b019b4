import { openCalls, withCallsAnswered } from "../board/calls.js";

/** The most calls that are shown at once, so that they don't cover the tickets. Later ones wait. */
const MOST_SHOWN = 5;

/**
 * Shows each guest who calls, until staff close the call on any board.
 * @param {Kitchen} kitchen
 */
export function startCalls({ desk, say, alarm }) {
  /** @type {string[]} */
  let shown = [];
  /** @param {string} id */
  const nameOf = (id) => `call-${encodeURIComponent(id)}`;
  const draw = () => {
    const calls = openCalls(desk.read()).slice(0, MOST_SHOWN);
    const ids = calls.map(([id]) => id);
    for (const id of shown.filter((other) => !ids.includes(other))) alarm(nameOf(id), false);
    shown = ids;
    for (const [id, { wish, table }] of calls) {
      const text =
        wish === "bill"
          ? say("Table {number} asks for the bill.", { number: table })
          : say("Table {number} calls a waiter.", { number: table });
      /** @param {WaiterCall} call */
      const isThisOne = (call) => call.wish === wish && call.table === table;
      alarm(nameOf(id), text, () =>
        desk.change("staff", (board) => withCallsAnswered(board, isThisOne)),
      );
    }
  };
  desk.watch(draw);
  draw();
}
