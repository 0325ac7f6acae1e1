// Holds the one stored document for this tab. Python reads and changes it; here it is only text.

import * as disk from "./disk.js";
import { isVersionOneAside, removeVersionOne, versionOne } from "./version-1.js";

export const STORED_CHANGED = "kr-stored";

/**
 * Python's changes to the document: keep the first `keep` characters, and append `tail`.
 * @typedef {object} Changes
 * @property {string} revision
 * @property {number} keep
 * @property {string} tail
 * @property {boolean} setAside
 * @property {boolean} running
 */

/** @type {disk.Copy} */
const NOTHING = { revision: "", running: false, text: null };

/**
 * Return the document to use while the disk has none: that of format version 1, or an empty one.
 */
function firstCopy() {
  const { text } = versionOne();
  // The revision is random and not counted, as Python's snapshot still knows those of an earlier
  // visit.
  return text ? { revision: String(Math.random()), running: false, text } : NOTHING;
}

/**
 * Return the name by which Python's storage notices know this failure.
 * @param {unknown} error
 */
function causeOf(error) {
  const { name } = Object(error);
  if (/Quota/i.test(name)) return "full";
  return /Security|Reference|Type/.test(name) ? "blocked" : "silent";
}

class StoredDocument {
  /** The document that the disk held when it was last read or written. */
  #onDisk = NOTHING;
  /** The document that counts. It differs from `#onDisk` only if it could not be written. */
  #current = this.#onDisk;
  /** The disk's revision, which is undefined until the first write. @type {string | undefined} */
  #diskRevision;
  /**
   * A text that was still unsaved when another tab wrote, and the text that it was made from.
   * Python merges it.
   * @type {{base: string | null, text: string | null} | null}
   */
  #unmerged = null;
  /** Unreadable texts that need a copy before anything is written. @type {string[]} */
  #toSetAside = [];
  /** @type {string[]} */
  #aside = [];
  #hasRead = false;
  #failure = "";
  /** @type {boolean | null} */
  #persistent = null;
  #askedToPersist = false;
  #tabs = new BroadcastChannel("kampfregeln");
  /**
   * This settles when every read and write that has been begun is over.
   * @type {Promise<unknown>}
   */
  idle = Promise.resolve();

  constructor() {
    const notice = () => document.hidden || this.reload();
    this.#tabs.onmessage = () => this.reload();
    addEventListener("pageshow", ({ persisted }) => persisted && notice());
    document.addEventListener("visibilitychange", notice);
    this.reload().then(() => {
      if (!this.isEmpty) this.#learnPersistence(navigator.storage?.persisted?.());
    });
  }

  get isEmpty() {
    return !this.#current.text;
  }

  /**
   * Return what a request tells Python about the storage.
   * @param {boolean} withText Python keeps the last text, and says when it needs it.
   */
  describe(withText) {
    const { revision, text } = this.#current;
    return {
      revision,
      ...(withText || !text ? { text } : {}),
      unsaved: this.#unmerged,
      failure: this.#failure,
      aside: this.#aside,
      persistent: this.#persistent,
    };
  }

  /** Read the disk again, and announce what has changed. */
  reload() {
    return this.#enqueue(() => this.#read());
  }

  /**
   * Apply Python's changes to the document, and write it.
   * @param {ReturnType<StoredDocument["describe"]>} basis What Python was told.
   * @param {Changes | null | undefined} changes
   * @returns {Promise<boolean>} False if the document has changed since, so Python must decide again.
   */
  async commit(basis, changes) {
    const isCurrent = () => basis.revision === this.#current.revision;
    if (!changes) {
      if (basis.unsaved && isCurrent()) this.#markMerged();
      return true;
    }
    return this.#enqueue(async () => {
      if (!isCurrent()) return false;
      const { revision, running, keep, tail, setAside } = changes;
      if (setAside && this.#current.text) this.#toSetAside.push(this.#current.text);
      const text = (this.#current.text ?? "").slice(0, keep) + tail;
      const since = this.#diskRevision ? this.#onDisk.since : revision;
      const kept = await this.#write({ revision, since, running, text });
      if (kept && basis.unsaved) this.#markMerged();
      return kept;
    });
  }

  /**
   * Return a stored text unchanged, for the visitor to download.
   * @param {string} key One of the keys set aside, or empty for the document itself.
   * @returns {Promise<string>}
   */
  async original(key) {
    if (!key) return this.#onDisk.text ?? "";
    return (isVersionOneAside(key) ? localStorage.getItem(key) : await disk.readAside(key)) ?? "";
  }

