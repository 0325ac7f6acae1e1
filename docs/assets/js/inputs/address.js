// Keeps the address of a calculator's own page and its inputs in step.

import { goWithinPage, linkToThisPage } from "../pages/page-changes.js";
import { BACK_ON_PAGE } from "../ui/back.js";

// Changing the address is slow, and Safari throws after 100 changes in 30 seconds. So of quick
// inputs, only the first and the last are written.
const PAUSE_MS = 400;

/** Return the data in the address: a fragment that holds some, or else the query. */
const dataInAddress = () => (/^#\w+(=|%3D)/i.test(location.hash) ? location.hash : location.search);

/** The address bar of a calculator's own page. */
export class Address {
  #path = location.pathname;
  /** @type {string | null} */
  #waiting = null;
  #timer = 0;
  #onWritten;
  #signal;
  /** The query or the data in the fragment, as we last wrote or saw it. */
  known = dataInAddress();

  /**
   * Watch the address until `signal` aborts.
   * @param {{onWritten: () => void, onVisited: () => void, signal: AbortSignal}} listeners
   * `onVisited` runs when a link or the history has led to another query on this page.
   */
  constructor({ onWritten, onVisited, signal }) {
    this.#onWritten = onWritten;
    this.#signal = signal;
    const notice = () => {
      if (location.pathname !== this.#path || dataInAddress() === this.known) return;
      this.#waiting = null;
      this.known = dataInAddress();
      onVisited();
    };
    addEventListener("popstate", notice, { signal });
    // A link that differs only in its fragment looks like a step back.
    const stepBack = () =>
      dataInAddress().startsWith("#") ? notice() : this.write(this.#waiting ?? this.known);
    addEventListener(BACK_ON_PAGE, stepBack, { signal });
    addEventListener("click", (event) => this.#follow(event, notice), { signal, capture: true });
  }

  /**
   * Put this query into the address, now or after a pause in the input.
   * @param {string} query
   */
  write(query) {
    this.#waiting = query;
    if (!this.#timer) this.#flush();
    this.#pause();
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      if (this.#waiting !== null) this.write(this.#waiting);
    }, PAUSE_MS);
  }

  /** Write the query that is waiting, if there is one. */
  #flush() {
    const query = this.#waiting;
    this.#waiting = null;
    // The visitor may have left, and come back to the same page by another link.
    if (this.#signal.aborted) return;
    if (query === null || location.pathname !== this.#path || query === dataInAddress()) return;
    history.replaceState(history.state, "", this.#path + query);
    this.known = dataInAddress();
    this.#onWritten();
  }

  /**
   * Follow a link to this same page. The theme would ignore one that changes only the query.
   * @param {MouseEvent} event
   * @param {() => void} notice
   */
  #follow(event, notice) {
    if (event.target instanceof Element && event.target.closest("a:not(dialog[open] a)")) {
      this.#flush();
    }
    const link = linkToThisPage(event);
    if (!link || link.pathname !== this.#path) return;
    if (link.hash || !link.search) link.search = location.search;
    event.preventDefault();
    event.stopPropagation();
    goWithinPage(link.href);
    notice();
  }
}
