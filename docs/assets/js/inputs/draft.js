// Holds a calculator's inputs: the last state that Python confirmed, and what has happened since.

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

// As in Python's form memory, a name that starts with ~ is no parameter. One with ! lasts until the
// next input, and one with ^ as long as the tab.
const PRIVATE = "~";
const TEMPORARY = /^[!^]/;
const PREFERENCES = "vorlieben";

/** One calculator's inputs, whether or not Python has seen them yet. */
export class Draft {
  /**
   * The inputs before the changes: texts that Python has confirmed, a link, or the example.
   * @type {Origin}
   */
  origin;
  /** The inputs and button presses that Python has not confirmed yet. @type {Change[]} */
  changes = [];
  /** The changes that Python is working on. @type {Change[]} */
  inFlight = [];
  /** @type {Config} */
  #config;
  /**
   * Each field's default, by name. Where the form shows only some of the parameters, the others
   * count as empty, so that any value of theirs goes into a link.
   */
  #defaults;
  #readings;
  /** The controls whose text the device remembers, whatever link is opened. */
  #preferred;
  tabKey;
  /** This is null except on a calculator's own page. */
  #lastEntered;
  /** Whether the inputs came with a link and have not been edited. */
  #onlyViewed = false;
  /**
   * The Vorschläge that a link has set. Like its readings, they do not outlast it.
   * @type {string[]}
   */
  #linksProposals = [];
  /** The address, and the visitor's readings at the time that it became the address. */
  #place = { query: "", readings: "" };

