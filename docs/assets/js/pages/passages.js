// Works the share button of a rule, a ruling or an example. The build has written its messages.

import { siteRoot } from "../root.js";
import { deviceStorage, READINGS } from "../storage/web-storage.js";
import { SharePanel } from "../ui/share.js";

const panel = new SharePanel();
/** @type {string | undefined} */
let lastSent;

/**
 * Return the message that states a passage under the visitor's readings.
 * @param {Element | null | undefined} passage
 * @returns {import("../ui/share.js").Message | undefined}
 */
export function passageMessage(passage) {
  /** @type {{when: Record<string, string>, text: string, url: string}[]} */
  const messages = JSON.parse(passage?.getAttribute("data-messages") ?? "[]");
  const own = deviceStorage.get(READINGS) ?? {};
  const found = messages.find(({ when }) => Object.keys(when).every((n) => own[n] === when[n]));
  return found && { text: found.text, url: new URL(found.url, siteRoot).href };
}

document.addEventListener("click", ({ target, detail }) => {
  const button = target instanceof Element ? target.closest(".kr-send") : null;
  const passage = button?.closest("[data-messages]");
  const message = passageMessage(passage);
  if (!(button instanceof HTMLElement && message)) return;
  // The second of a double tap would meet a share sheet that is already open.
  if (detail > 1 && message.url === lastSent) return;
  lastSent = message.url;
  // A list of terms allows the panel only within a definition.
  const definition = button.closest("dt")?.nextElementSibling;
  if (definition) definition.append(panel);
  else passage?.after(panel);
  panel.share(message, button);
});
