// Records what a visitor does to a calculator's inputs, and stores them for the tab and the device.

import { deviceStorage, READINGS, tabStorage } from "../storage/web-storage.js";
import { Draft, PREFERENCES, placeOf } from "./draft.js";

/**
 * @typedef {import("./draft.js").Change} Change
 * @typedef {import("./draft.js").Texts} Texts
 */

// As in Python's form memory, a name that starts with ! lasts until the next input, and one with ^
// as long as the tab.
const TEMPORARY = /^[!^]/;

/** A draft that the visitor can change. */
export class EditedDraft extends Draft {
  /** The changes that Python is working on. @type {Change[]} */
  inFlight = [];

  /**
   * Record an input or a button press.
   * @param {Change} change
   */
  add(change) {
    this.changes.push(change);
    if (!("set" in change)) return;
    this.linksProposals = this.linksProposals.filter((name) => name !== change.set);
    if (this.preferred.some(({ name }) => name === change.set)) {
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
    const last = this.onlyViewed ? null : this.lastEntered;
    const kept = last?.read() ?? null;
    this.origin = this.config.example;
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
    if (query !== this.place.query) this.place = placeOf(query);
    const saved = {
      ...this.place,
      origin,
      changes,
      borrowed: this.onlyViewed,
      proposals: this.linksProposals,
    };
    tabStorage.set(this.tabKey, saved);
    return { ...saved, changes: changes.filter((each) => "set" in each) };
  }

  /** Make these inputs the ones that the calculator opens with next time. */
  saveAsLastEntered() {
    this.onlyViewed = false;
    const { texts } = this.origin;
    const link = this.query.without(this.linksProposals);
    const lasting = Object.entries(texts).filter(([name]) =>
      this.defaults.has(name)
        ? this.isParameter(name) && !this.linksProposals.includes(name)
        : !TEMPORARY.test(name),
    );
    // A link's readings hold for that link alone, so they are not kept.
    const origin = this.isLink
      ? { texts: {}, link, earlier: true }
      : { texts: Object.fromEntries(lasting) };
    // A waiting button belongs to this tab, or two tabs would each carry it out.
    this.lastEntered?.write({ origin, changes: this.changes.filter((c) => this.isEdit(c)) });
  }

  /**
   * Store the reading that a change chooses, as Python would if it were running.
   * @param {Change} change
   * @returns {boolean} Whether the visitor's own readings have changed.
   */
  storeReading(change) {
    if (!(this.lastEntered && "set" in change && this.readings.has(change.set))) return false;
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
    if (placeOf("").readings !== this.place.readings) this.place.readings = "";
  }

  /**
   * Return whether a change sets a parameter, as opposed to a reading, a button or the form's
   * memory.
   * @param {Change} change
   */
  isEdit(change) {
    return "set" in change && this.isParameter(change.set) && !this.readings.has(change.set);
  }

  /**
   * Forget the button presses among these changes.
   * @param {Change[]} sent
   */
  dropActions(sent) {
    this.changes = this.changes.filter((change) => "set" in change || !sent.includes(change));
  }

  /**
   * Return a query for these inputs, to be used until Python has written the proper one.
   * @param {Map<string, string> | null} previewed The slide rule's parameters, if it has any.
   */
  provisionalQuery(previewed) {
    const { link, earlier } = this.origin;
    // A damaged link stays as it is, since written anew it would pass for a valid one.
    if (link && this.isLink && !earlier && !previewed && !this.changes.length) return link;
    // Only Python knows which rolls an input has made void, so all are left out. An embedded
    // example keeps them.
    const rolls = this.changes.length ? this.config.rolls : [];
    const differing = [...this.texts()].filter(
      ([name, text]) => this.isParameter(name) && text.trim() && text !== this.defaults.get(name),
    );
    const params = [...(previewed ?? differing)].filter(([name]) => !rolls?.includes(name));
    return `?${new URLSearchParams([...params, ["v", String(this.config.version)]])}`;
  }

  /**
   * Tell whether the link was re-encoded on its way, so that an input would start from wrong
   * values.
   */
  get isMangledLink() {
    return this.query.isMangled;
  }

  /**
   * Tell whether these inputs may need other controls than the example's, which the built page has.
   */
  get needsOtherControls() {
    return Boolean(this.config.parameters) && !this.isExample;
  }

  get isExample() {
    return this.origin === this.config.example && !this.changes.length;
  }
}
