// Works the share button of a rule, a ruling or an example. The build has written its messages.

import { filledIn, numbersIn } from "../hausregeln/numbers.js";
import { siteRoot } from "../root.js";
import { deviceStorage, READINGS } from "../storage/web-storage.js";
import { SharePanel } from "../ui/share.js";

const panel = new SharePanel();
/** @type {string | undefined} */
let lastSent;

/**
 * A message as publish/markdown/messages.py describes it.
 * @typedef {{when: Record<string, string>, text: string, url: string, opens?: string,
 *   template?: string, house?: string[]}} Written
 */

/**
 * Return the message that states a passage under the visitor's readings and house rules.
 * @param {Element | null | undefined} passage
 * @returns {import("../ui/share.js").Message | undefined}
 */
export function passageMessage(passage) {
  /** @type {Written[]} */
  const messages = JSON.parse(passage?.getAttribute("data-messages") ?? "[]");
  const own = deviceStorage.get(READINGS) ?? {};
  const found = messages.find(({ when }) => Object.keys(when).every((n) => own[n] === when[n]));
  if (!(found && passage)) return undefined;
  const { text, template = text, house = [], opens = "" } = found;
  const changed = house.filter((each) => numbersIn(each, own)[0].isChanged);
  const ours = [
    ...changed.map((each) => `${filledIn(each, own, (source) => ` statt ${source}`)}.`),
    ...[...passage.querySelectorAll("[data-text]")].map((each) => each.getAttribute("data-text")),
  ];
  let url = new URL(found.url, siteRoot);
  if (!ours.length) return { text, url: url.href };
  if (changed.length) {
    // The preview card would show the source's numbers, so this link goes straight to the page.
    url = new URL(opens, url);
    for (const { name, value } of numbersIn(template, own)) url.searchParams.set(name, `${value}`);
  }
  const rule = filledIn(template, own).replace("): ", "; mit Hausregel): ");
  return { text: `${rule}\nBei uns gilt: ${ours.join(" ")}`, url: url.href };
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
