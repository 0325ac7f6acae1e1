// Saved fighters appear above the inputs only when Python has come. Their room is kept free
// meanwhile, so that no input moves away under a finger.

import { device } from "./memory.js";
import { stored } from "./stored.js";

const key = () => `auswahl.${location.pathname}`;
/** @type {WeakMap<Element, number>} */
const measuredLengths = new WeakMap();

/** @param {HTMLElement} calculator */
export function reserveRosterHeight(calculator) {
  const roster = calculator.querySelector(".kr-roster");
  const height = stored.isEmpty ? 0 : device.get(key())?.height;
  if (height && roster instanceof HTMLElement) roster.style.minHeight = `${height}px`;
}

/** @param {HTMLElement} calculator */
export function rememberRosterHeight(calculator) {
  const roster = calculator.querySelector(".kr-roster");
  if (!roster || stored.isEmpty || !calculator.isConnected) return;
  // Measuring forces a layout, which is too dear for every keystroke.
  const length = roster.textContent?.length ?? 0;
  if (measuredLengths.get(roster) === length) return;
  measuredLengths.set(roster, length);
  device.set(key(), { height: roster.getBoundingClientRect().height });
}
