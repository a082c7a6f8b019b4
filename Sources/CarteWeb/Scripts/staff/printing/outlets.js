import { shownStation } from "../board/stations.js";
import { printByBrowser } from "./browser.js";
import { printByEPOS } from "./epos.js";
import { drawnSlip } from "./raster.js";
import { printByUSB } from "./usb.js";

/** @typedef {ReturnType<typeof openOutlets>} Outlets */

/**
 * The printers that a board has: the shop's ePOS printers and its own USB printer, or else its
 * browser.
 * @param {Kitchen} kitchen
 */
export function openOutlets(kitchen) {
  const { app, menu, store } = kitchen;
  /**
   * The queue of each printer. A printer takes one slip at a time, and one that is off holds up no
   * other.
   * @type {Map<string, Promise<unknown>>}
   */
  const queues = new Map();

  /** @returns {Outlet[]} */
  function list() {
    const { usbPrinter } = store.view.read();
    const station = shownStation(kitchen);
    const outlets = [
      ...menu.printers().map((printer) => ({ device: printer.endpoint, station: printer.station })),
      ...(usbPrinter ? [{ device: "usb", station }] : []),
    ];
    return outlets.length ? outlets : [{ device: "browser", station }];
  }

  /** @type {(device: string, rows: SlipRow[]) => Promise<PrinterTrouble | undefined>} */
  async function sendNow(device, rows) {
    if (device === "browser") return printByBrowser(rows);
    const paper = app.store.paper.read().text === "58" ? 58 : 80;
    const pieces = drawnSlip(rows, paper, menu.isRightToLeft());
    return device === "usb"
      ? printByUSB(store.view.read().usbPrinter, pieces)
      : printByEPOS(device, pieces);
  }

  return {
    list,
    /** Where a bill comes out: at a printer of whole tickets, if there is one. */
    forBills: () => list().find(({ station }) => !station) ?? list()[0],
    /** @type {(outlet: Outlet, rows: SlipRow[]) => Promise<PrinterTrouble | undefined>} */
    send({ device }, rows) {
      // The timer lets the tap be painted before the slip is drawn.
      const sent = (queues.get(device) ?? Promise.resolve())
        .then(() => new Promise((resolve) => setTimeout(resolve)))
        .then(() => sendNow(device, rows))
        .catch(() => /** @type {const} */ ("fault"));
      queues.set(device, sent);
      return sent;
    },
  };
}
