import { toast } from "./toast.js";

/**
 * Copies a field's value or an element's text. If the browser refuses, the text is left selected
 * for copying by hand.
 * @type {(source: HTMLElement, say: Catalog["say"]) => Promise<void>}
 */
export async function copyText(source, say) {
  const field = source.matches("input, textarea") && /** @type {HTMLInputElement} */ (source);
  try {
    await navigator.clipboard.writeText(field ? field.value : (source.textContent ?? ""));
  } catch {
    source.closest("details")?.setAttribute("open", "");
    if (field) field.select();
    else getSelection()?.selectAllChildren(source);
    if (!document.execCommand("copy")) return toast(say("Copy the selected text"));
  }
  toast(say("Copied"));
}
