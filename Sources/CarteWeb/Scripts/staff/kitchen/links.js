import { find, findInput } from "../../core/page/dom.js";
import { toast } from "../../core/page/toast.js";
import { decodeLink } from "../../core/rules/link.js";
import { standingOfLink, withLinkedOrder } from "../board/arrivals.js";
import { pair } from "./keys-view.js";

/** Finds the fragments of order links in a text, since staff paste whole chat messages. */
const ORDER_FRAGMENTS = /(?:^|#)(\d+\.[\w-]+\.\w+)/g;
/**
 * Matches a secret link only when it is the whole text, since anyone can put one into a message.
 */
const LONE_SECRET_LINK = /^(?:[^\s#]*#)?(pair\.[\w.-]*)$/;

/** @type {(kitchen: Kitchen, fragment: string) => string} What to tell the staff. */
function takeOrder({ desk, menu, say }, fragment) {
  const request = decodeLink(fragment, menu.catalog().shop.fields);
  if (request === "newer")
    return say("This link comes from a newer version of the site. Reload the page.");
  if (typeof request === "string")
    return say("This order link is incomplete or damaged. Ask for the whole link again.");
  const { reference } = request;
  const standing = standingOfLink(desk.read(), request);
  desk.change("staff", (board, now) => withLinkedOrder(board, request, menu.catalog(), now));
  return {
    news: say("Added {name}", { name: reference }),
    "too late": say("Order {reference} can't be changed any more.", { reference }),
    known: say("Order {reference} is on the board already.", { reference }),
    superseded: say("A later change replaces this order."),
    cleared: say("Order {reference} was finished and cleared.", { reference }),
  }[standing];
}

/** @type {(kitchen: Kitchen, text: string, arrival: "opened" | "pasted") => Promise<void>} */
function takeLinks(kitchen, text, arrival) {
  const secret = LONE_SECRET_LINK.exec(text.trim());
  return secret ? pair(kitchen, secret[1], arrival) : takeOrders(kitchen, text);
}

/** @type {(kitchen: Kitchen, text: string) => Promise<void>} */
async function takeOrders(kitchen, text) {
  const fragments = [...text.trim().matchAll(ORDER_FRAGMENTS)].map(([, fragment]) => fragment);
  await kitchen.menu.refresh();
  const outcomes = (fragments.length ? fragments : [""]).map((link) => takeOrder(kitchen, link));
  toast([...new Set(outcomes)].join(" "));
}

/**
 * Takes links that are pasted, opened at this page, or opened at the order's page on this device.
 * @param {Kitchen} kitchen
 */
export function startLinks(kitchen) {
  const { inbox } = kitchen.store;
  const form = find("[data-paste]");
  const field = findInput("input", form);

  const takeAddress = () => {
    const { hash } = location;
    if (!/^#(pair|\d+)\./.test(hash)) return;
    // Neither keys nor a customer's details should stay in the address bar.
    history.replaceState(null, "", location.pathname);
    takeLinks(kitchen, hash, "opened");
  };
  const takeInbox = async () => {
    const { links } = inbox.read();
    if (!links.length) return;
    await takeOrders(kitchen, links.map((link) => `#${link}`).join(" "));
    inbox.update((later) => ({ links: later.links.filter((link) => !links.includes(link)) }));
  };

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (field.value.trim()) takeLinks(kitchen, field.value, "pasted");
    field.value = "";
  });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!text.trim().match(ORDER_FRAGMENTS) && !LONE_SECRET_LINK.test(text.trim())) return;
    event.preventDefault();
    takeLinks(kitchen, text, "pasted");
  });
  addEventListener("hashchange", takeAddress);
  inbox.watch(takeInbox);
  takeAddress();
  takeInbox();
}
