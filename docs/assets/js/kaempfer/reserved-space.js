// Keeps a calculator's own page from shifting when the saved fighters appear.

import { deviceStorage } from "../storage/web-storage.js";
import { estimatedSpace } from "./estimated-space.js";

const key = () => `auswahl.${location.pathname}`;
/** What each roster held when it was last measured. @type {WeakMap<Element, string>} */
const measuredContents = new WeakMap();

/**
 * Return the room in rem that the saved fighters took last time on this page, or an estimate if
 * they have become more or fewer since.
 * @param {boolean} forLink A link has chosen none of them, which can take more room or less.
 * @returns {import("./estimated-space.js").Space}
 */
export function expectedSpace(forLink) {
  const last = deviceStorage.get(key());
  const estimate = estimatedSpace();
  const stillHolds = last && last.estimate === estimate.height;
  return (stillHolds && last[forLink ? "link" : "own"]) || estimate;
}

/** @param {number} pixels */
const inRem = (pixels) => pixels / parseFloat(getComputedStyle(document.documentElement).fontSize);

/**
 * Reserve the height that the saved fighters will have. They appear above the inputs only once
 * Python runs, and no input may move away under a finger.
 * @param {HTMLElement} calculator
 * @param {boolean} forLink
 */
export function reserveSpace(calculator, forLink) {
  const roster = calculator.querySelector(".kr-roster");
  const { height, tall } = expectedSpace(forLink);
  if (!(height && roster instanceof HTMLElement)) return;
  roster.dataset.reserved = "";
  roster.toggleAttribute("data-tall", Boolean(tall));
  // The plain inputs may be taller than the fighters will be. Then their height is the one to keep.
  const room = Math.max(height, inRem(roster.getBoundingClientRect().height));
  calculator.style.setProperty("--kr-roster", `${room}rem`);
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
  const extras = roster.querySelectorAll(".kr-weapons, [data-starts-open]").length;
  const contents = `${chips} ${extras} ${forLink}`;
  if (measuredContents.get(roster) === contents) return;
  measuredContents.set(roster, contents);
  if (!chips) {
    deviceStorage.set(key(), null);
    return;
  }
  // The reserved room must not count.
  roster.style.minHeight = "0";
  let { height } = roster.getBoundingClientRect();
  roster.style.minHeight = "";
  for (const fold of roster.querySelectorAll("details[open]:not([data-starts-open])")) {
    height -= fold.getBoundingClientRect().height;
  }
  const space = { height: inRem(height), tall: roster.hasAttribute("data-tall") };
  // The estimate is kept beside the heights, since another one shows that they are outdated.
  const estimate = estimatedSpace().height;
  const last = deviceStorage.get(key());
  const kept = last?.estimate === estimate ? last : {};
  deviceStorage.set(key(), { ...kept, estimate, [forLink ? "link" : "own"]: space });
}
