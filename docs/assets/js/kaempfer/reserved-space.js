// Keeps a calculator's own page from shifting when the saved fighters appear.

import { deviceStorage } from "../storage/web-storage.js";

const key = () => `auswahl.${location.pathname}`;
/** @type {WeakMap<Element, string>} */
const measured = new WeakMap();

/**
 * Return the room that the saved fighters took last time on this page.
 * @param {boolean} forLink A link has chosen none of them, which can take more room or less.
 * @returns {{height?: number, tall?: boolean}}
 */
export function lastSpace(forLink) {
  const { own, link } = deviceStorage.get(key()) ?? {};
  return (forLink ? (link ?? own) : (own ?? link)) ?? {};
}

/**
 * Reserve the height that the saved fighters had last time. They appear above the inputs only once
 * Python runs, and no input may move away under a finger.
 * @param {HTMLElement} calculator
 * @param {boolean} forLink
 */
export function reserveSpace(calculator, forLink) {
  const roster = calculator.querySelector(".kr-roster");
  const { height, tall } = lastSpace(forLink);
  if (!(height && roster instanceof HTMLElement)) return;
  roster.dataset.reserved = "";
  roster.toggleAttribute("data-tall", Boolean(tall));
  // The plain inputs may be taller than the fighters will be. Then their height is the one to keep.
  const room = Math.max(height, roster.getBoundingClientRect().height);
  calculator.style.setProperty("--kr-roster", `${room}px`);
}

/**
 * Give the reserved room up. After a tap on a button, the visitor expects things to move.
 * @param {HTMLElement} calculator
 */
export function releaseSpace(calculator) {
  calculator.style.setProperty("--kr-roster", "0px");
}

/**
 * Store the height that the saved fighters take now, for the next visit.
 * @param {HTMLElement} calculator
 * @param {boolean} forLink
 */
export function rememberSpace(calculator, forLink) {
  const roster = calculator.querySelector(".kr-roster");
  if (!(roster instanceof HTMLElement && calculator.isConnected)) return;
  // Measuring forces a layout, which is too slow for every keystroke.
  const chips = roster.querySelectorAll(".kr-chips--names > *").length;
  const shape = `${chips} ${roster.querySelectorAll(".kr-weapons, [data-starts-open]").length}`;
  if (measured.get(roster) === shape + forLink) return;
  measured.set(roster, shape + forLink);
  if (!chips) {
    releaseSpace(calculator);
    deviceStorage.set(key(), null);
    return;
  }
  roster.style.minHeight = "0";
  let { height } = roster.getBoundingClientRect();
  roster.style.minHeight = "";
  for (const fold of roster.querySelectorAll("details[open]:not([data-starts-open])")) {
    height -= fold.getBoundingClientRect().height;
  }
  const before = deviceStorage.get(key());
  const space = { height, tall: roster.hasAttribute("data-tall") };
  const others = before?.chips === chips ? before : {};
  deviceStorage.set(key(), { ...others, chips, [forLink ? "link" : "own"]: space });
}
