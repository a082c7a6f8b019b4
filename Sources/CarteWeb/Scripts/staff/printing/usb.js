import { commandsFor, STATUS_REQUEST, troubleIn } from "./escpos.js";

// An ESC/POS printer on the board's own USB port.

/**
 * The USB classes to look for: "printer", and "vendor specific", which many till printers use
 * instead.
 */
const CLASSES = [7, 255];
/** How long to wait for a slip to print, in milliseconds. */
const TIMEOUT = 12_000;
/** Many printers don't answer a question over USB, so the answer isn't waited for long. */
const STATUS_TIMEOUT = 500;

/** @type {<Value>(time: number, value: Value) => Promise<Value>} */
const after = (time, value) => new Promise((resolve) => setTimeout(resolve, time, value));

/** @type {(printer: USBPrinter) => string} */
const modelOf = ({ vendorId, productId }) => `${vendorId}:${productId}`;

/**
 * Has the browser ask staff which printer the board may use.
 * @returns {Promise<string | undefined>} Its model, or nothing where they picked none.
 */
export const pickUSBPrinter = async () =>
  navigator.usb
    ?.requestDevice({ filters: CLASSES.map((classCode) => ({ classCode })) })
    .then(modelOf, () => undefined);

/** @type {(found: USBInterface, direction: "in" | "out") => number | undefined} */
const endpointOf = ({ alternate }, direction) =>
  alternate.endpoints.find(
    (endpoint) => endpoint.type === "bulk" && endpoint.direction === direction,
  )?.endpointNumber;

/** @type {(printer: USBPrinter, pieces: Raster[]) => Promise<PrinterTrouble | undefined>} */
async function send(printer, pieces) {
  await printer.open();
  if (!printer.configuration) await printer.selectConfiguration(1);
  const found = printer.configuration?.interfaces.find(
    (other) => CLASSES.includes(other.alternate.interfaceClass) && endpointOf(other, "out"),
  );
  if (!found) return "fault";
  await printer.claimInterface(found.interfaceNumber);
  const [output = 0, input] = [endpointOf(found, "out"), endpointOf(found, "in")];

  const askForTrouble = async () => {
    if (!input) return undefined;
    await printer.transferOut(output, STATUS_REQUEST);
    const answer = printer.transferIn(input, 64).catch(() => undefined);
    const data = (await Promise.race([answer, after(STATUS_TIMEOUT, undefined)]))?.data;
    return data?.byteLength ? troubleIn(data.getUint8(data.byteLength - 1)) : undefined;
  };
  const trouble = await askForTrouble();
  if (trouble) return trouble;
  for (const command of commandsFor(pieces)) {
    if ((await printer.transferOut(output, command)).status !== "ok") return "fault";
  }
  return askForTrouble();
}

/** @type {(model: string, pieces: Raster[]) => Promise<PrinterTrouble | undefined>} */
export async function printByUSB(model, pieces) {
  const allowed = (await navigator.usb?.getDevices().catch(() => [])) ?? [];
  const printer = allowed.find((device) => modelOf(device) === model);
  if (!printer) return "silence";
  /** @type {Promise<PrinterTrouble | undefined>} */
  const sending = send(printer, pieces).catch(() => "fault");
  const trouble = await Promise.race([sending, after(TIMEOUT, /** @type {const} */ ("silence"))]);
  // Closing also ends a transfer that still waits.
  await printer.close().catch(() => {});
  return trouble;
}
