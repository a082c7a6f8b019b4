/** @typedef {(item: string) => string | undefined} StationFinder */

/**
 * A ticket's lines as a cook reads them. One whose details are erased has only what was sold.
 * @type {(version: Version) => (Partial<TicketLine> & {name: string})[]}
 */
export function linesOf({ details, purchase, unpriced }) {
  const sold = purchase?.lines ?? [];
  /** @param {number} place */
  const itemsAt = (place) => (unpriced ? [] : [sold[place]?.item ?? ""]);
  const lines = details?.lines ?? sold.map((line) => ({ name: `${line.quantity} × ${line.name}` }));
  // A ticket of the last release names its dishes only in its purchase.
  return lines.map((line, place) => ({ items: itemsAt(place), ...line }));
}

/**
 * The lines that a station makes all or a part of. With no station, all lines.
 * @type {(version: Version, station: string | undefined, stationOf: StationFinder) => ReturnType<typeof linesOf>}
 */
export const linesFor = (version, station, stationOf) =>
  linesOf(version).filter(
    ({ items }) => !station || items?.some((item) => stationOf(item) === station),
  );

/**
 * The station whose lines this board shows. It is undefined where the board shows all, or the menu
 * lacks that station.
 * @type {(kitchen: Kitchen) => string | undefined}
 */
export const shownStation = ({ store, menu }) =>
  menu.stations().find((station) => station === store.view.read().station);
