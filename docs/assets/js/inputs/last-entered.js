// Remembers what a visitor last entered on a calculator's own page, and applies the site's own
// links to it.

import { deviceStorage, tabStorage } from "../storage/web-storage.js";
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

  /**
   * Return what was last entered.
   * @returns {Kept | null} The dice are left out, as they belonged to an attack that is over.
   */
  read() {
    const last = deviceStorage.get(this.#key);
    if (!isValidDraft(last)) return null;
    const { origin, changes } = /** @type {Kept} */ (last);
    const rolls = this.#config.rolls ?? [];
    for (const name of rolls) delete origin.texts[name];
    origin.link = new Query(origin.link, this.#config).without(rolls);
    return { origin, changes: changes.filter((c) => "set" in c && !rolls.includes(c.set)) };
  }

  /**
   * Store the inputs, or forget them if `kept` is null.
   * @param {Kept | null} kept
   */
  write(kept) {
    deviceStorage.set(this.#key, kept);
  }

  /**
   * Return what was last entered, changed by the link that was just tapped.
   * @param {string} query
   * @param {Map<string, string>} defaults
   * @returns {Kept | null} Null unless a tap on one of the site's own links has led here.
   */
  amended(query, defaults) {
    const { address, names, action, value, pinned } = tabStorage.get(AMENDMENT) ?? {};
    if (address !== location.pathname + query) return null;
    if (action) {
      return { origin: { texts: {}, link: query, earlier: true }, changes: [{ action, value }] };
    }
    const given = new Map([...defaults, ...new Query(query, this.#config).params]);
    const edits = `${names}`.split(" ").map((set) => ({ set, value: given.get(set) ?? "" }));
    // A visitor who has entered nothing yet starts from the defaults, not from the example.
    /** @type {Kept} */
    const { origin, changes } = this.read() ?? { origin: { texts: {} }, changes: [] };
    origin.pinned = Object.fromEntries(new URLSearchParams(pinned));
    return { origin, changes: [...changes, ...edits] };
  }
}

/**
 * Return whether a value from storage has the shape of a saved draft.
 * @param {any} stored
 */
export function isValidDraft(stored) {
  const { texts, link = "" } = stored?.origin ?? {};
  return (
    texts instanceof Object &&
    [link, ...Object.values(texts)].every((text) => typeof text === "string") &&
    Array.isArray(stored.changes) &&
    stored.changes.every((/** @type {any} */ change) => typeof change?.value === "string")
  );
}
