import { openBrowserStore } from "../../core/page/shelves.js";
import { discard, listOf } from "../../core/state/records.js";
import { parsedBoard } from "../board/record-kinds.js";

/** @import { RecordKind } from "../../core/state/records.js" */

/** @type {(value: unknown, ...names: string[]) => any[]} */
const withTexts = (value, ...names) =>
  listOf(value).filter((entry) => names.every((name) => typeof entry?.[name] === "string"));

/** @type {Omit<RecordKind<unknown>, "parse">} */
const PRIVATE = { lifetime: "device", isPersonal: true, migrations: [discard] };

/** What an order's page needs of the board. */
const SHARED_RECORDS = {
  /** @type {RecordKind<Board>} */
  board: { ...PRIVATE, parse: parsedBoard },
  /**
   * Order links that were opened on this device, until the board has taken them.
   * @type {RecordKind<{links: string[]}>}
   */
  inbox: { ...PRIVATE, parse: ({ links }) => ({ links: listOf(links).map(String) }) },
  /**
   * Whether this device has shown the board.
   * @type {RecordKind<{isBoard: boolean}>}
   */
  device: { ...PRIVATE, parse: ({ isBoard }) => ({ isBoard: isBoard === true }) },
};

/**
 * The records that only the board needs. This is a function so that the order's page is bundled
 * without them.
 */
const ownRecords = () => ({
  /** @type {RecordKind<{ring: KitchenKeys[]}>} */
  keys: { ...PRIVATE, parse: ({ ring }) => ({ ring: withTexts(ring, "key", "secret") }) },
  /**
   * The last day's bulletins, and the relay's id of the latest.
   * @type {RecordKind<{entries: LogEntry[], latest: string}>}
   */
  log: {
    ...PRIVATE,
    parse: ({ entries, latest = "" }) => ({ entries: withTexts(entries, "id"), latest }),
  },
  /**
   * The latest purchase files, since a page can't tell whether a download was saved.
   * @type {RecordKind<{files: Closing[]}>}
   */
  closings: { ...PRIVATE, parse: ({ files }) => ({ files: withTexts(files, "name", "text") }) },
  /**
   * The figures of past closes, the latest first.
   * @type {RecordKind<{closes: PastClose[]}>}
   */
  closes: {
    ...PRIVATE,
    parse: ({ closes }) => ({
      closes: withTexts(closes, "closed").filter(({ reports }) => Array.isArray(reports)),
    }),
  },
  /**
   * How this device shows and prints tickets. `device` tells it from the shop's other boards.
   * @type {RecordKind<{device: string, isCompact: boolean, station: string, usbPrinter: string}>}
   */
  view: {
    ...PRIVATE,
    parse: ({ device = "", isCompact, station = "", usbPrinter = "" }) => ({
      device: String(device),
      isCompact: isCompact === true,
      station: String(station),
      usbPrinter: String(usbPrinter),
    }),
  },
  /**
   * What this device has printed, and the names of the outlets that it prints to by itself.
   * @type {RecordKind<{outlets: string[], printouts: Printouts}>}
   */
  printing: {
    ...PRIVATE,
    parse: ({ outlets, printouts }) => ({
      outlets: listOf(outlets).map(String),
      printouts: Object.fromEntries(
        Object.entries(printouts ?? {}).filter(([, own]) => own instanceof Object),
      ),
    }),
  },
  /**
   * A paid token of ntfy's, and the relay that it was typed for.
   * @type {RecordKind<{relay: string, token: string}>}
   */
  token: {
    ...PRIVATE,
    parse: ({ relay = "", token = "" }) => ({ relay: String(relay), token: String(token) }),
  },
});

/** @typedef {StoreOf<typeof SHARED_RECORDS & ReturnType<typeof ownRecords>>} BoardStore */

/** @type {(site: App["site"]) => StoreOf<typeof SHARED_RECORDS>} */
export const peekAtBoard = (site) => openBrowserStore(site, SHARED_RECORDS);

/** @type {(site: App["site"]) => BoardStore} */
export const openBoardStore = (site) =>
  openBrowserStore(site, { ...SHARED_RECORDS, ...ownRecords() });

/**
 * Opens the store of Stripe's key. It is separate so that nothing that is relayed, paired or
 * downloaded reads it.
 * @type {(site: App["site"]) => {stripe: Stored<{key: string}>}}
 */
export const openStripeStore = (site) =>
  openBrowserStore(site, {
    /** @type {RecordKind<{key: string}>} */
    stripe: { ...PRIVATE, parse: ({ key }) => ({ key: typeof key === "string" ? key : "" }) },
  });
