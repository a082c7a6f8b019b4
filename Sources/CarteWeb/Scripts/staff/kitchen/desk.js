import { trueNow } from "../../core/relay/clock.js";
import { paceKeeper } from "../board/pace.js";
import { tidied, withRecords } from "../board/record-kinds.js";

const TIDY_INTERVAL = 30_000;
/**
 * A board with more tickets than this is slow to save, so it shows a tap first and saves
 * afterwards.
 */
const MANY_TICKETS = 200;
/**
 * How long such a board waits to save, in milliseconds. It is long enough for the browser to paint.
 */
const SAVING_DELAY = 120;

/**
 * Holds the board, and keeps it in the store. Another tab's changes are merged like any others.
 * @param {Stored<Board>} stored
 * @param {() => Shop} currentShop
 */
export function openDesk(stored, currentShop) {
  /** @type {((cause: Cause) => void)[]} */
  const watchers = [];
  let board = stored.read();
  let saved = board;
  const keepPace = paceKeeper(board, currentShop);
  let isSaving = false;
  let timer = 0;

  const save = () => {
    clearTimeout(timer);
    timer = 0;
    if (board === saved) return;
    saved = board;
    isSaving = true;
    stored.write(board);
    isSaving = false;
  };

  /** @type {(next: Board, cause: Cause) => void} */
  const take = (next, cause) => {
    const wasSaved = board === saved;
    // Tidying looks at every ticket, which a tap should not have to wait for.
    board = keepPace(cause === "staff" ? next : tidied(next, trueNow()), trueNow());
    // Saving what another tab has saved would have that tab merge and save in turn.
    if (cause === "tab" && wasSaved) saved = board;
    else if (Object.keys(board.tickets).length <= MANY_TICKETS || document.hidden) save();
    else timer ||= setTimeout(save, SAVING_DELAY);
    for (const watcher of watchers) watcher(cause);
  };

  stored.watch(() => isSaving || take(withRecords(board, stored.read()), "tab"));
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
  take(board, "clock");
  setInterval(() => take(board, "clock"), TIDY_INTERVAL);

  return {
    read: () => board,
    /** @type {(cause: Cause, change: (board: Board, now: number) => Board) => void} */
    change: (cause, change) => take(change(board, trueNow()), cause),
    /** @param {(cause: Cause) => void} watcher Called after each change, and as time passes. */
    watch: (watcher) => void watchers.push(watcher),
  };
}
