// A calculator's inputs: the last state that Python confirmed, and what has happened since.

import { device, tab } from "./memory.js";

/**
 * @typedef {Record<string, string>} Texts
 * @typedef {{texts: Texts, pinned?: Texts, link?: string, earlier?: boolean}} Origin
 * @typedef {{set: string, value: string} | {action: string, value: string}} Change
 * @typedef {{example: Origin, version: number, ignored?: string, longestLink?: number,
 *   panel?: boolean}} Config
 */

export const READINGS = "auslegungen";
// As in widgets/kit/memory.py: no parameter, and gone with the next input.
const PRIVATE = "~";
const FLEETING = "!";

export class Draft {
  /** @type {Origin} */
  origin;
  /** @type {Change[]} */
  changes = [];
  #config;
  #names;
  #tabKey;
  #deviceKey;
  /** The address, and the visitor's readings at the time that it became the address. */
  #place = { query: "", readings: "" };

  /**
   * @param {Config} config
   * @param {{id: string, standalone: boolean, names: Set<string>}} form
   */
  constructor(config, { id, standalone, names }) {
    this.#config = config;
    this.#names = new Set([...names].filter((name) => !name.startsWith(PRIVATE)));
    this.#tabKey = `eingaben.${location.pathname}#${id}`;
    this.#deviceKey = standalone && !config.panel ? `zuletzt.${location.pathname}` : null;
    this.origin = config.example;
  }

  /**
   * Takes up what this tab had at this address, else the link, else what was last entered.
   * @param {string} query
   */
  open(query) {
    const here = tab.get(this.#tabKey);
    this.#place = placeOf(query);
    // Under other readings than it was written with, the address is a link like any other.
    const same = !this.#deviceKey || (query && here?.readings === this.#place.readings);
    const resumed = here?.query === query && isSound(here) && same;
    const last = this.#deviceKey && device.get(this.#deviceKey);
    const usual = isSound(last) ? last : { origin: this.#config.example, changes: [] };
    const { origin, changes } = resumed ? here : usual;
    this.origin = origin;
    this.changes = changes;
    if (resumed || !this.#saysAnything(query)) return;
    // Whether an odd query is a link is for Python to say, so it gets both.
    this.origin = { texts: origin.texts, link: query };
    if (this.#isLink) this.changes = [];
  }

  reset() {
    this.origin = this.#config.example;
    this.changes = [];
    tab.set(this.#tabKey, null);
    if (this.#deviceKey) device.set(this.#deviceKey, null);
  }

  /** @param {string} query The address under which this tab finds the inputs again. */
  save(query) {
    const { origin, changes } = this;
    if (query !== this.#place.query) this.#place = placeOf(query);
    tab.set(this.#tabKey, { ...this.#place, origin, changes });
    if (!this.#deviceKey) return;
    // A link's readings hold for that link alone, so they are not kept.
    const lasting = Object.entries(origin.texts).filter(([name]) => !name.startsWith(FLEETING));
    const kept = this.#isLink
      ? { texts: {}, link: origin.link, earlier: true }
      : { texts: Object.fromEntries(lasting) };
    // A waiting button belongs to this tab, or two tabs would each carry it out.
    device.set(this.#deviceKey, { origin: kept, changes: changes.filter((c) => "set" in c) });
  }

  /** @param {Change[]} sent */
  dropActions(sent) {
    this.changes = this.changes.filter((change) => "set" in change || !sent.includes(change));
  }

  /** The inputs as far as they can be told without Python. */
  texts() {
    const { texts, pinned } = this.origin;
    const own = this.#deviceKey ? device.get(READINGS) : null;
    const known = this.#isLink
      ? this.#linkTexts()
      : new Map(Object.entries({ ...texts, ...own, ...pinned }));
    for (const change of this.changes) if ("set" in change) known.set(change.set, change.value);
    return known;
  }

  /**
   * A query for these inputs, until Python has written the proper one.
   * @param {Map<string, string | undefined>} defaults
   */
  provisionalQuery(defaults) {
    const differing = [...this.texts()].filter(
      ([name, text]) => this.#names.has(name) && text.trim() && text !== defaults.get(name),
    );
    return `?${new URLSearchParams([...differing, ["v", String(this.#config.version)]])}`;
  }

  get #isLink() {
    const link = this.origin.link ?? "";
    return (
      this.#overlong(link) || this.#params(link).some(([n]) => n === "v" || this.#names.has(n))
    );
  }

  #linkTexts() {
    const params = this.#params(this.origin.link ?? "");
    return new Map(params.filter(([name, text]) => text && this.#names.has(name)).reverse());
  }

  /** @param {string} query */
  #saysAnything(query) {
    const ignored = new RegExp(`^(?:${this.#config.ignored})$`);
    return this.#overlong(query) || this.#params(query).some(([name]) => !ignored.test(name));
  }

  /** @param {string} query */
  #overlong(query) {
    return query.length > (this.#config.longestLink ?? 0);
  }

  /**
   * @param {string} query
   * @returns {[string, string][]}
   */
  #params(query) {
    if (this.#overlong(query)) return [];
    return [...new URLSearchParams(query)].map(([name, text]) => [name.trim().toLowerCase(), text]);
  }
}

/** @param {string} query */
function placeOf(query) {
  return { query, readings: JSON.stringify(device.get(READINGS)) };
}

/** @param {any} stored */
function isSound(stored) {
  const texts = stored?.origin?.texts;
  return (
    texts instanceof Object &&
    Object.values(texts).every((text) => typeof text === "string") &&
    Array.isArray(stored.changes) &&
    stored.changes.every((/** @type {any} */ change) => typeof change?.value === "string")
  );
}
