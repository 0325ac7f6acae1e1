// An example in a rules page, which is folded until the visitor tries it out.

/**
 * @param {HTMLElement} root
 * @param {boolean} changed Its result is then no longer the story's, so the inputs are shown.
 * @param {string | undefined} url Of the calculator's own page, with the inputs as they are now.
 */
export function followExample(root, changed, url) {
  if (changed && !root.hasAttribute("data-changed")) {
    root.querySelector(".kr-try")?.setAttribute("open", "");
  }
  root.toggleAttribute("data-changed", changed);
  if (url) root.querySelector("[data-own-page]")?.setAttribute("href", url);
}