  /**
   * Delete a text that was set aside, and try writing again.
   * @param {string} key One of the keys set aside.
   */
  discard(key) {
    return this.#enqueue(async () => {
      if (isVersionOneAside(key)) localStorage.removeItem(key);
      else await disk.deleteAside(key);
      this.#tabs.postMessage("");
    }).then(() => this.retry());
  }

  /** Read the disk again, and write what this tab holds, also if the storage was emptied. */
  retry() {
    return this.#enqueue(async () => {
      await this.#read();
      if (this.#failure === "vanished") this.#failure = "";
      if (this.#current !== this.#onDisk) await this.#write(this.#current);
      this.#announce();
    });
  }

  /**
   * Run a task after all earlier ones, so that reads and writes never overlap.
   * @template T
   * @param {() => Promise<T>} task
   */
  #enqueue(task) {
    const done = this.idle.then(task);
    this.idle = done.catch(() => {});
    return done;
  }

  async #read() {
    const before = JSON.stringify([this.#current.revision, this.#failure, this.#aside]);
    try {
      const { revision, copy, aside } = await disk.read(this.#diskRevision);
      if (revision) await removeVersionOne().catch(() => {});
      this.#aside = [...versionOne().aside, ...aside];
      if (revision !== this.#diskRevision || !this.#hasRead) this.#adopt(copy);
      this.#hasRead = true;
    } catch (error) {
      if (this.#hasRead) return;
      this.#failure = causeOf(error);
      // A disk that merely does not answer may hold something newer than the text of version 1.
      if (this.#failure === "blocked" && this.#current === this.#onDisk) {
        this.#onDisk = this.#current = firstCopy();
      }
    }
    const news = before !== JSON.stringify([this.#current.revision, this.#failure, this.#aside]);
    if (news) this.#announce();
  }

  /**
   * Continue from what the disk holds now, without losing what only this tab has.
   * @param {disk.Copy | undefined} copy
   */
  #adopt(copy) {
    const hasVanished =
      this.#diskRevision && this.#current.text && copy?.since !== this.#onDisk.since;
    const isUnsaved = this.#current !== this.#onDisk;
    if (!copy && this.#current.text && (this.#diskRevision || isUnsaved)) {
      // This tab has the only copy. If the disk was emptied, the visitor says whether it goes back.
      if (this.#diskRevision) this.#failure = "vanished";
      this.#onDisk = this.#diskRevision ? NOTHING : this.#onDisk;
    } else {
      if (hasVanished || isUnsaved) {
        this.#unmerged = { base: hasVanished ? null : this.#onDisk.text, text: this.#current.text };
      }
      this.#onDisk = this.#current = copy ?? firstCopy();
      this.#toSetAside = [];
      this.#failure = "";
    }
    this.#diskRevision = copy?.revision;
  }

  /**
   * Write a new document. If the disk fails, this tab keeps it and notes the failure.
   * @param {disk.Copy} copy
   * @returns {Promise<boolean>} False if another tab has written first.
   */
  async #write(copy) {
    const setsAside = this.#toSetAside.length;
    try {
      if (this.#failure !== "vanished") {
        const migrated = this.#diskRevision ? null : this.#onDisk.text;
        if (!(await disk.write(copy, this.#diskRevision, migrated, this.#toSetAside))) {
          await this.#read();
          return false;
        }
        this.#onDisk = copy;
        this.#diskRevision = copy.revision;
        this.#hasRead = true;
        this.#toSetAside = [];
        this.#failure = "";
        this.#tabs.postMessage("");
        if (migrated) await removeVersionOne().catch(() => {});
      }
    } catch (error) {
      this.#failure = causeOf(error);
    }
    this.#current = copy;
    if (setsAside) await this.#read();
    this.#markPage();
    if (!this.#askedToPersist && !this.#persistent) {
      this.#askedToPersist = true;
      this.#learnPersistence(navigator.storage?.persist?.());
    }
    return true;
  }

  /**
   * Note whether the browser has promised not to evict the storage.
   * @param {Promise<boolean> | undefined} answer
   */
  async #learnPersistence(answer) {
    this.#persistent = (await answer?.catch(() => false)) ?? false;
    this.#announce();
  }

  /** Note that Python has merged the unsaved text. */
  #markMerged() {
    this.#unmerged = null;
    this.#markPage();
  }

  /** Set the attributes by which the header shows a running fight and unsaved data. */
  #markPage() {
    document.documentElement.toggleAttribute("data-fight", this.#current.running);
    const unsaved = this.#current !== this.#onDisk || Boolean(this.#unmerged);
    document.documentElement.toggleAttribute("data-unsaved", unsaved);
  }

  #announce() {
    this.#markPage();
    dispatchEvent(new Event(STORED_CHANGED));
  }
}

export const storedDocument = new StoredDocument();
