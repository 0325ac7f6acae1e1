// The one stored document. Python reads and changes it; here it is only text.

import * as disk from "./disk.js";
import { isOldAside, isOldKey, versionOne } from "./version-1.js";

export const STORED_CHANGED = "kr-stored";

/**
 * As in saved/store.py.
 * @typedef {object} Changes
 * @property {string} revision
 * @property {number} keep
 * @property {string} tail
 * @property {("text" | "older")[]} setAside
 * @property {boolean} running
 */

class Stored {
  /** What the disk held at the last look. @type {disk.Copy} */
  #seen = { revision: "", running: false, text: null, takenIn: null };
  /** The same, or what is newer and could not be written. */
  #held = this.#seen;
  /** The disk's revision, which it lacks until the first write. @type {string | undefined} */
  #written;
  /**
   * What could not be written before another tab wrote, and what it was made from.
   * @type {{base: string | null, text: string | null} | null}
   */
  #overtaken = null;
  /** Unreadable texts that need a copy before anything is written. @type {string[]} */
  #toSetAside = [];
  /** @type {string[]} */
  #aside = [];
  #looks = 0;
  #failure = "";
  /** @type {boolean | null} */
  #persistent = null;
  #askedToPersist = false;
  #tabs = new BroadcastChannel("kampfregeln");
  /** Settles when every look and write that has been begun is over. @type {Promise<unknown>} */
  idle = Promise.resolve();

  constructor() {
    const notice = () => document.hidden || this.look();
    this.#tabs.onmessage = () => this.look();
    addEventListener("storage", ({ key }) => isOldKey(key) && this.#announce());
    addEventListener("pageshow", ({ persisted }) => persisted && notice());
    document.addEventListener("visibilitychange", notice);
    this.look().then(() => {
      if (!this.isEmpty) this.#learnPersistence(navigator.storage?.persisted?.());
    });
  }

  get isEmpty() {
    return !this.#held.text;
  }

  /** @param {boolean} withText Python keeps the last text, and says when it needs it. */
  describe(withText) {
    const { revision, text, takenIn } = this.#held;
    const old = this.#looks ? versionOne() : { text: null, aside: [] };
    return {
      revision,
      ...(withText || !text ? { text } : {}),
      unsaved: this.#overtaken,
      older: old.text && old.text !== takenIn ? { base: takenIn, text: old.text } : null,
      failure: this.#failure,
      aside: [...old.aside, ...this.#aside],
      persistent: this.#persistent,
    };
  }

  look() {
    return this.#inTurn(() => this.#read());
  }

  /**
   * @param {ReturnType<Stored["describe"]>} basis What Python was told.
   * @param {Changes | null | undefined} changes
   * @returns {Promise<boolean>} False if the document has changed since, so Python must decide again.
   */
  async commit(basis, changes) {
    const isCurrent = () => basis.revision === this.#held.revision;
    if (!changes) {
      if (basis.unsaved && isCurrent()) this.#caughtUp();
      return true;
    }
    return this.#inTurn(async () => {
      if (!isCurrent()) return false;
      const { revision, running, keep, tail, setAside } = changes;
      const originals = { text: this.#held.text, older: basis.older?.text };
      this.#toSetAside.push(...setAside.flatMap((name) => originals[name] || []));
      const text = (this.#held.text ?? "").slice(0, keep) + tail;
      const takenIn = basis.older?.text ?? this.#held.takenIn;
      const kept = await this.#write({ revision, running, text, takenIn });
      if (kept && basis.unsaved) this.#caughtUp();
      return kept;
    });
  }

  /**
   * @param {string} key One of the keys set aside, or empty for the document itself.
   * @returns {Promise<string>}
   */
  async original(key) {
    if (!key) return this.#seen.text ?? "";
    return (isOldAside(key) ? localStorage.getItem(key) : await disk.readAside(key)) ?? "";
  }

  /** @param {string} key One of the keys set aside. */
  discard(key) {
    return this.#inTurn(async () => {
      if (isOldAside(key)) localStorage.removeItem(key);
      else await disk.deleteAside(key);
      this.#tabs.postMessage("");
      await this.#read();
      // There may be room now.
      if (this.#held !== this.#seen) await this.#write(this.#held);
      this.#announce();
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} task
   */
  #inTurn(task) {
    const done = this.idle.then(task);
    this.idle = done.catch(() => {});
    return done;
  }

  async #read() {
    const found = await disk.read(this.#written).catch(() => null);
    if (!found && this.#looks) return;
    const { revision, copy, aside = [] } = found ?? {};
    const changed = revision !== this.#written || !this.#looks;
    const news = changed || String(aside) !== String(this.#aside);
    this.#aside = aside;
    if (changed) {
      const { text } = versionOne();
      // Not a count: Python's snapshot still knows the revisions of an earlier visit.
      const first = { revision: String(Math.random()), running: false, text, takenIn: text };
      this.#looks++;
      if (this.#held !== this.#seen) {
        this.#overtaken = { base: this.#seen.text, text: this.#held.text };
      }
      this.#seen = this.#held = copy ?? first;
      this.#written = revision;
      this.#toSetAside = [];
      this.#failure = found ? "" : "blocked";
    }
    // A visitor who has saved nothing needs no second answer.
    const quiet = this.#looks === 1 && this.isEmpty && !aside.length && changed;
    if (news && !quiet) this.#announce();
  }

  /**
   * @param {disk.Copy} copy
   * @returns {Promise<boolean>} False if another tab has written first.
   */
  async #write(copy) {
    const setsAside = this.#toSetAside.length;
    try {
      const replaced = this.#written ? this.#seen : {};
      if (!(await disk.write(copy, replaced, this.#toSetAside))) {
        await this.#read();
        return false;
      }
      this.#seen = copy;
      this.#written = copy.revision;
      this.#toSetAside = [];
      this.#failure = "";
      this.#tabs.postMessage("");
    } catch (error) {
      this.#failure = /quota/i.test(Object(error).name) ? "full" : "blocked";
    }
    this.#held = copy;
    if (setsAside) await this.#read();
    this.#markPage();
    if (!this.#askedToPersist && !this.#persistent) {
      this.#askedToPersist = true;
      this.#learnPersistence(navigator.storage?.persist?.());
    }
    return true;
  }

  /** @param {Promise<boolean> | undefined} answer */
  async #learnPersistence(answer) {
    this.#persistent = (await answer?.catch(() => false)) ?? false;
    this.#announce();
  }

  #caughtUp() {
    this.#overtaken = null;
    this.#markPage();
  }

  /** For the header of every page. */
  #markPage() {
    document.documentElement.toggleAttribute("data-fight", this.#held.running);
    const unsaved = this.#held !== this.#seen || Boolean(this.#overtaken);
    document.documentElement.toggleAttribute("data-unsaved", unsaved);
  }

  #announce() {
    this.#markPage();
    dispatchEvent(new Event(STORED_CHANGED));
  }
}

export const stored = new Stored();
