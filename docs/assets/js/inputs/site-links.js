// Notes a tap on one of the site's own links to a calculator. Such a link changes only the inputs
// that it names and keeps the rest of what the visitor last entered; see `LastEntered.amended`.

import { tabStorage } from "../storage/web-storage.js";
import { AMENDMENT } from "./last-entered.js";

addEventListener(
  "click",
  (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const { amends: names, then: action, value, pinned } = link.dataset;
    const address = link.pathname + link.search;
    if (names || action) tabStorage.set(AMENDMENT, { address, names, action, value, pinned });
  },
  { capture: true },
);
