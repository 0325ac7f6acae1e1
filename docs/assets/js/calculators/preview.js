// Shows the slide rule's headline in a calculator, for as long as Python does not answer.

import { controlsOf, showText } from "../ui/controls.js";
import { lookUp, openLink } from "./slide-rule.js";

/** @type {WeakMap<Element, import("./slide-rule.js").Tables>} */
const parsed = new WeakMap();

/**
 * Look the draft's headline up in the slide rule's tables, and show it.
 * @param {HTMLElement} root
 * @param {import("../inputs/draft.js").Draft} draft
 * @returns {Map<string, string> | null} The parameters of its link, if the tables know the inputs.
 */
export function preview(root, draft) {
  const tables = tablesOf(root);
  const start = tables && draft.textsBeforeChanges((...link) => openLink(tables, ...link));
  const found = start && lookUp(tables, start, draft.changes);
  root.toggleAttribute("data-preview", Boolean(found));
  if (!found) return null;
  for (const place of root.querySelectorAll("[data-slot]")) {
    place.removeAttribute("data-unknown");
    // This is safe as HTML: it holds only the build's own markup and numbers.
    const html = found.slots[place.getAttribute("data-slot") ?? ""];
    if (place.innerHTML !== html) place.innerHTML = html;
  }
  const carried = [...Object.values(tables.carries ?? {}), tables.suggestions ?? {}].flatMap(
    Object.keys,
  );
  for (const control of controlsOf(root)) {
    const { name } = control;
    if (name in found.placeholders) control.setAttribute("placeholder", found.placeholders[name]);
    const forced = found.forced.get(name);
    const follows = carried.includes(name) || "reading" in control.dataset;
    if (forced === undefined && !follows) continue;
    // An emptied field stays empty under the caret.
    const text = forced ?? start.get(name);
    showText(control, control.type === "text" && text === "" ? "" : text || tables.fields[name][0]);
    const locked = typeof forced === "string";
    for (const part of [control, ...(control.closest(".kr-stepper")?.children ?? [])]) {
      part.toggleAttribute("disabled", locked && !control.matches("[type=radio]:checked"));
    }
  }
  return found.params;
}

/**
 * Keep room for what Python may have to say about the link, so that nothing moves when it does.
 * @param {HTMLElement} root It has been given its `preview`.
 * @param {import("../inputs/draft.js").Draft} draft
 */
export function reserveRemarks(root, draft) {
  const isOdd = draft.hasLink && !root.hasAttribute("data-preview");
  // Without a slide rule, the style sheet has kept that room since before any script was there.
  const expected = tablesOf(root) ? isOdd : location.search !== "";
  root.toggleAttribute("data-remarks", expected || draft.hasForeignReadings);
}

/**
 * Return the headline and its conditions as one line, or nothing unless the slide rule shows them.
 * @param {HTMLElement} root
 */
export function previewText(root) {
  const parts = root.querySelectorAll("[data-preview] [data-slot] > :is(p, button)");
  return [...parts].map((part) => part.textContent).join(", ");
}

/**
 * Return the slide rule's tables for this calculator, if the page has any.
 * @param {HTMLElement} root
 */
function tablesOf(root) {
  const holder = document.querySelector(`[data-slide-rule="${root.getAttribute("name")}"]`);
  if (!(holder instanceof HTMLTemplateElement)) return undefined;
  if (!parsed.has(holder)) parsed.set(holder, JSON.parse(holder.content.textContent ?? ""));
  return parsed.get(holder);
}
