/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const all = (selector, within = document) => [
  .../** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(selector)),
];

/** @type {(selector: string, within?: ParentNode) => HTMLElement | null} */
export const maybe = (selector, within = document) => within.querySelector(selector);

/**
 * Finds an element that must exist. Use it only for the hooks that the build requires of every
 * theme.
 * @type {(selector: string, within?: ParentNode) => HTMLElement}
 */
export const find = (selector, within = document) =>
  /** @type {HTMLElement} */ (within.querySelector(selector));

/** @type {(selector: string, within: ParentNode) => HTMLInputElement} */
export const findInput = (selector, within) =>
  /** @type {HTMLInputElement} */ (find(selector, within));

/** @type {(name: string, within?: ParentNode) => HTMLElement} */
export const slot = (name, within) => find(`[data-slot="${name}"]`, within);

/**
 * Sets the text of the slots that the theme has.
 * Nothing that a person typed is ever parsed as markup.
 * @param {HTMLElement} element
 * @param {Record<string, string>} texts
 * @returns {HTMLElement}
 */
export function fill(element, texts) {
  for (const [name, text] of Object.entries(texts)) {
    for (const target of all(`[data-slot="${name}"]`, element)) {
      if (target.textContent !== text) target.textContent = text;
    }
  }
  return element;
}

/** @type {(name: string, texts?: Record<string, string>) => HTMLElement} */
export const fromTemplate = (name, texts = {}) => {
  const template = /** @type {HTMLTemplateElement} */ (find(`template[data-template="${name}"]`));
  return fill(
    /** @type {HTMLElement} */ (document.importNode(template.content, true).firstElementChild),
    texts,
  );
};

/** @type {(selector: string, isShown: unknown, within?: ParentNode) => void} */
export const show = (selector, isShown, within) => {
  for (const element of all(selector, within)) element.hidden = !isShown;
};

/**
 * Handles clicks on elements that match the selector, including those added later.
 * @param {HTMLElement} within
 * @param {string} selector
 * @param {(target: HTMLElement, event: MouseEvent) => unknown} handle
 */
export function onClick(within, selector, handle) {
  within.addEventListener("click", (event) => {
    const target = /** @type {HTMLElement} */ (event.target).closest(selector);
    if (target instanceof HTMLElement && within.contains(target)) handle(target, event);
  });
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
