// Shows a link's headline and inputs while the page is still arriving. The build puts this script
// in front of a calculator that has a slide rule. calculators/element.js takes over when it has
// loaded.

import { preview, reserveRemarks } from "./calculators/preview.js";
import { Draft } from "./inputs/draft.js";
import { reserveSpace } from "./kaempfer/reserved-space.js";
import { controlsOf, inputsAsText, showTexts } from "./ui/controls.js";

/**
 * Show the headline of a link. That needs none of the controls, which are still on their way.
 * @param {HTMLElement} root
 */
function showHeadline(root) {
  const draft = new Draft(root, []);
  const amended = draft.open(location.search);
  const { link, earlier } = draft.origin;
  if (amended || !link || earlier || draft.changes.length) return;
  root.toggleAttribute("data-stale", true);
  preview(root, draft);
}

/**
 * Show the link's inputs or those that were last entered, and their headline.
 * @param {HTMLElement} root
 */
function showInputs(root) {
  const draft = new Draft(root, controlsOf(root));
  const example = inputsAsText(root);
  draft.open(location.search);
  showTexts(root, draft.texts());
  if (draft.hasLink || inputsAsText(root) !== example) {
    root.toggleAttribute("data-stale", true);
    preview(root, draft);
  }
  reserveRemarks(root, draft);
  root.dataset.opened = "";
  reserveSpace(root, draft.hasLink);
}

/**
 * Call `use` with the calculator once this part of it is complete, and before it is painted.
 * @param {string} part A selector.
 * @param {(root: HTMLElement) => void} use
 */
function whenParsed(part, use) {
  const observer = new MutationObserver(() => {
    const root = document.querySelector(`[data-standalone] > ${part} + *`)?.parentElement;
    if (!root) return;
    observer.disconnect();
    use(root);
  });
  observer.observe(document, { childList: true, subtree: true });
}

// The theme runs this script again when it swaps the page in, and by then the element does the job.
if (!customElements.get("kampf-rechner")) {
  whenParsed(".kr-verdict", showHeadline);
  whenParsed("form", showInputs);
}
