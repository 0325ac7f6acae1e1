// Keeps a calculator's own page from shifting when the saved fighters appear.

import { deviceStorage } from "../storage/web-storage.js";

const ESTIMATES = "auswahl";
const key = () => `auswahl.${location.pathname}`;
/** @type {WeakMap<Element, string>} */
const measured = new WeakMap();

// All heights are in rem.
const ROW = 2.4;
/**
 * Each calculator's pickers: the kind, the height that it has besides its chips, and that height
 * where a single row of chips leaves the values unfolded.
 * @type {Record<string, [string, number, number?][]>}
 */
const PICKERS = {
  treffer: [
    ["attacks", 1.7, 7.2],
    ["taladas", 1.7, 5.2],
  ],
  schlagabtausch: [
    ["reka", 4.7],
    ["reka", 4.7],
  ],
  kw: [["skills", 1.4]],
  werte: [["reka", 2.8]],
  duell: [
    ["reka", 2.8],
    ["reka", 2.8],
  ],
  vergleich: [
    ["reka", 2.8],
    ["reka", 2.8],
  ],
  reihenfolge: [["taladas", 1.4]],
  "reihenfolge-reka": [["reka", 1.4]],
};

/**
 * Store the room that each calculator's pickers need if no fighter is chosen. It is worked out
 * here and now, so that the scripts before a page's first paint stay small.
 * @param {Record<string, number>} rowsOf How many rows each kind of picker has.
 */
export function noteChipRows(rowsOf) {
  const estimates = Object.entries(PICKERS).map(([name, pickers]) => {
    let [height, tall] = [0, false];
    for (const [kind, folded, unfolded = folded] of pickers) {
      const rows = rowsOf[kind];
      if (rows) height += rows * ROW + (rows > 1 ? folded : unfolded);
      tall ||= rows > 3;
    }
    return [name, { height, tall }];
  });
  deviceStorage.set(ESTIMATES, Object.fromEntries(estimates));
}

/** Return the stored estimate for this page. */
function estimate() {
  const system = location.search.includes("system=reka") ? "-reka" : "";
  return deviceStorage.get(ESTIMATES)?.[location.pathname.split("/").at(-2) + system] ?? {};
}

/**
 * Return the room that the saved fighters took last time on this page, or an estimate if they have
 * become more or fewer since.
 * @param {boolean} forLink A link has chosen none of them, which can take more room or less.
 * @returns {{height?: number, tall?: boolean}}
 */
export function expectedSpace(forLink) {
  const last = deviceStorage.get(key());
  const estimated = estimate();
  return (
    (last && last.estimate === estimated.height && last[forLink ? "link" : "own"]) || estimated
  );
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
  const shape = `${chips} ${roster.querySelectorAll(".kr-weapons, [data-starts-open]").length}`;
  if (measured.get(roster) === shape + forLink) return;
  measured.set(roster, shape + forLink);
  if (!chips) return void deviceStorage.set(key(), null);
  roster.style.minHeight = "0";
  let { height } = roster.getBoundingClientRect();
  roster.style.minHeight = "";
  for (const fold of roster.querySelectorAll("details[open]:not([data-starts-open])")) {
    height -= fold.getBoundingClientRect().height;
  }
  const [before, expected] = [deviceStorage.get(key()), estimate().height];
  const space = { height: inRem(height), tall: roster.hasAttribute("data-tall") };
  const others = before?.estimate === expected ? before : {};
  deviceStorage.set(key(), { ...others, estimate: expected, [forLink ? "link" : "own"]: space });
}
