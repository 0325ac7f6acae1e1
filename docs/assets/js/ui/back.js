// Lets Back close the search or an editor, by giving it an entry of its own in the history.

/**
 * This event fires when Back has removed such an entry, and with it whatever was written into the
 * address meanwhile.
 */
export const BACK_ON_PAGE = "kr-back-on-page";

/** The entries that are in the history now, the latest last. @type {HistoryEntry[]} */
const entries = [];
// pages/arrival.js sends this event ahead of each popstate, and keeps the popstate from the theme
// if it is cancelled.
addEventListener("kr-back", (event) => entries.pop()?.onPopState(event));

/** An extra entry in the history, for as long as something is open that Back should close. */
export class HistoryEntry {
  #onBack;
  #path = "";
  /** What to run once the entry has been removed. @type {(() => void) | null} */
  #afterwards = null;

  /**
   * Prepare an entry. `onBack` runs when the visitor leaves it by Back.
   * @param {() => void} onBack
   */
  constructor(onBack) {
    this.#onBack = onBack;
  }

  get exists() {
    return entries.includes(this);
  }

  /** Tell whether the entry is being removed, which takes the browser a moment. */
  get leaving() {
    return this.#afterwards !== null;
  }

  /** Add the entry to the history, unless it is there. */
  add() {
    if (this.exists) return;
    entries.push(this);
    this.#path = location.pathname;
    history.pushState(history.state, "");
  }

  /**
   * Take the entry out of the history, and then run `afterwards`.
   * @param {() => void} afterwards
   */
  remove(afterwards) {
    if (!this.exists) return afterwards();
    if (!this.#afterwards) history.back();
    this.#afterwards = afterwards;
  }

  /** Stop tracking an entry that the visitor has navigated on from. */
  forget() {
    if (this.exists) entries.splice(entries.indexOf(this), 1);
  }

  /**
   * React to the browser having left this entry.
   * @param {Event} event
   */
  onPopState(event) {
    // The page is the same, and the theme would load it again and scroll to its top.
    if (location.pathname === this.#path) {
      event.preventDefault();
      dispatchEvent(new Event(BACK_ON_PAGE));
    }
    const afterwards = this.#afterwards;
    this.#afterwards = null;
    (afterwards ?? this.#onBack)();
  }
}

/**
 * Make the browser's Back press a panel's `data-back` button while there is one.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @returns {() => void} To be called whenever the panel has been drawn.
 */
export function closeOnBack(root, signal) {
  const button = () => /** @type {HTMLElement | null} */ (root.querySelector("[data-back]"));
  const entry = new HistoryEntry(() => button()?.click());
  signal.addEventListener("abort", () => entry.forget());
  // After a link within the page, Back belongs to that link.
  const leave = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.closest("article a[href*='#']") && entry.forget();
  addEventListener("click", leave, { signal, capture: true });
  const follow = () => {
    if (signal.aborted || entry.leaving) return;
    if (button()) entry.add();
    else if (entry.exists) entry.remove(follow);
  };
  return follow;
}
