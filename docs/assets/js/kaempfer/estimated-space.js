// Estimates the room that the saved fighters' chips will take on a page that has not drawn them
// yet. All heights are in rem.

import { deviceStorage } from "../storage/web-storage.js";

/**
 * `tall` says that the chips leave a phone's first screen little room for anything else.
 * @typedef {{height?: number, tall?: boolean}} Space
 *
 * A picker is the set of chips for one role.
 * @typedef {object} Picker
 * @property {string} kind The name under which Python's `rows_by_picker` counts its rows.
 * @property {number} frame The height of all that surrounds its chips.
 * @property {number} [unfolded] That height with a single row of chips, if the values then unfold.
 */

const ESTIMATES = "auswahl";
const ROW_HEIGHT = 2.4;
const ROWS_WHEN_TALL = 4;

const REKA_SIDE = { kind: "reka", frame: 4.7 };
const REKA_WITH_WEAPONS = { kind: "reka", frame: 2.8 };
/** @type {Record<string, Picker[]>} */
const PICKERS_BY_PAGE = {
  treffer: [
    { kind: "attacks", frame: 1.7, unfolded: 7.2 },
    { kind: "taladas", frame: 1.7, unfolded: 5.2 },
  ],
  schlagabtausch: [REKA_SIDE, REKA_SIDE],
  kw: [{ kind: "skills", frame: 1.4 }],
  werte: [REKA_WITH_WEAPONS],
  duell: [REKA_WITH_WEAPONS, REKA_WITH_WEAPONS],
  vergleich: [REKA_WITH_WEAPONS, REKA_WITH_WEAPONS],
  reihenfolge: [{ kind: "taladas", frame: 1.4 }],
  "reihenfolge-reka": [{ kind: "reka", frame: 1.4 }],
};

/**
 * Store an estimate for each calculator's page. They are worked out now and not on arrival, so that
 * the scripts before a page's first paint stay small.
 * @param {Record<string, number>} rowsByKind How many rows of chips each kind of picker has.
 */
export function storeEstimates(rowsByKind) {
  const estimates = Object.entries(PICKERS_BY_PAGE).map(([page, pickers]) => {
    let height = 0;
    let tall = false;
    for (const { kind, frame, unfolded = frame } of pickers) {
      const rows = rowsByKind[kind];
      if (rows) height += rows * ROW_HEIGHT + (rows > 1 ? frame : unfolded);
      tall ||= rows >= ROWS_WHEN_TALL;
    }
    return [page, { height, tall }];
  });
  deviceStorage.set(ESTIMATES, Object.fromEntries(estimates));
}

/**
 * Return the stored estimate for this page.
 * @returns {Space}
 */
export function estimatedSpace() {
  const system = location.search.includes("system=reka") ? "-reka" : "";
  return deviceStorage.get(ESTIMATES)?.[location.pathname.split("/").at(-2) + system] ?? {};
}
