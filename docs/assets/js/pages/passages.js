// Works the share button of a rule, a ruling or an example. The build has written its message.

import { siteRoot } from "../root.js";
import { messageOf, SharePanel } from "../ui/share.js";

const panel = new SharePanel();
/** @type {string | undefined} */
let lastSent;

document.addEventListener("click", ({ target, detail }) => {
  const button = target instanceof Element ? target.closest(".kr-send") : null;
  const message = messageOf(button, siteRoot);
  if (!(button instanceof HTMLElement && message)) return;
  // The second of a double tap would meet a share sheet that is already open.
  if (detail > 1 && message.url === lastSent) return;
  lastSent = message.url;
  // A list of terms allows the panel only within a definition.
  const definition = button.closest("dt")?.nextElementSibling;
  if (definition) definition.append(panel);
  else (button.closest(".kr-story") ?? button.parentElement)?.after(panel);
  panel.share(message, button);
});
