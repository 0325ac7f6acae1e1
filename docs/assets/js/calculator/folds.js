// Most of a form lies in folds that an input does not touch. Those need not be parsed again.

// Markup of a fold with no other inside it. Users' text is escaped, so it cannot match.
const INNERMOST = /<details[^<]*(?:<(?!\/?details)[^<]*)*<\/details>/g;
const NUMBER = "data-fold";
const UNCHANGED = "data-unchanged";

let count = 0;
/**
 * The number of each fold that a root shows, by its markup.
 * @type {WeakMap<Element, Map<string, number>>}
 */
const shown = new WeakMap();

/**
 * Replaces each fold that `root` shows already by an empty stand-in.
 * @param {Element} root
 * @param {string} html
 * @returns {{lean: string, putBack: () => void}} Call `putBack` once `lean` is in the page.
 */
export function withoutUnchangedFolds(root, html) {
  const [before, now] = [shown.get(root), new Map()];
  /** @type {Element[]} */
  const kept = [];
  const lean = html.replace(INNERMOST, (markup) => {
    const number = (!now.has(markup) && before?.get(markup)) || ++count;
    const live = root.querySelector(`[${NUMBER}="${number}"]`);
    now.set(markup, number);
    if (!live) return markup.replace("<details", `<details ${NUMBER}="${number}"`);
    live.setAttribute(UNCHANGED, String(number));
    kept.push(live);
    return `<details ${UNCHANGED}="${number}"></details>`;
  });
  shown.set(root, now);
  const putBack = () => {
    for (const live of kept) {
      const place = root.querySelector(`[${UNCHANGED}="${unchangedFold(live)}"]`);
      if (place !== live) place?.replaceWith(live);
      live.removeAttribute(UNCHANGED);
    }
  };
  return { lean, putBack };
}

/**
 * The same for a fold and its stand-in, and null for any other element.
 * @param {Element} element
 */
export function unchangedFold(element) {
  return element.getAttribute(UNCHANGED);
}
