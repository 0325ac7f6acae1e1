// Lets Back close the search, by giving it an entry of its own in the history.

// What was written into the address meanwhile has gone with the entry.
export const BACK_ON_PAGE = "kr-back-on-page";

export class BackStep {
  #held = false;
  #path = "";
  /** What follows once the entry is gone. @type {(() => void) | null} */
  #afterwards = null;

  /** @param {() => void} onBack */
  constructor(onBack) {
    const stepped = (/** @type {Event} */ event) => {
      if (!this.#held) return;
      // The page is the same, and the theme would load it again and scroll to its top.
      if (location.pathname === this.#path) {
        event.preventDefault();
        dispatchEvent(new Event(BACK_ON_PAGE));
      }
      const afterwards = this.#afterwards;
      this.#held = false;
      this.#afterwards = null;
      (afterwards ?? onBack)();
    };
    // main.html sends it ahead of each popstate, which it then withholds if this was cancelled.
    addEventListener("kr-back", stepped);
  }

  get leaving() {
    return this.#afterwards !== null;
  }

  take() {
    if (this.#held) return;
    this.#held = true;
    this.#path = location.pathname;
    history.pushState(history.state, "");
  }

  /** @param {() => void} afterwards */
  giveBack(afterwards) {
    if (!this.#held) return afterwards();
    if (!this.#afterwards) history.back();
    this.#afterwards = afterwards;
  }
}
