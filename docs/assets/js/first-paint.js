// The build puts this into the page, straight after a calculator that has a slide rule. So a link's
// headline is right at the first paint. calculator/element.js takes over when it has loaded.

import { preview } from "./calculators/preview.js";
import { Draft } from "./inputs/draft.js";
import { makeRoom } from "./kaempfer/reserved-space.js";
import { controlsOf, fill, inputsOf } from "./ui/controls.js";

const root = document.querySelector("kampf-rechner[data-standalone]");
// The theme runs a page's scripts again when it brings the page in.
if (root instanceof HTMLElement && !customElements.get("kampf-rechner")) {
  const draft = new Draft(root, controlsOf(root));
  const example = inputsOf(root);
  draft.open(location.search);
  fill(root, draft.texts());
  if (draft.origin.link !== undefined || inputsOf(root) !== example) {
    root.toggleAttribute("data-stale", true);
    preview(root, draft);
  }
  root.dataset.opened = "";
  makeRoom(root);
}
