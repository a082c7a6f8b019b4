import { find, maybe, onClick, show } from "../../core/page/dom.js";
import { codeOf, randomBytes } from "../../core/rules/bytes.js";
import { shownStation } from "../board/stations.js";

/**
 * Lets staff choose how this device shows the tickets: compact or not, and for one station or all.
 * @param {Kitchen} kitchen
 */
export function startViewSettings(kitchen) {
  const { store, menu, say } = kitchen;
  const root = find("[data-board]");
  const compact = /** @type {HTMLInputElement | null} */ (maybe('input[name="compact"]'));
  const picker = /** @type {HTMLSelectElement | null} */ (maybe('select[name="station"]'));
  if (!store.view.read().device)
    store.view.update((view) => ({ ...view, device: codeOf(randomBytes(10)) }));

  const draw = () => {
    const { isCompact } = store.view.read();
    root.toggleAttribute("data-compact", isCompact);
    if (compact) compact.checked = isCompact;
    show("[data-station-choice]", menu.stations().length);
    const options = menu.stations().map((station) => new Option(station));
    picker?.replaceChildren(new Option(say("All"), ""), ...options);
    if (picker) picker.value = shownStation(kitchen) ?? "";
  };
  compact?.addEventListener("change", () =>
    store.view.update((view) => ({ ...view, isCompact: compact.checked })),
  );
  picker?.addEventListener("change", () =>
    store.view.update((view) => ({ ...view, station: picker.value })),
  );
  onClick(root, "[data-unfold]", (head) => {
    const isUnfolded = head.closest("[data-ticket]")?.toggleAttribute("data-unfolded");
    head.setAttribute("aria-expanded", String(isUnfolded));
  });
  store.view.watch(draw);
  menu.watch(draw);
  draw();
}
