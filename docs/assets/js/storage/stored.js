// The one stored document. Python reads and changes it; here it is only text.

const KEY = "kampfregeln.daten";
const ASIDE = `${KEY}.beiseite-`;
export const STORED_CHANGED = "kr-stored";

/** @typedef {{revision: string, keep: number, tail: string, setAside: boolean}} Changes */

class Stored {
  /** What the storage held at the last look. @type {string | null} */
  #seen = null;
  /** The same, or what is newer and could not be written. @type {string | null} */
  #text = null;
  /**
   * What could not be written before another tab wrote, and what it was made from.
   * @type {{base: string | null, text: string | null} | null}
   */
  #overtaken = null;
  /** Unreadable text that needs a copy before anything is written. @type {string | null} */
  #toSetAside = null;
  #revision = "";
  #looks = 0;
  #failure = "";
  /** @type {boolean | null} */
  #persistent = null;
  #askedToPersist = false;

  constructor() {
    const notice = () => !document.hidden && this.#look();
    addEventListener("storage", notice);
    addEventListener("pageshow", notice);
    document.addEventListener("visibilitychange", notice);
    this.#look();
    if (this.#text) this.#learnPersistence(navigator.storage?.persisted?.());
  }

  get isEmpty() {
    return !this.#text;
  }

  /** @param {boolean} withText Python keeps the last text, and says when it needs it. */
  describe(withText) {
    this.#look();
    return {
      revision: this.#revision,
      ...(withText || !this.#text ? { text: this.#text } : {}),
      unsaved: this.#overtaken,
      failure: this.#failure,
      aside: asideKeys(),
      persistent: this.#persistent,
    };
  }

  /**
   * @param {ReturnType<Stored["describe"]>} basis What Python was told.
   * @param {Changes | null | undefined} changes
   * @returns {boolean} False if the document has changed since, so Python must decide again.
   */
  commit(basis, changes) {
    this.#look();
    if (basis.revision !== this.#revision) return !changes;
    if (basis.unsaved) this.#overtaken = null;
    if (!changes) return true;
    if (changes.setAside) this.#toSetAside ??= this.#seen;
    this.#text = (this.#text ?? "").slice(0, changes.keep) + changes.tail;
    this.#revision = changes.revision;
    this.#write(this.#text);
    return true;
  }

  /** @param {string} key One of the keys set aside, or empty for the document itself. */
  original(key) {
    return (key.startsWith(ASIDE) ? localStorage.getItem(key) : this.#seen) ?? "";
  }

  /** Whoever sees a change first announces it, since the `storage` event then finds none. */
  #look() {
    let now = this.#seen;
    try {
      now = localStorage.getItem(KEY);
    } catch {
      this.#failure = "blocked";
    }
    if (now === this.#seen) return;
    if (this.#text !== this.#seen) this.#overtaken = { base: this.#seen, text: this.#text };
    this.#seen = this.#text = now;
    this.#toSetAside = null;
    this.#failure = "";
    this.#revision = String(++this.#looks);
    this.#announce();
  }

  /** @param {string} text */
  #write(text) {
    try {
      const spare = this.#toSetAside;
      if (spare && !asideKeys().some((key) => localStorage.getItem(key) === spare)) {
        localStorage.setItem(ASIDE + Date.now(), spare);
      }
      this.#toSetAside = null;
      localStorage.setItem(KEY, text);
      this.#seen = text;
      this.#failure = "";
    } catch (error) {
      this.#failure = /quota/i.test(/** @type {Error} */ (error).name) ? "full" : "blocked";
    }
    if (this.#askedToPersist || this.#persistent) return;
    this.#askedToPersist = true;
    this.#learnPersistence(navigator.storage?.persist?.());
  }

  /** @param {Promise<boolean> | undefined} answer */
  async #learnPersistence(answer) {
    this.#persistent = (await answer?.catch(() => false)) ?? false;
    this.#announce();
  }

  #announce() {
    dispatchEvent(new Event(STORED_CHANGED));
  }
}

function asideKeys() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(ASIDE))
      .sort();
  } catch {
    return [];
  }
}

export const stored = new Stored();
