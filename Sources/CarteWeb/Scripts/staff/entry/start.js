import { startSheet } from "../../core/choosing/sheet.js";
import { fill, find, findInput, maybe, onClick, show } from "../../core/page/dom.js";
import { toast } from "../../core/page/toast.js";
import { trueNow } from "../../core/relay/clock.js";
import { catalogUnder, effectOf } from "../../core/relay/notices.js";
import { codeOf, randomBytes } from "../../core/rules/bytes.js";
import { wallAt, wallToISO } from "../../core/rules/hours.js";
import { amended, canAmend } from "../board/amendments.js";
import * as drafts from "../board/drafts.js";
import { withStaffOrder } from "../board/staff-orders.js";
import { amountTaken } from "../board/tables.js";
import { shownVersion } from "../board/tickets.js";
import { showDishes } from "./dish-list.js";
import { showDraft } from "./order-view.js";
import { problemWith, showDiscount, showTimes, typedDiscount, withTerms } from "./terms.js";

/** @import { Pick } from "./dish-list.js" */

/** @typedef {ReturnType<typeof startEntry>} Entry */

/**
 * Lets staff enter an order, or change one. Nothing is stored until they save. It returns undefined
 * in a theme that lacks the panel.
 * @param {Kitchen} kitchen
 */
export function startEntry({ desk, menu, say }) {
  if (!maybe("[data-order-entry]")) return undefined;
  const panel = find("[data-order-entry]");
  const form = /** @type {HTMLFormElement} */ (find("form", panel));
  const search = findInput("[data-dish-search]", panel);
  const dishes = find("[data-dishes]", panel);
  /** The menu as the kitchen has it now, with the page's words. */
  const catalog = () => ({ ...catalogUnder(menu.catalog(), desk.read().settings), say });
  const wallNow = () => wallAt(trueNow(), menu.catalog().shop.timeZone);
  const sheet = startSheet({ ...catalog(), format: (amount) => menu.catalog().format(amount) });
  /** @type {StaffDraft | undefined} */
  let draft;
  /**
   * The ticket that is being changed, and the version that the draft started from.
   * @type {{id: string, digest: number} | undefined}
   */
  let original;
  let listed = "";

  function drawDishes() {
    const wanted = { mode: draft?.request.mode ?? "pickup", query: search.value.trim() };
    const about = JSON.stringify([wanted, effectOf(desk.read().settings)]);
    if (!draft || about === listed) return;
    listed = about;
    showDishes(dishes, menu.categories(), catalog(), wanted, take);
  }

  /** @param {StaffDraft | undefined} next */
  function change(next) {
    if (!next) return;
    const { shop } = menu.catalog();
    const placed = wallToISO(wallNow());
    const request = original ? next.request : withTerms({ ...next.request, placed }, form, shop);
    draft = { ...next, request, discount: typedDiscount(form, shop) };
    showDraft(panel, draft, drafts.billOfDraft(draft, catalog()), catalog());
    drawDishes();
  }

  /** @param {Pick} pick */
  function take({ product, selection, price }) {
    /** @param {LineRequest} line */
    const add = (line) => {
      search.value = "";
      change(draft && drafts.withLineAdded(draft, line, product));
      return "";
    };
    const line = { item: product.id, choices: [...selection], quantity: product.min, note: "" };
    if (price === undefined) sheet.open(product, { line, action: say("Add") }, add);
    else add(line);
  }

  /** @param {number} place */
  function edit(place) {
    const line = draft?.request.lines[place];
    // A dish that is on the order can be edited even though it has run out since.
    const product = line && menu.catalog().product(line.item, draft?.request.mode);
    if (!product) return;
    sheet.open(
      line.sold ? product : (catalog().product(line.item, draft?.request.mode) ?? product),
      { line },
      (edited) => {
        change(draft && drafts.withLineEdited(draft, place, edited));
        return "";
      },
    );
  }

  function close() {
    form.reset();
    search.value = "";
    find("[data-entry-lines]", panel).replaceChildren();
    [draft, original, listed] = [undefined, undefined, ""];
    panel.hidden = true;
  }

  /** @type {(start: StaffDraft, ticket?: Ticket) => void} */
  function open(start, ticket) {
    close();
    original = ticket && { id: ticket.mark.id, digest: shownVersion(ticket).digest };
    const { reference } = start.request;
    fill(panel, {
      "entry-title": ticket ? say("Order {reference}", { reference }) : say("New order"),
      "entry-action": ticket ? say("Save") : say("Accept"),
    });
    show("[data-entry-terms]", !ticket, panel);
    showDiscount(form, start.discount, menu.catalog().shop);
    showTimes(form, desk.read(), wallNow(), catalog());
    panel.hidden = false;
    change(start);
    // The bar at the top grows with its warnings.
    const covered = find("[data-notices]").parentElement?.offsetHeight ?? 0;
    scrollBy({ top: panel.getBoundingClientRect().top - covered, behavior: "instant" });
    // On a tablet, the keyboard would cover the dishes.
    if (matchMedia("(pointer: fine)").matches) search.focus({ preventScroll: true });
  }

  /** @param {Ticket} ticket */
  function amend(ticket) {
    const start = canAmend(ticket) && drafts.draftOf(shownVersion(ticket), menu.catalog().shop);
    if (start) open(start, ticket);
    return Boolean(start);
  }

  /** Asks before an unsaved order is discarded, so that it isn't lost when another is begun. */
  const mayDiscard = () =>
    !draft?.request.lines.length || confirm(say("Discard the order that is not saved yet?"));

  /** @type {(final: StaffDraft, from: {id: string, digest: number}) => void} */
  function saveChange(final, { id, digest }) {
    const ticket = desk.read().tickets[id];
    const { reference } = final.request;
    if (!ticket?.versions.length || !canAmend(ticket)) {
      close();
      toast(say("Order {reference} can't be changed any more.", { reference }));
    } else if (shownVersion(ticket).digest !== digest) {
      amend(ticket);
      fill(panel, {
        "entry-problem": say("This order has changed meanwhile. Make your change again."),
      });
    } else if (
      drafts.billOfDraft(final, menu.catalog()).totals.due > (amountTaken(ticket) ?? Infinity)
    ) {
      fill(panel, {
        "entry-problem": say("This order is paid. Enter more dishes as a new order."),
      });
    } else {
      desk.change("staff", (board, now) => amended(board, id, final, menu.catalog(), now));
      close();
    }
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    change(draft);
    const final = draft;
    if (!final) return;
    const problem = problemWith(final, form, catalog());
    if (problem) {
      fill(panel, { "entry-problem": problem.text });
      maybe(`[name="${problem.field}"]`, form)?.focus();
    } else if (original) saveChange(final, original);
    else {
      desk.change("staff", (board, now) => withStaffOrder(board, final, menu.catalog(), now));
      close();
      toast(`${final.request.reference}: ${say("Accepted")}`);
    }
  });
  form.addEventListener("input", ({ target }) => {
    if (/** @type {HTMLInputElement} */ (target).name === "day")
      showTimes(form, desk.read(), wallNow(), catalog());
    change(draft);
  });
  // Enter in a field must not send an order that is half taken to the kitchen.
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
  });
  search.addEventListener("input", drawDishes);
  search.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing && search.value.trim()) maybe("button", dishes)?.click();
  });
  /** @param {HTMLElement} control */
  const placeOf = (control) => Number(control.closest("[data-place]")?.getAttribute("data-place"));
  onClick(panel, "[data-line-step]", (button) =>
    change(
      draft &&
        drafts.withLineStepped(draft, placeOf(button), Number(button.dataset.lineStep), catalog()),
    ),
  );
  onClick(panel, "[data-edit-line]", (button) => edit(placeOf(button)));
  onClick(panel, "[data-cancel-entry]", close);
  onClick(document.body, "[data-new-order]", () => {
    if (!mayDiscard()) return;
    const [reference, slug] = [codeOf(randomBytes(6)), codeOf(randomBytes(20)).toLowerCase()];
    open(drafts.blankDraft(reference, slug, wallToISO(wallNow()), menu.catalog().shop));
  });
  desk.watch(drawDishes);
  menu.watch(() => {
    listed = "";
    change(draft);
  });

  return {
    /** @param {Ticket} ticket */
    amend: (ticket) => mayDiscard() && amend(ticket),
  };
}
