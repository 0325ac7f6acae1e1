// Holds a calculator's inputs: the last state that Python confirmed, and what has happened since.
// This is all that the first paint needs. edited-draft.js adds changing and saving them.

import { deviceStorage, READINGS, tabStorage } from "../storage/web-storage.js";
import { isValidDraft, LastEntered } from "./last-entered.js";
import { Query } from "./query.js";

/**
 * @typedef {Record<string, string>} Texts
 * @typedef {{texts: Texts, pinned?: Texts, link?: string, earlier?: boolean}} Origin
 * @typedef {{set: string, value: string} | {action: string, value: string}} Change
 * @typedef {{example: Origin, rolls?: string[], proposals?: string[], panel?: boolean,
 *   lasting?: boolean, parameters?: string[]} & import("./query.js").LinkRules} Config
 */

// As in Python's form memory, a name that starts with ~ is no parameter.
const PRIVATE = "~";
export const PREFERENCES = "vorlieben";

/** One calculator's inputs, whether or not Python has seen them yet. */
export class Draft {
  /**
   * The inputs before the changes: texts that Python has confirmed, a link, or the example.
   * @type {Origin}
   */
  origin;
  /** The inputs and button presses that Python has not confirmed yet. @type {Change[]} */
  changes = [];
  /** @type {Config} */
  config;
  /**
   * Each field's default, by name. Where the form shows only some of the parameters, the others
   * count as empty, so that any value of theirs goes into a link.
   */
  defaults;
  readings;
  /** The controls whose text the device remembers, whatever link is opened. */
  preferred;
  tabKey;
  /** This is null except on a calculator's own page. */
  lastEntered;
  /** Whether the inputs came with a link and have not been edited. */
  onlyViewed = false;
  /**
   * The Vorschläge that a link has set. Like its readings, they do not outlast it.
   * @type {string[]}
   */
  linksProposals = [];
  /** The address, and the visitor's readings at the time that it became the address. */
  place = { query: "", readings: "" };

  /**
   * Begin with the example that the element's configuration holds.
   * @param {HTMLElement} root
   * @param {import("../ui/controls.js").Control[]} controls
   */
  constructor(root, controls) {
    this.config = JSON.parse(root.dataset.config ?? "{}");
    this.defaults = new Map(controls.map(({ name, dataset }) => [name, dataset.default ?? ""]));
    for (const name of this.config.parameters ?? []) this.defaults.set(name, "");
    this.readings = new Set(controls.filter((c) => "reading" in c.dataset).map((c) => c.name));
    this.preferred = controls.filter((control) => "preference" in control.dataset);
    this.tabKey = `eingaben.${location.pathname}#${root.id}`;
    const hasOwnPage = root.hasAttribute("data-standalone") && !this.config.panel;
    this.lastEntered = hasOwnPage ? new LastEntered(this.config) : null;
    this.origin = this.config.example;
  }

  /**
   * Load what this tab had at this address, or else the link, or else what was last entered.
   * @param {string} query
   * @returns {boolean} Whether one of the site's own links has amended what was last entered.
   */
  open(query) {
    const here = tabStorage.get(this.tabKey);
    const amended = this.lastEntered?.amended(query, this.defaults);
    this.place = placeOf(query);
    this.onlyViewed = false;
    this.linksProposals = [];
    if (amended) {
      Object.assign(this, amended);
      return true;
    }
    // Under other readings than it was written with, the address is a link like any other.
    const same = !this.lastEntered || (query && here?.readings === this.place.readings);
    const resumed = here?.query === query && isValidDraft(here) && same;
    // A link to a panel only makes an offer, so what is entered there outlasts it.
    const outlasting = this.config.panel && isValidDraft(here) ? here : null;
    const { origin, changes = [] } = resumed
      ? here
      : (outlasting ?? this.lastEntered?.read() ?? { origin: this.config.example });
    this.origin = origin;
    this.changes = changes;
    this.onlyViewed = Boolean(resumed && here.borrowed);
    if (resumed) this.linksProposals = here.proposals ?? [];
    if (resumed || !new Query(query, this.config).hasContent) return false;
    // Whether an odd query is a link is for Python to say, so it gets both.
    this.origin = { texts: origin.texts, link: query };
    this.onlyViewed = this.isLink;
    if (!this.onlyViewed) return false;
    this.changes = [];
    // All of them count as the link's, as one may move to the other fighter when roles swap.
    const { proposals = [] } = this.config;
    if (this.query.params.some(([name]) => proposals.includes(name))) {
      this.linksProposals = proposals;
    }
    return false;
  }

  /** Return the inputs, as far as they can be told without Python. */
  texts() {
    const given = this.query.params.filter(([name, text]) => text && this.isParameter(name));
    const known = this.#withReadings(this.isLink ? new Map(given.reverse()) : null);
    for (const change of this.changes) if ("set" in change) known.set(change.set, change.value);
    for (const { name, value, dataset } of this.preferred) {
      const isImplied = dataset.impliedBy?.split(" ").some((field) => known.get(field));
      if (this.changes.some((change) => "set" in change && change.set === name)) continue;
      known.set(name, isImplied ? value : (known.get(name) ?? this.preferences[name] ?? ""));
    }
    return known;
  }

  /**
   * Return the inputs before the changes, or null if only Python can tell them for certain.
   * @param {(params: [string, string][], own: Texts | null) => Map<string, string> | null} openLink
   */
  textsBeforeChanges(openLink) {
    if (this.origin.link === undefined) return this.#withReadings(null);
    const params = this.query.withoutVersion;
    const texts = params && openLink(params, deviceStorage.get(READINGS));
    return texts && this.#withReadings(texts);
  }

  /**
   * Return the origin's texts with the readings that apply: a new link's own, or else the pinned
   * and the visitor's.
   * @param {Map<string, string> | null} ofLink
   */
  #withReadings(ofLink) {
    const { texts, pinned, earlier } = this.origin;
    if (ofLink && !earlier) return ofLink;
    const known = ofLink ?? new Map(Object.entries({ ...texts, ...pinned }));
    const own = deviceStorage.get(READINGS);
    for (const name of this.readings) known.set(name, `${pinned?.[name] ?? own?.[name] ?? ""}`);
    return known;
  }

  /** Tell whether any reading in force differs from the visitor's own. */
  get hasForeignReadings() {
    const [texts, own] = [this.texts(), deviceStorage.get(READINGS)];
    return [...this.readings].some((name) => {
      const usual = this.defaults.get(name);
      return (texts.get(name) || usual) !== (own?.[name] ?? usual);
    });
  }

  /** Return what the device remembers for this calculator's controls, by name. */
  get preferences() {
    const stored = deviceStorage.get(PREFERENCES);
    return Object.fromEntries(this.preferred.map(({ name }) => [name, `${stored?.[name] ?? ""}`]));
  }

  /** Tell whether the inputs start from a query, which only Python can read for certain. */
  get hasLink() {
    return this.origin.link !== undefined;
  }

  get query() {
    return new Query(this.origin.link, this.config);
  }

  get isLink() {
    return this.query.isLink((name) => this.isParameter(name));
  }

  /**
   * Return whether a field with this name belongs in a link.
   * @param {string} name
   */
  isParameter(name) {
    return this.defaults.has(name) && !name.startsWith(PRIVATE);
  }
}

/**
 * Return a query together with the visitor's readings as they are now.
 * @param {string} query
 */
export function placeOf(query) {
  return { query, readings: JSON.stringify(deviceStorage.get(READINGS)) };
}
