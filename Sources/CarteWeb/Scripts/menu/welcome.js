import { fill, find, maybe, onClick, prefersStillness } from "../page/dom.js";

/**
 * Shows the welcome once for each text, and never to someone who came by a table's link or to a
 * place in the menu.
 * @param {App} app
 */
export function startWelcome({ catalog, store }) {
  const { say } = catalog;
  const dialog = /** @type {HTMLDialogElement | null} */ (maybe("[data-welcome]"));
  const revision = dialog?.dataset.welcome ?? "";
  const cameFromInside = document.referrer.startsWith(new URL(".", location.href).href);
  const knowsTheWay = store.table.read().text || cameFromInside || location.hash;
  if (!dialog || knowsTheWay || store.welcome.read().text === revision) return;

  const track = find("[data-cards]", dialog);
  const count = track.children.length;
  const position = () => Math.round(Math.abs(track.scrollLeft) / track.clientWidth);
  const showPosition = () => {
    [...(maybe("[data-dots]", dialog)?.children ?? [])].forEach((dot, index) => {
      dot.toggleAttribute("data-current", index === position());
    });
    fill(dialog, { next: position() === count - 1 ? say("See the menu") : say("Next") });
  };
  track.onscroll = showPosition;
  onClick(dialog, "[data-next]", () => {
    if (position() === count - 1) return dialog.close();
    const left = track.clientWidth * (position() + 1) * (document.dir === "rtl" ? -1 : 1);
    track.scrollTo({ left, behavior: prefersStillness() ? "auto" : "smooth" });
  });
  onClick(dialog, "[data-close]", () => dialog.close());
  dialog.onclick = ({ target }) => void (target === dialog && dialog.close());
  store.welcome.write({ text: revision });
  dialog.showModal();
  showPosition();
}
