// Most of a form lies in folds, lists and chips that an input does not touch. Those blocks need
// not be parsed again.

// A block with no other of its tag inside. Users' text is escaped, so it cannot match.
const BLOCK = /<(details|select|div(?= class="kr-chips))[^<]*(?:<(?!\/?\1)[^<]*)*<\/\1>/g;
const NUMBER = "data-block";
const UNCHANGED = "data-unchanged";

let count = 0;
/**
 * The number of each block that a root shows, by its markup.
 * @type {WeakMap<Element, Map<string, number>>}
 */
const shown = new WeakMap();

/**
 * Replaces each block that `root` shows already by an empty stand-in.
 * @param {Element} root
 * @param {string} html
 * @returns {{lean: string, putBack: () => void}} Call `putBack` once `lean` is in the page.
 */
export function withoutUnchangedBlocks(root, html) {
  const [before, now] = [shown.get(root), new Map()];
  const blocks = byAttribute(root, NUMBER);
  /** @type {Element[]} */
  const kept = [];
  const lean = html.replace(BLOCK, (markup, tag) => {
    const number = (!now.has(markup) && before?.get(markup)) || ++count;
    const live = blocks.get(String(number));
    now.set(markup, number);
    if (!live) return markup.replace(`<${tag}`, `<${tag} ${NUMBER}="${number}"`);
    live.setAttribute(UNCHANGED, String(number));
    kept.push(live);
    return `<${tag} ${UNCHANGED}="${number}"></${tag}>`;
  });
  shown.set(root, now);
  const putBack = () => {
    const places = byAttribute(root, UNCHANGED);
    for (const live of kept) {
      const place = places.get(unchangedBlock(live));
      if (place !== live) place?.replaceWith(live);
      live.removeAttribute(UNCHANGED);
    }
  };
  return { lean, putBack };
}

/**
 * The same for a block and its stand-in, and null for any other element.
 * @param {Element} element
 */
export function unchangedBlock(element) {
  return element.getAttribute(UNCHANGED);
}

/**
 * @param {Element} root
 * @param {string} name
 */
function byAttribute(root, name) {
  const found = [...root.querySelectorAll(`[${name}]`)];
  return new Map(found.map((element) => [element.getAttribute(name), element]));
}
