// A calculator's inputs: the last state that Python confirmed, and what has happened since.

import { device, tab } from "../storage/web-storage.js";
import { isSound, LastEntered } from "./last-entered.js";
import { Query } from "./query.js";

/**
 * @typedef {Record<string, string>} Texts
 * @typedef {{texts: Texts, pinned?: Texts, link?: string, earlier?: boolean}} Origin
 * @typedef {{set: string, value: string} | {action: string, value: string}} Change
 * @typedef {{example: Origin, rolls?: string[], panel?: boolean, lasting?: boolean,
 *   parameters?: string[]}
 *   & import("./query.js").LinkRules} Config
 */

export const READINGS = "auslegungen";
// As in ui/memory.py: no parameter, and gone with the next input or with the tab.
const PRIVATE = "~";
const PASSING = /^[!^]/;

export class Draft {
  /** @type {Origin} */
  origin;
  /** @type {Change[]} */
  changes = [];
  /** Those that Python is working on. @type {Change[]} */
  underWay = [];
  /** @type {Config} */
  #config;
  /** By name. Of a form that has only some of its controls, any value is worth naming. */
  #defaults;
  #readings;
  tabKey;
  /** Only a calculator's own page has it. */
  #last;
  /** The inputs came with a link, and have only been looked at. */
  #borrowed = false;
  /** The address, and the visitor's readings at the time that it became the address. */
  #place = { query: "", readings: "" };

