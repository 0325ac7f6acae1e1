// What scripts change about the room on a calculator's own page.

import { device } from "../storage/web-storage.js";

const key = () => `auswahl.${location.pathname}`;
/** @type {WeakMap<Element, number>} */
const measuredParts = new WeakMap();

/**
 * Saved fighters appear above the inputs only when Python has come. Their room is kept free
 * meanwhile, so that no input moves away under a finger. The look-up table is folded away.
 * @param {HTMLElement} calculator
 */
export function makeRoom(calculator) {
  const roster = calculator.querySelector(".kr-roster");
  const { height, tall } = device.get(key()) ?? {};
  if (height && roster instanceof HTMLElement) {
    roster.style.minHeight = `${height}px`;
    roster.dataset.reserved = "";
    roster.toggleAttribute("data-tall", Boolean(tall));
  }
  if (location.hash !== "#tabelle") document.querySelector(".kr-lookup")?.removeAttribute("open");
}

/** @param {HTMLElement} calculator */
export function rememberRoom(calculator) {
  const roster = calculator.querySelector(".kr-roster");
  if (!roster || !calculator.isConnected) return;
  // Measuring forces a layout, which is too dear for every keystroke.
  const parts = roster.querySelectorAll(".kr-chips--names > *, [data-starts-open]").length;
  if (measuredParts.get(roster) === parts) return;
  measuredParts.set(roster, parts);
  let { height } = roster.getBoundingClientRect();
  for (const fold of roster.querySelectorAll("details[open]:not([data-starts-open])")) {
    height -= fold.getBoundingClientRect().height;
  }
  device.set(key(), parts ? { height, tall: roster.hasAttribute("data-tall") } : null);
}
