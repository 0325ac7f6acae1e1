// Mends the address that a page was opened with, and goes to its anchor. The build puts this script
// into every page's head, so it runs before the first paint and before the theme's script.

import { expectedSpace } from "../kaempfer/reserved-space.js";
import { deviceStorage, READINGS } from "../storage/web-storage.js";
import { markAnchor } from "./mark.js";

const html = document.documentElement;
html.classList.add("js");

// A preview card (publish/cards.py) takes the address of the page that it is a copy of.
if (html.dataset.opens) history.replaceState(null, "", html.dataset.opens);

// If a link has "&#38;" for "&", the browser has taken the rest of its query for an anchor.
if (/^#(0*38|x0*26);/i.test(location.hash)) {
  const mended = location.href.replace(/#(0*38|x0*26);/gi, "amp;").replace(/&(amp;)+/g, "&");
  history.replaceState(null, "", mended);
}

// A link at the end of a sentence often takes the punctuation along.
const anchor = location.hash.replace(/[.,;:!?)\]]+$/, "");
if (anchor !== location.hash) location.replace(anchor);

// With a query, the style sheet hides the example's result.
if (location.search) html.dataset.link = "";
// So it does under the visitor's own readings, until the calculator has compared them with its own.
if (deviceStorage.get(READINGS)) html.dataset.readings = "";

// Until a calculator's script has loaded, this keeps the room for its saved fighters.
const { height } = expectedSpace(location.search !== "");
if (height) html.style.setProperty("--kr-arriving-roster", `${height}rem`);
html.toggleAttribute("data-expects-fighters", Boolean(height));

// This passes Back on to ui/back.js, which loads too late to hear of it before the theme does.
addEventListener("popstate", (event) => {
  if (!dispatchEvent(new Event("kr-back", { cancelable: true }))) event.stopImmediatePropagation();
});

/**
 * Mark the anchor and go there as soon as it has arrived. Chromium would wait for the scripts at the
 * page's end, which takes seconds on a slow line, and then jump even if the visitor has read on.
 */
function awaitAnchor() {
  // After a reload or Back, the browser returns to where the visitor was.
  const isNew = Object(performance.getEntriesByType("navigation")[0]).type === "navigate";
  const arrival = new MutationObserver(() => {
    if (!markAnchor()) return;
    arrival.disconnect();
    if (isNew) location.replace(anchor);
  });
  arrival.observe(document, { childList: true, subtree: true });
  let hasReadOn = false;
  for (const type of ["touchmove", "wheel", "keydown"]) {
    addEventListener(type, () => (hasReadOn = true), { once: true, passive: true });
  }
  addEventListener("DOMContentLoaded", () => {
    arrival.disconnect();
    const top = scrollY;
    if (hasReadOn) requestAnimationFrame(() => scrollTo(0, top));
  });
}

if (anchor) awaitAnchor();
