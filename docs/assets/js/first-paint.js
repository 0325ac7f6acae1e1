// Shows a link's inputs and headline at the first paint. The build puts this script into the page,
// straight after a calculator that has a slide rule. calculators/element.js takes over when it has
// loaded.

import { preview } from "./calculators/preview.js";
import { Draft } from "./inputs/draft.js";
import { reserveSpace } from "./kaempfer/reserved-space.js";
import { controlsOf, inputsAsText, showTexts } from "./ui/controls.js";

const root = document.querySelector("kampf-rechner[data-standalone]");
// The theme runs this script again when it swaps the page in, and by then the element does the job.
if (root instanceof HTMLElement && !customElements.get("kampf-rechner")) {
  const draft = new Draft(root, controlsOf(root));
  const example = inputsAsText(root);
  draft.open(location.search);
  showTexts(root, draft.texts());
  if (draft.origin.link !== undefined || inputsAsText(root) !== example) {
    root.toggleAttribute("data-stale", true);
    preview(root, draft);
  }
  root.dataset.opened = "";
  reserveSpace(root);
}
