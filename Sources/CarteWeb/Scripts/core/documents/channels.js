/** @typedef {Exclude<Channel, "post">} Chat */

/**
 * The longest link for each channel, in characters. No service states a limit. Mail programs and
 * phones cut links near 2,000 characters, and web servers near 8,000.
 * @type {Record<Chat, number>}
 */
const LONGEST_LINK = { whatsapp: 4000, line: 4000, sms: 2000, email: 2000 };

/** @type {(channel: Chat, receiver: string, subject: string, text: string) => string} */
function linkTo(channel, receiver, subject, text) {
  const encode = encodeURIComponent;
  return {
    whatsapp: `https://wa.me/${receiver}?text=${encode(text)}`,
    line: `https://line.me/R/oaMessage/${encode(receiver)}/?${encode(text)}`,
    // iOS looks for `&body=`, and Android for `body=` after a `?`.
    sms: `sms:${receiver}?&body=${encode(text)}`,
    email: `mailto:${encode(receiver).replace("%40", "@")}?subject=${encode(subject)}&body=${encode(text.replaceAll("\n", "\r\n"))}`,
  }[channel];
}

/**
 * A link that opens a chat app with the fullest message that fits. If even the summary is too long,
 * the customer has to paste the order.
 * @param {Chat} channel
 * @param {string} receiver
 * @param {{title: string, whole: string, summary: string}} message
 * @returns {{href: string, needsPaste: boolean}}
 */
export function chatLink(channel, receiver, { title, whole, summary }) {
  const href = [whole, summary]
    .map((text) => linkTo(channel, receiver, title, text))
    .find(({ length }) => length <= LONGEST_LINK[channel]);
  return { href: href ?? linkTo(channel, receiver, title, `${title}\n`), needsPaste: !href };
}
