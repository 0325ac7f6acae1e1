// Pictures take about as long as the answer itself, so those out of sight are drawn after it.

const PAUSE_MS = 250;

export class Pictures {
  #root;
  #redraw;
  #timer = 0;
  #tapped = false;
  /** @type {Element | null} */
  #watched = null;
  #inSight = true;
  // Measuring instead would force a layout before every request.
  #observer = new IntersectionObserver((entries) => {
    this.#inSight = entries.at(-1)?.isIntersecting ?? true;
  });

  /**
   * @param {HTMLElement} root
   * @param {() => void} redraw Asks Python again, this time with the pictures.
   */
  constructor(root, redraw) {
    this.#root = root;
    this.#redraw = redraw;
    root.addEventListener("click", ({ target }) => {
      this.#tapped = target instanceof Node && Boolean(this.#gallery?.contains(target));
    });
  }

  /** Whether the answer to an input may come without them. */
  canWait() {
    clearTimeout(this.#timer);
    const gallery = this.#gallery;
    if (!gallery || gallery.contains(document.activeElement)) return false;
    if (gallery.closest("details:not([open])")) return true;
    return gallery === this.#watched && !this.#inSight;
  }

  /** @param {() => void} show Puts a reply on the page. */
  follow(show) {
    const top = this.#tapped ? this.#gallery?.getBoundingClientRect().top : undefined;
    this.#tapped = false;
    const focused = this.#gallery?.contains(document.activeElement) && document.activeElement;
    show();
    const gallery = this.#gallery;
    this.#watch(gallery);
    // The buttons for rolling on go once the roll is complete, and its cell takes over.
    const chosen =
      focused && !focused.isConnected && gallery?.querySelector("button[aria-current]");
    if (chosen instanceof HTMLElement) chosen.focus({ preventScroll: true });
    // A tapped roll adds lines further up, and Safari would let the grid slip under the finger.
    if (gallery && top !== undefined) scrollBy(0, gallery.getBoundingClientRect().top - top);
    clearTimeout(this.#timer);
    if (!gallery?.hasAttribute("data-later")) return;
    this.#timer = setTimeout(() => this.#root.isConnected && this.#redraw(), PAUSE_MS);
  }

  /** @param {Element | null} gallery */
  #watch(gallery) {
    if (gallery === this.#watched) return;
    this.#observer.disconnect();
    this.#watched = gallery;
    this.#inSight = true;
    if (gallery) this.#observer.observe(gallery);
  }

  get #gallery() {
    return this.#root.querySelector(".kr-pictures");
  }
}

// Tells Python which of a panel's slow parts have come into view, so that it works out only those.

export class Seen {
  /** The values of their `data-when-seen`, the latest first. @type {string[]} */
  ids = [];
  #observer;

  /** @param {() => void} onNews */
  constructor(onNews) {
    this.#observer = new IntersectionObserver((entries) => {
      const shown = entries.flatMap(({ isIntersecting, target }) =>
        isIntersecting ? (target.getAttribute("data-when-seen") ?? []) : [],
      );
      const count = this.ids.length;
      this.ids = [...new Set([...shown, ...this.ids])];
      if (this.ids.length > count) onNews();
    });
  }

  /** @param {HTMLElement} root It has just been drawn. */
  watch(root) {
    this.#observer.disconnect();
    for (const part of root.querySelectorAll("[data-when-seen]")) this.#observer.observe(part);
  }
}
