import { trueNow } from "../../core/relay/clock.js";
import { verdictOf } from "../board/marks.js";
import { dueJobs, outletName, signatureOf, unprintedJobs, withJobs } from "./jobs.js";
import { ticketSlip } from "./slips.js";

/** @import { Job } from "./jobs.js" */
/** @import { Outlets } from "./outlets.js" */

/**
 * Makes a test of whether this tab is the one that prints: the device's tab that was shown last. A
 * browser that has no locks prints from every tab.
 * @type {(name: string, onLead: () => void) => () => boolean}
 */
function leadingTab(name, onLead) {
  let isLeading = !navigator.locks;
  /** @param {boolean} steal */
  const ask = (steal) =>
    navigator.locks
      ?.request(name, { steal }, () => {
        isLeading = true;
        onLead();
        return new Promise(() => {});
      })
      .catch((error) => {
        // Another tab has taken the lock, and this one waits for that to be closed.
        isLeading = error.name !== "AbortError";
        if (!isLeading) ask(false);
      });
  ask(true);
  document.addEventListener("visibilitychange", () => document.hidden || isLeading || ask(true));
  return () => isLeading;
}

/**
 * Sends each accepted order to the printers, on the one board that prints, and notes what came of
 * it.
 * @param {Kitchen} kitchen
 * @param {Outlets} outlets
 */
export function startSpooler({ app, desk, menu, store }, outlets) {
  const { stationOf } = menu;
  const isPrintingBoard = () => desk.read().roles.printing?.device === store.view.read().device;

  /** @type {(jobs: Job[], trouble?: Printout["trouble"]) => void} */
  function note(jobs, trouble) {
    const noted = jobs.map((job) => ({
      ...job,
      printout: { ...job.printout, trouble: job.isSkipped ? undefined : trouble },
    }));
    store.printing.update((record) => ({
      ...record,
      printouts: withJobs(record.printouts, noted, desk.read()),
    }));
  }

  /**
   * Sends jobs to their printers. A job is noted before it goes, so a reload in between prints
   * nothing twice and hides no loss.
   * @param {Job[]} jobs
   */
  function send(jobs) {
    if (jobs.length) note(jobs, "sending");
    for (const job of jobs.filter(({ isSkipped }) => !isSkipped)) {
      const { ticket, outlet, printout } = job;
      const about = { ...printout, station: outlet.station, stationOf };
      outlets.send(outlet, ticketSlip(ticket, about, menu.catalog())).then((trouble) => {
        const latest = store.printing.read().printouts[ticket.mark.id]?.[outletName(outlet)];
        if (latest?.signature === printout.signature) note([job], trouble);
      });
    }
  }

  function printWhatIsDue() {
    if (!isLeading()) return;
    const record = store.printing.read();
    const present = isPrintingBoard() ? outlets.list() : [];
    const names = present.map(outletName);
    const jobs = dueJobs(desk.read(), present, record.printouts, stationOf, trueNow());
    if (String(names) !== String(record.outlets))
      store.printing.write({ ...record, outlets: names });
    // A printer that has just been added skips the orders that were accepted before, which are
    // dealt with.
    send(
      jobs.map((job) =>
        record.outlets.includes(outletName(job.outlet)) ? job : { ...job, isSkipped: true },
      ),
    );
  }

  const unprinted = () =>
    unprintedJobs(desk.read(), outlets.list(), store.printing.read().printouts);
  const failed = () => unprinted().filter(({ printout }) => printout.trouble !== "sending");

  const cutOff = unprinted().filter(({ printout }) => printout.trouble === "sending");
  if (cutOff.length) note(cutOff, "silence");
  const isLeading = leadingTab(`${app.site.root} prints`, printWhatIsDue);
  desk.watch(printWhatIsDue);
  store.view.watch(printWhatIsDue);
  menu.watch(printWhatIsDue);
  printWhatIsDue();

  return {
    isPrintingBoard,
    failed,
    printFailedAgain: () => send(failed()),
    forgetFailed: () => note(failed()),
    /** @param {Ticket} ticket */
    printAgain(ticket) {
      const heading = verdictOf(ticket.mark).state === "declined" ? "cancelled" : undefined;
      /** @type {Job[]} */
      const jobs = outlets.list().map((outlet) => ({
        ticket,
        outlet,
        printout: { signature: heading ?? signatureOf(ticket, outlet, stationOf), heading },
      }));
      send(jobs.filter(({ printout }) => printout.signature));
    },
  };
}
