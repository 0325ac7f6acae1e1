// Lets Back close the search or an editor, by giving it an entry of its own in the history.

// What was written into the address meanwhile has gone with the entry.
export const BACK_ON_PAGE = "kr-back-on-page";

/** Those that hold an entry, the latest last. @type {BackStep[]} */
const holders = [];
// main.html sends it ahead of each popstate, which it then withholds if this was cancelled.
addEventListener("kr-back", (event) => holders.pop()?.stepped(event));

export class BackStep {
  #onBack;
  #path = "";
  /** What follows once the entry is gone. @type {(() => void) | null} */
  #afterwards = null;

  /** @param {() => void} onBack */
  constructor(onBack) {
    this.#onBack = onBack;
  }

  get held() {
    return holders.includes(this);
  }

  get leaving() {
    return this.#afterwards !== null;
  }

  take() {
    if (this.held) return;
    holders.push(this);
    this.#path = location.pathname;
    history.pushState(history.state, "");
  }

  /** @param {() => void} afterwards */
  giveBack(afterwards) {
    if (!this.held) return afterwards();
    if (!this.#afterwards) history.back();
    this.#afterwards = afterwards;
  }

  /** For an entry that the visitor has gone on from. */
  drop() {
    if (this.held) holders.splice(holders.indexOf(this), 1);
  }

  /** @param {Event} event */
  stepped(event) {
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

// While a panel shows a button with `data-back`, the browser's Back presses it.

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @returns {() => void} To be called whenever the panel has been drawn.
 */
export function closeOnBack(root, signal) {
  const button = () => /** @type {HTMLElement | null} */ (root.querySelector("[data-back]"));
  const step = new BackStep(() => button()?.click());
  signal.addEventListener("abort", () => step.drop());
  // After a link within the page, Back belongs to that link.
  const leave = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.closest("article a[href*='#']") && step.drop();
  addEventListener("click", leave, { signal, capture: true });
  const follow = () => {
    if (signal.aborted || step.leaving) return;
    if (button()) step.take();
    else if (step.held) step.giveBack(follow);
  };
  return follow;
}
