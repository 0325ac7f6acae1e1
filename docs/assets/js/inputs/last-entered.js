// What a visitor last entered on a calculator's own page, and how the site's own links amend it.

import { device, tab } from "../storage/web-storage.js";
import { Query } from "./query.js";

/**
 * @typedef {import("./draft.js").Change} Change
 * @typedef {{origin: import("./draft.js").Origin, changes: Change[]}} Kept
 */

export const AMENDMENT = "ergaenzung";

export class LastEntered {
  #key = `zuletzt.${location.pathname}`;
  #config;

  /** @param {import("./draft.js").Config} config */
  constructor(config) {
    this.#config = config;
  }

  /** @returns {Kept | null} Without its dice, which belonged to an attack that is over. */
  read() {
    const last = device.get(this.#key);
    if (!isSound(last)) return null;
    const { origin, changes } = /** @type {Kept} */ (last);
    const rolls = this.#config.rolls ?? [];
    for (const name of rolls) delete origin.texts[name];
    const { params } = new Query(origin.link, this.#config);
    const others = params.filter(([name]) => !rolls.includes(name));
    if (others.length < params.length) origin.link = `?${new URLSearchParams(others)}`;
    return { origin, changes: changes.filter((c) => "set" in c && !rolls.includes(c.set)) };
  }

  /** @param {Kept | null} kept */
  write(kept) {
    device.set(this.#key, kept);
  }

  /**
   * @param {string} query
   * @param {Map<string, string>} defaults
   * @returns {Kept | null} Null unless a tap on one of the site's own links has led here.
   */
  amended(query, defaults) {
    const { address, names, action, value } = tab.get(AMENDMENT) ?? {};
    if (address !== location.pathname + query) return null;
    if (action) {
      return { origin: { texts: {}, link: query, earlier: true }, changes: [{ action, value }] };
    }
    const given = new Map([...defaults, ...new Query(query, this.#config).params]);
    const edits = `${names}`.split(" ").map((set) => ({ set, value: given.get(set) ?? "" }));
    // The example is nobody's, so a newcomer starts from the defaults.
    const { origin, changes } = this.read() ?? { origin: { texts: {} }, changes: [] };
    return { origin, changes: [...changes, ...edits] };
  }
}

/** @param {any} stored */
export function isSound(stored) {
  const { texts, link = "" } = stored?.origin ?? {};
  return (
    texts instanceof Object &&
    [link, ...Object.values(texts)].every((text) => typeof text === "string") &&
    Array.isArray(stored.changes) &&
    stored.changes.every((/** @type {any} */ change) => typeof change?.value === "string")
  );
}
