// Notes a tap on one of the site's own links, so that the calculator it leads to amends what the
// visitor has. See ui/amending.py.

import { tab } from "../storage/web-storage.js";
import { AMENDMENT } from "./last-entered.js";

addEventListener(
  "click",
  (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const { amends: names, then: action, value } = link.dataset;
    const address = link.pathname + link.search;
    if (names || action) tab.set(AMENDMENT, { address, names, action, value });
  },
  { capture: true },
);
