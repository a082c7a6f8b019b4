// The cards that introduce the shop.
import { features } from "../core/features.js";
import { modal } from "../core/page/dialog.js";
import { fill, find, maybe, onClick, prefersStillness } from "../core/page/dom.js";

/**
 * Opens the welcome on request, and marks its button until that text has been seen. In a theme with
 * no such button it opens by itself, once, for a visitor who didn't come by a table's code, a link
 * to a category or another page of the site.
 * @param {App} app
 */
function startWelcome({ catalog, store }) {
  const { say } = catalog;
  const dialog = maybe("[data-welcome]");
  if (!dialog) return;
  const revision = dialog.dataset.welcome ?? "";
  const button = maybe("[data-open-welcome]");
  const welcomeModal = modal(dialog, () => welcomeModal.close());
  const track = find("[data-cards]", dialog);
  const position = () => Math.round(Math.abs(track.scrollLeft) / track.clientWidth);
  const isAtEnd = () => position() === track.children.length - 1;

  const showPosition = () => {
    [...(maybe("[data-dots]", dialog)?.children ?? [])].forEach((dot, index) => {
      dot.toggleAttribute("data-current", index === position());
    });
    fill(dialog, { next: isAtEnd() ? say("See the menu") : say("Next") });
  };
  const open = () => {
    store.welcome.write({ text: revision });
    button?.removeAttribute("data-unread");
    welcomeModal.open();
    showPosition();
  };

  track.onscroll = showPosition;
  onClick(dialog, "[data-next]", () => {
    if (isAtEnd()) return welcomeModal.close();
    const left = track.clientWidth * (position() + 1) * (document.dir === "rtl" ? -1 : 1);
    track.scrollTo({ left, behavior: prefersStillness() ? "auto" : "smooth" });
  });

  const isUnread = store.welcome.read().text !== revision;
  const cameFromInside = document.referrer.startsWith(new URL(".", location.href).href);
  const knowsTheWay = store.table.read().text || cameFromInside || location.hash;
  button?.addEventListener("click", open);
  button?.toggleAttribute("data-unread", isUnread);
  if (!button && isUnread && !knowsTheWay) open();
}

features.onReady.push(startWelcome);