  /**
   * Begin with the example that the element's configuration holds.
   * @param {HTMLElement} root
   * @param {import("../ui/controls.js").Control[]} controls
   */
  constructor(root, controls) {
    this.#config = JSON.parse(root.dataset.config ?? "{}");
    this.#defaults = new Map(controls.map(({ name, dataset }) => [name, dataset.default ?? ""]));
    for (const name of this.#config.parameters ?? []) this.#defaults.set(name, "");
    this.#readings = new Set(controls.filter((c) => "reading" in c.dataset).map((c) => c.name));
    this.#preferred = controls.filter((control) => "preference" in control.dataset);
    this.tabKey = `eingaben.${location.pathname}#${root.id}`;
    const hasOwnPage = root.hasAttribute("data-standalone") && !this.#config.panel;
    this.#lastEntered = hasOwnPage ? new LastEntered(this.#config) : null;
    this.origin = this.#config.example;
  }

  /**
   * Load what this tab had at this address, or else the link, or else what was last entered.
   * @param {string} query
   * @returns {boolean} Whether one of the site's own links has amended what was last entered.
   */
  open(query) {
    const here = tabStorage.get(this.tabKey);
    const amended = this.#lastEntered?.amended(query, this.#defaults);
    this.#place = placeOf(query);
    this.#onlyViewed = false;
    this.#linksProposals = [];
    if (amended) {
      Object.assign(this, amended);
      return true;
    }
    // Under other readings than it was written with, the address is a link like any other.
    const same = !this.#lastEntered || (query && here?.readings === this.#place.readings);
    const resumed = here?.query === query && isValidDraft(here) && same;
    // A link to a panel only makes an offer, so what is entered there outlasts it.
    const outlasting = this.#config.panel && isValidDraft(here) ? here : null;
    const { origin, changes = [] } = resumed
      ? here
      : (outlasting ?? this.#lastEntered?.read() ?? { origin: this.#config.example });
    this.origin = origin;
    this.changes = changes;
    this.#onlyViewed = Boolean(resumed && here.borrowed);
    if (resumed) this.#linksProposals = here.proposals ?? [];
    if (resumed || !new Query(query, this.#config).hasContent) return false;
    // Whether an odd query is a link is for Python to say, so it gets both.
    this.origin = { texts: origin.texts, link: query };
    this.#onlyViewed = this.#isLink;
    if (!this.#onlyViewed) return false;
    this.changes = [];
    // All of them count as the link's, as one may move to the other fighter when roles swap.
    const { proposals = [] } = this.#config;
    if (this.#query.params.some(([name]) => proposals.includes(name))) {
      this.#linksProposals = proposals;
    }
    return false;
  }

  /**
   * Record an input or a button press.
   * @param {Change} change
   */
  add(change) {
    this.changes.push(change);
    if (!("set" in change)) return;
    this.#linksProposals = this.#linksProposals.filter((name) => name !== change.set);
    if (this.#preferred.some(({ name }) => name === change.set)) {
      deviceStorage.set(PREFERENCES, {
        ...deviceStorage.get(PREFERENCES),
        [change.set]: change.value,
      });
    }
  }

  /**
   * Go back to the example, and forget what was entered.
   * @returns {() => void} A function that undoes the reset.
   */
  reset() {
    const { origin, changes } = this;
    const last = this.#onlyViewed ? null : this.#lastEntered;
    const kept = last?.read() ?? null;
    this.origin = this.#config.example;
    this.changes = [];
    tabStorage.set(this.tabKey, null);
    last?.write(null);
    return () => {
      Object.assign(this, { origin, changes });
      last?.write(kept);
    };
  }

  /**
   * Store the draft for this tab, so that it survives a reload.
   * @param {string} query The address under which this tab finds the inputs again.
   * @returns {object} The saved draft without button presses, which no other tab may repeat.
   */
  save(query) {
    const { origin } = this;
    // A button may be on disk before its answer is here, and a reload must not press it again.
    const changes = this.changes.filter((each) => "set" in each || !this.inFlight.includes(each));
    if (query !== this.#place.query) this.#place = placeOf(query);
    const saved = {
      ...this.#place,
      origin,
      changes,
      borrowed: this.#onlyViewed,
      proposals: this.#linksProposals,
    };
    tabStorage.set(this.tabKey, saved);
    return { ...saved, changes: changes.filter((each) => "set" in each) };
  }

  /** Make these inputs the ones that the calculator opens with next time. */
  saveAsLastEntered() {
    this.#onlyViewed = false;
    const { texts } = this.origin;
    const link = this.#query.without(this.#linksProposals);
    const lasting = Object.entries(texts).filter(([name]) =>
      this.#defaults.has(name)
        ? this.#isParameter(name) && !this.#linksProposals.includes(name)
        : !TEMPORARY.test(name),
    );
    // A link's readings hold for that link alone, so they are not kept.
    const origin = this.#isLink
      ? { texts: {}, link, earlier: true }
      : { texts: Object.fromEntries(lasting) };
    // A waiting button belongs to this tab, or two tabs would each carry it out.
    this.#lastEntered?.write({ origin, changes: this.changes.filter((c) => this.isEdit(c)) });
  }

  /**
   * Store the reading that a change chooses, as Python would if it were running.
   * @param {Change} change
   * @returns {boolean} Whether the visitor's own readings have changed.
   */
  storeReading(change) {
    if (!(this.#lastEntered && "set" in change && this.#readings.has(change.set))) return false;
    // A reading that is only removed from the answer stays the visitor's.
    if (!change.value) return false;
    this.storeReadings({ ...deviceStorage.get(READINGS), [change.set]: change.value });
    return true;
  }

  /**
   * Store the visitor's own readings.
   * @param {Texts} readings
   */
  storeReadings(readings) {
    deviceStorage.set(READINGS, readings);
    // The inputs now depend on these, so the old address must not lead back to them.
    if (placeOf("").readings !== this.#place.readings) this.#place.readings = "";
  }

  /**
   * Return whether a change sets a parameter, as opposed to a reading, a button or the form's
   * memory.
   * @param {Change} change
   */
  isEdit(change) {
    return "set" in change && this.#isParameter(change.set) && !this.#readings.has(change.set);
  }

  /**
   * Forget the button presses among these changes.
   * @param {Change[]} sent
   */
  dropActions(sent) {
    this.changes = this.changes.filter((change) => "set" in change || !sent.includes(change));
  }

  /** Return the inputs, as far as they can be told without Python. */
  texts() {
    const given = this.#query.params.filter(([name, text]) => text && this.#isParameter(name));
    const known = this.#withReadings(this.#isLink ? new Map(given.reverse()) : null);
    for (const change of this.changes) if ("set" in change) known.set(change.set, change.value);
    for (const { name, value, dataset } of this.#preferred) {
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
    const params = this.#query.withoutVersion;
    const texts = params && openLink(params, deviceStorage.get(READINGS));
    return texts && this.#withReadings(texts);
  }

  /**
   * Return a query for these inputs, to be used until Python has written the proper one.
   * @param {Map<string, string> | null} previewed The slide rule's parameters, if it has any.
   */
  provisionalQuery(previewed) {
    const { link, earlier } = this.origin;
    // A damaged link stays as it is, since written anew it would pass for a valid one.
    if (link && this.#isLink && !earlier && !previewed && !this.changes.length) return link;
    // Only Python knows which rolls an input has made void, so all are left out. An embedded
    // example keeps them.
    const rolls = this.changes.length ? this.#config.rolls : [];
    const differing = [...this.texts()].filter(
      ([name, text]) => this.#isParameter(name) && text.trim() && text !== this.#defaults.get(name),
    );
    const params = [...(previewed ?? differing)].filter(([name]) => !rolls?.includes(name));
    return `?${new URLSearchParams([...params, ["v", String(this.#config.version)]])}`;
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
    for (const name of this.#readings) known.set(name, `${pinned?.[name] ?? own?.[name] ?? ""}`);
    return known;
  }

  /**
   * Tell whether the link was re-encoded on its way, so that an input would start from wrong
   * values.
   */
  get isMangledLink() {
    return this.#query.isMangled;
  }

  /**
   * Tell whether these inputs may need other controls than the example's, which the built page has.
   */
  get needsOtherControls() {
    return Boolean(this.#config.parameters) && !this.isExample;
  }

  /** Tell whether any reading in force differs from the visitor's own. */
  get hasForeignReadings() {
    const [texts, own] = [this.texts(), deviceStorage.get(READINGS)];
    return [...this.#readings].some((name) => {
      const usual = this.#defaults.get(name);
      return (texts.get(name) || usual) !== (own?.[name] ?? usual);
    });
  }

  /** Return what the device remembers for this calculator's controls, by name. */
  get preferences() {
    const stored = deviceStorage.get(PREFERENCES);
    return Object.fromEntries(this.#preferred.map(({ name }) => [name, `${stored?.[name] ?? ""}`]));
  }

  /** Tell whether the inputs start from a query, which only Python can read for certain. */
  get hasLink() {
    return this.origin.link !== undefined;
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

  /**
   * Return whether a field with this name belongs in a link.
   * @param {string} name
   */
  #isParameter(name) {
    return this.#defaults.has(name) && !name.startsWith(PRIVATE);
  }
}

/**
 * Return a query together with the visitor's readings as they are now.
 * @param {string} query
 */
function placeOf(query) {
  return { query, readings: JSON.stringify(deviceStorage.get(READINGS)) };
}
