import { exactJSON } from "../../core/documents/exact-json.js";

/** @import { WrittenOrder } from "./written-out.js" */

/**
 * @typedef {object} Parcel What is posted.
 * @property {string | FormData} body
 * @property {string} [type] The content type. It is left out for `FormData`, where the browser sets
 *   it.
 * @property {Record<string, string>} [query]
 */

const LONGEST_DISCORD_MESSAGE = 2000;

/** @type {(written: WrittenOrder, fixed: Record<string, string>) => Parcel} */
function discordParcel({ link, message }, fixed) {
  // In a code block, nothing that the customer typed is formatting, a link or a mention.
  const text = message.whole.slice(0, -link.length).trim().replaceAll("`", "'");
  const title = message.title;
  const contents = [`\`\`\`\n${text}\n\`\`\`\n<${link}>`, `${title}\n<${link}>`, title];
  const content = contents.find(({ length }) => length <= LONGEST_DISCORD_MESSAGE);
  const json = JSON.stringify({ ...fixed, content, allowed_mentions: { parse: [] } });
  // Without `wait`, Discord answers before it has saved the message.
  const query = { wait: "true" };
  if (content === contents[0]) return { body: json, type: "application/json", query };

  const body = new FormData();
  body.set("payload_json", json);
  body.set("files[0]", new Blob([message.whole], { type: "text/plain" }), "order.txt");
  return { body, query };
}

/** @type {(order: OrderRequest, written: WrittenOrder, ordering: Ordering) => Parcel} */
export function parcelOf(order, written, { postAs, postFields }) {
  const { reference, change, mode, time, table, customer } = order;
  const fixed = Object.fromEntries(
    postFields.map(([name, value]) => [name, value.replaceAll("{reference}", reference)]),
  );
  if (postAs === "discord") return discordParcel(written, fixed);

  const { link, message, purchase } = written;
  const text = message.whole;
  const fields = { ...fixed, reference, change, link, text, mode, time, table, ...customer };
  if (postAs === "form") {
    const texts = { ...fields, change: String(change), purchase: exactJSON(purchase) };
    return { body: String(new URLSearchParams(texts)), type: "application/x-www-form-urlencoded" };
  }
  const type = postAs === "json" ? "application/json" : "text/plain;charset=UTF-8";
  return { body: exactJSON({ ...fields, purchase }), type };
}
