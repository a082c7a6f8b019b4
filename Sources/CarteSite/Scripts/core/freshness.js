import { all, fill, maybe, onClick } from "./dom.js";
import { stored } from "./storage.js";
import { loadTable, revision, say, shop } from "./table.js";

const lastCheck = stored("checked");

/** @type {(time: number) => string} */
const checkTime = (time) => {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return new Date(time).toLocaleString(shop.language, {
    dateStyle: isToday ? undefined : "medium",
    timeStyle: "short",
  });
};

/** Waits for an open sheet or an order on its way, which a reload would cut short. */
function reloadWhenIdle() {
  if (maybe('dialog[open][data-sheet], [aria-busy="true"]')) setTimeout(reloadWhenIdle, 500);
  else location.reload();
}

/** @param {boolean} mayReload */
async function checkForChanges(mayReload) {
  const published = await loadTable(shop.folder, "revision", Math.random()).catch(() => undefined);
  if (published === revision) lastCheck.write(Date.now());
  else if (published && mayReload) return reloadWhenIdle();

  const time = Number(lastCheck.read());
  let text = say("The menu could not be checked for changes");
  if (published === revision) text = say("Menu checked {time}", { time: checkTime(time) });
  else if (time) text = say("This menu may be out of date. Last checked {time}", { time: checkTime(time) });
  for (const element of all("[data-freshness]")) {
    fill(element, { checked: text }).dataset.freshness = published === revision ? "fresh" : "stale";
  }
}

/** Reloads the page when the published prices are no longer those that it shows. */
export function keepFresh() {
  // A host that keeps serving the old page must not cause a loop of reloads.
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  checkForChanges(arrival?.type !== "reload");
  document.addEventListener("visibilitychange", () => document.hidden || checkForChanges(true));
  addEventListener("pageshow", (event) => event.persisted && checkForChanges(true));
  addEventListener("online", () => checkForChanges(true));
  onClick(document.body, "[data-refresh]", () => checkForChanges(true));
}
