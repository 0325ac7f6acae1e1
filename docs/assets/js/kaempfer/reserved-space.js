// Keeps a calculator's own page from shifting when the saved fighters appear.

import { deviceStorage } from "../storage/web-storage.js";

const key = () => `auswahl.${location.pathname}`;
/** @type {WeakMap<Element, number>} */
const measuredParts = new WeakMap();

/**
 * Reserve the height that the saved fighters had last time. They appear above the inputs only once
 * Python runs, and no input may move away under a finger.
 * @param {HTMLElement} calculator
 */
export function reserveSpace(calculator) {
  const roster = calculator.querySelector(".kr-roster");
  const { height, tall } = deviceStorage.get(key()) ?? {};
  if (height && roster instanceof HTMLElement) {
    roster.style.minHeight = `${height}px`;
    roster.dataset.reserved = "";
    roster.toggleAttribute("data-tall", Boolean(tall));
  }
}

/**
 * Store the height that the saved fighters take now, for the next visit.
 * @param {HTMLElement} calculator
 */
export function rememberSpace(calculator) {
  const roster = calculator.querySelector(".kr-roster");
  if (!roster || !calculator.isConnected) return;
  // Measuring forces a layout, which is too slow for every keystroke.
  const parts = roster.querySelectorAll(".kr-chips--names > *, [data-starts-open]").length;
  if (measuredParts.get(roster) === parts) return;
  measuredParts.set(roster, parts);
  let { height } = roster.getBoundingClientRect();
  for (const fold of roster.querySelectorAll("details[open]:not([data-starts-open])")) {
    height -= fold.getBoundingClientRect().height;
  }
  deviceStorage.set(key(), parts ? { height, tall: roster.hasAttribute("data-tall") } : null);
}
