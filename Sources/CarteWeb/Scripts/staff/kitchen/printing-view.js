import { all, fill, maybe, onClick, show } from "../../core/page/dom.js";
import { nextStamp } from "../../core/relay/clock.js";
import { shownVersion } from "../board/tickets.js";
import { forgetSlips } from "../printing/browser.js";
import { openOutlets } from "../printing/outlets.js";
import { testSlip } from "../printing/slips.js";
import { startSpooler } from "../printing/spooler.js";
import { pickUSBPrinter } from "../printing/usb.js";

/** @typedef {ReturnType<typeof startPrinters>} Printers */

/** @type {(trouble: Printout["trouble"], outlet: Outlet, say: Catalog["say"]) => string} */
function troubleWords(trouble, { station }, say) {
  const words = {
    paper: say("The printer is out of paper."),
    cover: say("The printer's cover is open."),
    fault: say("The printer reports a fault."),
    silence: say("The printer does not answer."),
    sending: "",
  }[trouble ?? "sending"];
  return station ? `${station}: ${words}` : words;
}

/**
 * Prints one ticket through the browser, just as it looks on the board.
 * @param {HTMLElement} view
 */
function printAsShown(view) {
  for (const other of all("[data-printed]")) other.removeAttribute("data-printed");
  view.setAttribute("data-printed", "");
  delete document.documentElement.dataset.printing;
  print();
}

/** @param {Kitchen} kitchen */
function startUSBChoice({ store, say }) {
  const draw = () => {
    const isConnected = store.view.read().usbPrinter !== "";
    const title = isConnected ? say("Disconnect the USB printer") : say("Connect a USB printer");
    fill(document.body, { "usb-printer": title });
  };
  onClick(document.body, "[data-usb-printer]", async () => {
    const usbPrinter = store.view.read().usbPrinter ? "" : ((await pickUSBPrinter()) ?? "");
    store.view.update((view) => ({ ...view, usbPrinter }));
  });
  show("[data-usb-printer]", navigator.usb);
  store.view.watch(draw);
  draw();
}

/**
 * Lets staff pick the board that prints, and tells them of each slip that did not come out.
 * @param {Kitchen} kitchen
 */
export function startPrinters(kitchen) {
  const { desk, menu, store, say, alarm } = kitchen;
  const outlets = openOutlets(kitchen);
  const spooler = startSpooler(kitchen, outlets);
  const box = /** @type {HTMLInputElement | null} */ (maybe('input[name="prints"]'));
  const endpoints = () => JSON.stringify(menu.printers().map(({ endpoint }) => endpoint));
  const endpointsAtStart = endpoints();

  const draw = () => {
    const failed = spooler.failed();
    const causes = failed.map(({ printout, outlet }) =>
      troubleWords(printout.trouble, outlet, say),
    );
    const references = [
      ...new Set(failed.map(({ ticket }) => shownVersion(ticket).reference)),
    ].join(", ");
    const text = [say("Not printed: {references}.", { references }), ...new Set(causes)].join(" ");
    alarm("printer", failed.length > 0 && text, spooler.forgetFailed);
    show("[data-print-again]", failed.length);
    if (box) box.checked = spooler.isPrintingBoard();
  };

  /** @type {(outlet: Outlet, rows: SlipRow[]) => Promise<void>} */
  async function printSlip(outlet, rows) {
    const trouble = await outlets.send(outlet, rows);
    const name = `slip-${outlet.station ?? ""}`;
    alarm(name, trouble !== undefined && troubleWords(trouble, outlet, say), () =>
      alarm(name, false),
    );
  }

  // Ticking this on one board unticks it on the others.
  box?.addEventListener("change", () => {
    const device = box.checked ? store.view.read().device : "";
    desk.change("staff", (board, now) => {
      const stamp = nextStamp(board.roles.printing?.stamp, now);
      return { ...board, roles: { ...board.roles, printing: { stamp, device } } };
    });
  });
  onClick(document.body, "[data-print-again]", spooler.printFailedAgain);
  onClick(document.body, "[data-test-print]", () => {
    for (const outlet of outlets.list()) printSlip(outlet, testSlip(menu.catalog()));
  });
  onClick(document.body, "[data-close-day]", forgetSlips);
  menu.watch(() => {
    // A page may connect only to the printers that it was built with.
    const haveChanged = endpoints() !== endpointsAtStart;
    alarm("printers", haveChanged && say("The menu has changed. Reload the page."));
  });
  startUSBChoice(kitchen);
  store.printing.watch(draw);
  desk.watch(draw);
  draw();

  return {
    /** @type {(ticket: Ticket, view: HTMLElement) => void} */
    printTicket: (ticket, view) =>
      outlets.list()[0].device === "browser" ? printAsShown(view) : spooler.printAgain(ticket),
    /** @param {SlipRow[]} rows */
    printBill: (rows) => printSlip(outlets.forBills(), rows),
  };
}
