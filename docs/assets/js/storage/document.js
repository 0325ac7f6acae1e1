// The one stored document. Python reads and changes it; here it is only text.

import * as disk from "./disk.js";
import { isOldAside, retireVersionOne, versionOne } from "./version-1.js";

export const STORED_CHANGED = "kr-stored";

/**
 * As in storage/store.py.
 * @typedef {object} Changes
 * @property {string} revision
 * @property {number} keep
 * @property {string} tail
 * @property {boolean} setAside
 * @property {boolean} running
 */

/** @type {disk.Copy} */
const NOTHING = { revision: "", running: false, text: null };

/** Returns what counts while the disk has no document. */
function firstCopy() {
  const { text } = versionOne();
  // Not a count: Python's snapshot still knows the revisions of an earlier visit.
  return text ? { revision: String(Math.random()), running: false, text } : NOTHING;
}

/**
 * Names a failure as storage/notices.py does.
 * @param {unknown} error
 */
function causeOf(error) {
  const { name } = Object(error);
  if (/Quota/i.test(name)) return "full";
  return /Security|Reference|Type/.test(name) ? "blocked" : "silent";
}

class Stored {
  /** What the disk held at the last look. */
  #seen = NOTHING;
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
  #hasLooked = false;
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
    const { revision, text } = this.#held;
    return {
      revision,
      ...(withText || !text ? { text } : {}),
      unsaved: this.#overtaken,
      failure: this.#failure,
      aside: this.#aside,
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
      if (setAside && this.#held.text) this.#toSetAside.push(this.#held.text);
      const text = (this.#held.text ?? "").slice(0, keep) + tail;
      const since = this.#written ? this.#seen.since : revision;
      const kept = await this.#write({ revision, since, running, text });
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
    }).then(() => this.retry());
  }

  /** Looks at the disk again, and writes what this tab holds, also where the storage was emptied. */
  retry() {
    return this.#inTurn(async () => {
      await this.#read();
      if (this.#failure === "vanished") this.#failure = "";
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
    const before = JSON.stringify([this.#held.revision, this.#failure, this.#aside]);
    try {
      const { revision, copy, aside } = await disk.read(this.#written);
      if (revision) await retireVersionOne().catch(() => {});
      this.#aside = [...versionOne().aside, ...aside];
      if (revision !== this.#written || !this.#hasLooked) this.#adopt(copy);
      this.#hasLooked = true;
    } catch (error) {
      if (this.#hasLooked) return;
      this.#failure = causeOf(error);
      // A disk that only keeps silent may hold something newer than the text of version 1.
      if (this.#failure === "blocked" && this.#held === this.#seen) {
        this.#seen = this.#held = firstCopy();
      }
    }
    const news = before !== JSON.stringify([this.#held.revision, this.#failure, this.#aside]);
    if (news) this.#announce();
  }

  /**
   * Goes on from what the disk holds now.
   * @param {disk.Copy | undefined} copy
   */
  #adopt(copy) {
    const hasVanished = this.#written && this.#held.text && copy?.since !== this.#seen.since;
    const isUnsaved = this.#held !== this.#seen;
    if (!copy && this.#held.text && (this.#written || isUnsaved)) {
      // This tab has the only copy. If the disk was emptied, the visitor says whether it goes back.
      if (this.#written) this.#failure = "vanished";
      this.#seen = this.#written ? NOTHING : this.#seen;
    } else {
      if (hasVanished || isUnsaved) {
        this.#overtaken = { base: hasVanished ? null : this.#seen.text, text: this.#held.text };
      }
      this.#seen = this.#held = copy ?? firstCopy();
      this.#toSetAside = [];
      this.#failure = "";
    }
    this.#written = copy?.revision;
  }

  /**
   * @param {disk.Copy} copy
   * @returns {Promise<boolean>} False if another tab has written first.
   */
  async #write(copy) {
    const setsAside = this.#toSetAside.length;
    try {
      if (this.#failure !== "vanished") {
        const takenIn = this.#written ? null : this.#seen.text;
        if (!(await disk.write(copy, this.#written, takenIn, this.#toSetAside))) {
          await this.#read();
          return false;
        }
        this.#seen = copy;
        this.#written = copy.revision;
        this.#hasLooked = true;
        this.#toSetAside = [];
        this.#failure = "";
        this.#tabs.postMessage("");
        if (takenIn) await retireVersionOne().catch(() => {});
      }
    } catch (error) {
      this.#failure = causeOf(error);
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
