// <kampf-suche> is the header's search button and its dialog. The index and the ranking load only
// when it opens.

import { filledIn } from "../hausregeln/numbers.js";
import { siteRoot } from "../root.js";
import { BOOK, deviceStorage, READINGS } from "../storage/web-storage.js";
import { HistoryEntry } from "../ui/back.js";
import { actionButton } from "../ui/dom.js";

const INDEX = new URL("assets/search.json", siteRoot);
const TIMEOUT_MS = 30_000;
/** @type {Record<string, number>} */
const STEPS = { ArrowDown: 1, ArrowUp: -1 };

class Search extends HTMLElement {
  #dialog = /** @type {HTMLDialogElement} */ (this.querySelector("dialog"));
  #input = /** @type {HTMLInputElement} */ (this.querySelector("input"));
  #status = /** @type {HTMLElement} */ (this.querySelector("[role=status]"));
  #list = /** @type {HTMLElement} */ (this.querySelector("ol"));
  #hint = this.#status.textContent ?? "";
  /** @type {ReturnType<typeof import("./results.js").searcher> | null} */
  #find = null;
  /** This makes `#find` for the visitor's house rules as they are now. */
  #prepare = () => {};
  #loading = false;
  #entry = new HistoryEntry(() => this.#dialog.close());

  constructor() {
    super();
    this.querySelector("button")?.addEventListener("click", () => this.#open());
    this.#input.addEventListener("input", () => this.#show());
    this.#dialog.addEventListener("keydown", (event) => this.#onKey(event));
    this.#dialog.addEventListener("click", (event) => this.#onClick(event));
    this.#dialog.addEventListener("close", () => this.#onClosed());
    addEventListener("keydown", (event) => {
      const typing = event.target instanceof Element && event.target.matches("input, textarea");
      if (event.key !== "/" || typing || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.#open();
    });
  }

  #open() {
    // Still within the tap, or an iPhone shows no keyboard.
    this.#dialog.showModal();
    this.#entry.add();
    this.#input.focus();
    this.#input.select();
    this.#prepare();
    this.#show();
  }

  /** Fetch the index and the ranking module, or show a message with a button to try again. */
  async #load() {
    this.#loading = true;
    // A browser never asks again for a module that has failed.
    let retry = () => this.#show();
    try {
      const [{ searcher }, response] = await Promise.all([
        import("./results.js").catch((error) => {
          retry = () => location.reload();
          throw error;
        }),
        fetchIndex(),
      ]);
      const index = await response.json();
      let known = "";
      this.#prepare = () => {
        const [readings, book] = [READINGS, BOOK].map((name) => deviceStorage.get(name));
        if (known === JSON.stringify([readings, book])) return;
        known = JSON.stringify([readings, book]);
        this.#find = searcher(withHouseRules(index, readings, book?.search ?? []), siteRoot);
      };
      this.#prepare();
      this.#show();
    } catch {
      const again = actionButton("Erneut versuchen", () => {
        this.#input.focus();
        retry();
      });
      this.#status.replaceChildren("Die Suche ließ sich nicht laden. Hast du Empfang? ", again);
    } finally {
      this.#loading = false;
    }
  }

  /** List the results for what has been typed. */
  #show() {
    const query = this.#input.value.trim();
    if (!this.#find) {
      this.#status.textContent = query ? "Die Suche wird geladen …" : this.#hint;
      if (!this.#loading) this.#load();
      return;
    }
    const system = document.querySelector(".kr-page")?.getAttribute("data-system") ?? "";
    const { items, status } = this.#find(query, system);
    this.#list.replaceChildren(...items);
    this.#list.scrollTop = 0;
    this.#list.dataset.query = query;
    this.#status.textContent = query ? status : this.#hint;
  }

  /** Take the search's entry out of the history. */
  #onClosed() {
    // It may have been opened again by now, or before the history has stepped back.
    if (this.#dialog.open || this.#entry.leaving) return;
    this.#entry.remove(() => this.#dialog.open && this.#entry.add());
  }

  /**
   * Follow a tapped result, or close the dialog on a tap beside it or on its back arrow.
   * @param {MouseEvent} event
   */
  #onClick(event) {
    const { target } = event;
    if (!(target instanceof Element) || !this.#dialog.open) return;
    const link = target.closest("a");
    if (link) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      // The result takes the search's place in the history. It waits a moment, as the browser
      // restores the scroll position only after it has told us of the step back.
      event.preventDefault();
      event.stopPropagation();
      this.#entry.remove(() => setTimeout(() => link.click()));
    }
    if (link || target === this.#dialog || target.closest("[data-close]")) this.#dialog.close();
  }

  /**
   * Handle the arrow keys, Enter and Escape.
   * @param {KeyboardEvent} event
   */
  #onKey(event) {
    // The theme would take „n“ and „p“ for turning the page.
    event.stopPropagation();
    const links = [...this.#list.querySelectorAll("a")];
    const step = STEPS[event.key];
    if (step) {
      const stops = [this.#input, ...links];
      stops[stops.indexOf(/** @type {any} */ (event.target)) + step]?.focus();
    } else if (event.key === "Enter" && event.target === this.#input && !event.isComposing) {
      links[0]?.click();
    } else if (event.key === "Escape") {
      // Until the next frame, the closed dialog would keep the focus and swallow keys.
      /** @type {HTMLElement} */ (event.target).blur();
      this.#dialog.close();
    } else return;
    event.preventDefault();
  }
}

/**
 * Return the index with a group's numbers in its texts, and with their own entries.
 * @param {import("./ranking.js").Index} index
 * @param {Record<string, string> | null} readings
 * @param {import("./ranking.js").Entry[]} own
 */
function withHouseRules(index, readings, own) {
  const entries = index.entries.map((entry) =>
    entry.template ? { ...entry, text: filledIn(entry.template, readings) } : entry,
  );
  return { ...index, entries: [...entries, ...own] };
}

/** Request the index. Only a server that stays silent is given up on, never a slow download. */
async function fetchIndex() {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT_MS);
  try {
    return await fetch(INDEX, { signal: controller.signal });
  } finally {
    clearTimeout(timer);
  }
}

customElements.define("kampf-suche", Search);