  /**
   * @param {HTMLElement} root
   * @param {import("../ui/controls.js").Control[]} controls
   */
  constructor(root, controls) {
    this.#config = JSON.parse(root.dataset.config ?? "{}");
    this.#defaults = new Map(controls.map(({ name, dataset }) => [name, dataset.default ?? ""]));
    for (const name of this.#config.parameters ?? []) this.#defaults.set(name, "");
    this.#readings = new Set(controls.filter((c) => "reading" in c.dataset).map((c) => c.name));
    this.tabKey = `eingaben.${location.pathname}#${root.id}`;
    const lasts = root.hasAttribute("data-standalone") && !this.#config.panel;
    this.#last = lasts ? new LastEntered(this.#config) : null;
    this.origin = this.#config.example;
  }

  /**
   * Takes up what this tab had at this address, else the link, else what was last entered.
   * @param {string} query
   * @returns {boolean} Whether one of the site's own links has amended what was last entered.
   */
  open(query) {
    const here = tab.get(this.tabKey);
    const amended = this.#last?.amended(query, this.#defaults);
    this.#place = placeOf(query);
    this.#borrowed = false;
    if (amended) {
      Object.assign(this, amended);
      return true;
    }
    // Under other readings than it was written with, the address is a link like any other.
    const same = !this.#last || (query && here?.readings === this.#place.readings);
    const resumed = here?.query === query && isSound(here) && same;
    // A link to a panel only makes an offer, so what is entered there outlasts it.
    const outlasting = this.#config.panel && isSound(here) ? here : null;
    const { origin, changes = [] } = resumed
      ? here
      : (outlasting ?? this.#last?.read() ?? { origin: this.#config.example });
    this.origin = origin;
    this.changes = changes;
    this.#borrowed = Boolean(resumed && here.borrowed);
    if (resumed || !new Query(query, this.#config).saysAnything) return false;
    // Whether an odd query is a link is for Python to say, so it gets both.
    this.origin = { texts: origin.texts, link: query };
    this.#borrowed = this.#isLink;
    if (this.#borrowed) this.changes = [];
    return false;
  }

  /** @returns {() => void} Undoes it. */
  reset() {
    const { origin, changes } = this;
    const last = this.#borrowed ? null : this.#last;
    const kept = last?.read() ?? null;
    this.origin = this.#config.example;
    this.changes = [];
    tab.set(this.tabKey, null);
    last?.write(null);
    return () => {
      Object.assign(this, { origin, changes });
      last?.write(kept);
    };
  }

  /**
   * @param {string} query The address under which this tab finds the inputs again.
   * @returns {object} The same for any other tab, which must not carry out this one's buttons.
   */
  save(query) {
    const { origin } = this;
    // A button may be on disk before its answer is here, and a reload must not press it again.
    const changes = this.changes.filter((each) => "set" in each || !this.underWay.includes(each));
    if (query !== this.#place.query) this.#place = placeOf(query);
    const saved = { ...this.#place, origin, changes, borrowed: this.#borrowed };
    tab.set(this.tabKey, saved);
    return { ...saved, changes: changes.filter((each) => "set" in each) };
  }

  /** Makes these inputs the ones that were last entered. */
  keep() {
    this.#borrowed = false;
    const { link, texts } = this.origin;
    const lasting = Object.entries(texts).filter(
      ([name]) => this.#isParameter(name) || !(PASSING.test(name) || this.#defaults.has(name)),
    );
    // A link's readings hold for that link alone, so they are not kept.
    const origin = this.#isLink
      ? { texts: {}, link, earlier: true }
      : { texts: Object.fromEntries(lasting) };
    // A waiting button belongs to this tab, or two tabs would each carry it out.
    this.#last?.write({ origin, changes: this.changes.filter((c) => this.isEdit(c)) });
  }

  /**
   * Stores a reading as Python will once it runs. See `State.set`.
   * @param {Change} change
   * @returns {boolean} Whether the visitor's own readings have changed.
   */
  keepReading(change) {
    if (!(this.#last && "set" in change && this.#readings.has(change.set))) return false;
    const { pinned, earlier } = this.origin;
    if (!change.value && ((this.#isLink && !earlier) || pinned?.[change.set])) return false;
    const text = change.value || this.#defaults.get(change.set);
    this.storeReadings({ ...device.get(READINGS), [change.set]: text });
    return true;
  }

  /** @param {Texts} readings */
  storeReadings(readings) {
    device.set(READINGS, readings);
    // The inputs now depend on these, so the old address must not lead back to them.
    if (placeOf("").readings !== this.#place.readings) this.#place.readings = "";
  }

  /** @param {Change} change */
  isEdit(change) {
    return "set" in change && this.#isParameter(change.set) && !this.#readings.has(change.set);
  }

  /** @param {Change[]} sent */
  dropActions(sent) {
    this.changes = this.changes.filter((change) => "set" in change || !sent.includes(change));
  }

  /** The inputs as far as they can be told without Python. */
  texts() {
    const given = this.#query.params.filter(([name, text]) => text && this.#isParameter(name));
    const known = this.#withReadings(this.#isLink ? new Map(given.reverse()) : null);
    for (const change of this.changes) if ("set" in change) known.set(change.set, change.value);
    return known;
  }

  /**
   * The inputs before the changes, or null if only Python can tell them for certain.
   * @param {(params: [string, string][]) => Map<string, string> | null} openLink
   */
  start(openLink) {
    if (this.origin.link === undefined) return this.#withReadings(null);
    const params = this.#query.besideVersion;
    const texts = params && openLink(params);
    return texts && this.#withReadings(texts);
  }

  /**
   * A query for these inputs, until Python has written the proper one.
   * @param {Map<string, string> | null} previewed The slide rule's parameters, if it has any.
   */
  provisionalQuery(previewed) {
    const { link, earlier } = this.origin;
    // Written anew, a damaged link would pass for a sound one.
    if (link && this.#isLink && !earlier && !previewed && !this.changes.length) return link;
    // Which dice an input has ended is for Python to say. An embedded example keeps them.
    const rolls = this.changes.length ? this.#config.rolls : [];
    const differing = [...this.texts()].filter(
      ([name, text]) => this.#isParameter(name) && text.trim() && text !== this.#defaults.get(name),
    );
    const params = [...(previewed ?? differing)].filter(([name]) => !rolls?.includes(name));
    return `?${new URLSearchParams([...params, ["v", String(this.#config.version)]])}`;
  }

  /** @param {Map<string, string> | null} ofLink */
  #withReadings(ofLink) {
    const { texts, pinned, earlier } = this.origin;
    if (ofLink && !earlier) return ofLink;
    const known = ofLink ?? new Map(Object.entries({ ...texts, ...pinned }));
    const own = device.get(READINGS);
    for (const name of this.#readings) known.set(name, `${pinned?.[name] ?? own?.[name] ?? ""}`);
    return known;
  }

  /** An input would start from wrong values. */
  get isMangledLink() {
    return this.#query.isMangled;
  }

  /** The controls on the built page are those of the example, and these inputs may need others. */
  get needsOtherControls() {
    return Boolean(this.#config.parameters) && !this.isExample;
  }

  get isExample() {
    return this.origin === this.#config.example && !this.changes.length;
  }

  get #query() {
    return new Query(this.origin.link, this.#config);
  }

  get #isLink() {
    return this.#query.isLink((name) => this.#isParameter(name));
  }

  /** @param {string} name */
  #isParameter(name) {
    return this.#defaults.has(name) && !name.startsWith(PRIVATE);
  }
}

/** @param {string} query */
function placeOf(query) {
  return { query, readings: JSON.stringify(device.get(READINGS)) };
}
