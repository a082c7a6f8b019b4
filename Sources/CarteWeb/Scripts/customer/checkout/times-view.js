import { maybe } from "../../core/page/dom.js";
import { trueNow } from "../../core/relay/clock.js";
import * as hours from "../../core/rules/hours.js";

/** @import { Assessment } from "../../core/state/checkout.js" */

/** @type {WeakMap<HTMLSelectElement, string>} */
const listedIn = new WeakMap();
/**
 * The formatter of times of day. It is slow to make, so it is made once.
 * @type {Intl.DateTimeFormat | undefined}
 */
let clock;

/** @type {(wall: number, shop: Shop) => string} */
function timeOfDay(wall, { language }) {
  clock ??= new Intl.DateTimeFormat(language, { timeStyle: "short", timeZone: "UTC" });
  return clock.format(wall * hours.MINUTE);
}

/** @type {(form: HTMLElement, name: string) => HTMLSelectElement | null} */
const selectNamed = (form, name) =>
  /** @type {HTMLSelectElement | null} */ (maybe(`select[name="${name}"]`, form));

/** @type {(catalog: Catalog) => (wall: number) => string} */
function dayNamer({ shop, say }) {
  const today = hours.dayOf(hours.wallAt(trueNow(), shop.timeZone));
  const names = new Map([
    [today, say("Today")],
    [today + 1, say("Tomorrow")],
  ]);
  return (wall) => {
    const name =
      names.get(hours.dayOf(wall)) ??
      hours.formatWall(wall, shop.language, { weekday: "short", month: "short", day: "numeric" });
    names.set(hours.dayOf(wall), name);
    return name;
  };
}

/**
 * @param {HTMLSelectElement} select
 * @param {Slot[]} slots
 * @param {string} chosen The value to select. If it is empty, the prompt shows.
 * @param {{prompt: string, label: (wall: number) => string}} words
 */
function showOptions(select, slots, chosen, { prompt, label }) {
  const needsPrompt = !chosen && slots.length > 0;
  const listed = [needsPrompt, ...slots.map(({ wall }) => wall)].join();
  // Replacing the options would close a list that is open.
  if (listedIn.get(select) !== listed) {
    listedIn.set(select, listed);
    select.replaceChildren(
      ...slots.map(({ wall }) => new Option(label(wall), hours.wallToISO(wall))),
    );
    if (needsPrompt)
      select.append(Object.assign(new Option(prompt, ""), { hidden: true, disabled: true }));
  }
  if (select.value !== chosen || !chosen) select.value = chosen;
}

/**
 * Fills the list of times. If the form also has a list of days, only the chosen day's times are
 * listed.
 * @type {(form: HTMLElement, assessment: Assessment, catalog: Catalog) => void}
 */
export function showSlots(form, { slots, state }, catalog) {
  const times = selectNamed(form, "time");
  if (!times) return;
  /** @param {number} wall */
  const timeName = (wall) => timeOfDay(wall, catalog.shop);
  const dayName = dayNamer(catalog);
  const prompt = catalog.say("Choose a time");
  const days = selectNamed(form, "day");
  if (days) {
    const firsts = slots.filter(
      ({ wall }, index) => !index || hours.dayOf(wall) !== hours.dayOf(slots[index - 1].wall),
    );
    const chosenDay = hours.dayOf(hours.wallFromISO(state.time));
    const first = firsts.find(({ wall }) => hours.dayOf(wall) === chosenDay);
    const ofDay = slots.filter(
      ({ wall }) => hours.dayOf(wall) === hours.dayOf((first ?? firsts[0]).wall),
    );
    showOptions(days, firsts, first ? hours.wallToISO(first.wall) : "", {
      prompt: catalog.say("Choose a day"),
      label: dayName,
    });
    showOptions(times, ofDay, state.time, { prompt, label: timeName });
    return;
  }
  showOptions(times, slots, state.time, {
    prompt,
    label: (wall) => `${dayName(wall)} ${timeName(wall)}`,
  });
}
