import { sumsOf } from "./receipt.js";
import { answersOf, paymentLine, ticketOf } from "./ticket.js";

/** @type {(rows: {name: string, amount: string}[]) => string[]} */
const figures = (rows) => rows.map(({ name, amount }) => `${name}: ${amount}`);

/** @type {(...blocks: string[][]) => string} */
const paragraphs = (...blocks) =>
  blocks.map((block) => block.filter(Boolean).join("\n")).join("\n\n");

/**
 * The message for the shop, whole and as a summary that leaves the lines to the link.
 * Whatever the customer typed follows a label, so that it can't pass for a line of the order.
 * @param {OrderRequest} request
 * @param {Bill} bill
 * @param {Catalog} catalog The catalogue in the shop's own language.
 * @param {string} link
 * @returns {{title: string, whole: string, summary: string}}
 */
export function messageOf(request, bill, catalog, link) {
  const { title, handover, lines } = ticketOf(request, bill, catalog);
  const answers = answersOf(request.customer, catalog.shop).map(
    ({ label, text }) => `${label}: ${text}`,
  );
  const head = [title, handover, ...answers, paymentLine(request, catalog)];
  const listed = lines.flatMap(({ name, details, note }) => [
    name,
    details && `  ${details}`,
    note && `  ${note}`,
  ]);
  const sums = sumsOf(bill, catalog);
  const total = [{ name: catalog.say("Total"), amount: sums.total }, ...sums.settlement];
  return {
    title,
    whole: paragraphs(head, listed, figures([...sums.adjustments, ...total]), [link]),
    summary: paragraphs(head, figures(total), [catalog.say("Open the link for the items."), link]),
  };
}
