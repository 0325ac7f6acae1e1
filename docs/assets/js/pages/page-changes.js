// Mends the theme's changes of page: links within a page, a request that fails, and the scroll
// position.

import { moveFocus } from "../ui/morph.js";
import { markAnchor } from "./mark.js";

// A second tap any sooner is a double tap, not a sign that the page fails to come.
const PATIENCE_MS = 2000;

/** The path of the page on show. The theme changes the address before it has the next page. */
let shown = location.pathname;
let lastRequest = 0;
const isWaiting = () => location.pathname !== shown;

/** @type {{subscribe(onPage: () => void): void} | undefined} */
const pages = Reflect.get(window, "document$");
pages?.subscribe(() => {
  shown = location.pathname;
  markAnchor();
});
for (const type of ["hashchange", "popstate"]) addEventListener(type, markAnchor);

// The theme has not heard of the jumps below, so it misses some steps back from them.
addEventListener("popstate", ({ state }) => {
  if (!isWaiting() && state?.y !== undefined) scrollTo(0, state.y);
});

/**
 * Follow a link to a place on the open page, without the theme. That would fetch the page again.
 * @param {string} address
 */
export function goWithinPage(address) {
  if (address !== location.href) {
    history.replaceState({ x: 0, y: scrollY }, "");
    history.pushState(null, "", address);
  }
  const anchor = markAnchor();
  if (!anchor) return scrollTo(0, 0);
  anchor.closest("details")?.setAttribute("open", "");
  anchor.scrollIntoView();
  moveFocus(anchor.id);
}

/**
 * Return the link that a plain tap is about to follow, if it leads to the address's own page.
 * @param {MouseEvent} event
 */
export function linkToThisPage(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  // The search closes first, and then follows its link once more.
  if (!link?.href || link.download || link.target || link.closest("dialog[open]")) return null;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return null;
  return link.origin === location.origin && link.pathname === location.pathname ? link : null;
}

document.addEventListener(
  "click",
  (event) => {
    const link = linkToThisPage(event);
    if (!link) return;
    event.preventDefault();
    event.stopPropagation();
    // The theme ignores another tap on a page that it is still waiting for.
    if (!isWaiting()) goWithinPage(link.href);
    else if (performance.now() - lastRequest > PATIENCE_MS) loadAwaitedPage();
  },
  { capture: true },
);

/**
 * Leave a page that could not be fetched to the browser, which loads it or says why it cannot. The
 * theme tries that too, but an address that it has set already counts as a jump within the old page.
 * @this {XMLHttpRequest}
 * @param {Event} event
 */
function afterRequest(event) {
  if (this.status === 200 || !isWaiting()) return;
  event.stopImmediatePropagation();
  loadAwaitedPage();
}

/** Load the page that the theme is waiting for in the ordinary way. */
function loadAwaitedPage() {
  const wanted = location.href;
  history.replaceState(null, "", shown);
  location.replace(wanted);
}

// Listeners that are added on opening run before the theme's own.
const open = XMLHttpRequest.prototype.open;
XMLHttpRequest.prototype.open = function (/** @type {unknown[]} */ ...request) {
  lastRequest = performance.now();
  for (const type of ["error", "load"]) this.addEventListener(type, afterRequest);
  Reflect.apply(open, this, request);
};

// The theme notes the scroll position in the history even while the next page is loading, which
// would then open there instead of at its top, its anchor or where it was left. So such notes are
// dropped until the new page is shown.
const replaceState = history.replaceState.bind(history);
history.replaceState = (state, unused, url) => {
  if (url || !isWaiting()) replaceState(state, unused, url);
};
