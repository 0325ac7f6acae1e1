// Spares Python the work for parts of a calculator that are out of sight.

const PAUSE_MS = 250;

/**
 * Lets pictures that are out of sight be drawn after the answer. They take about as long as the
 * answer itself.
 */
export class LazyPictures {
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
   * Watch the pictures inside `root`.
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

  /** Return whether the answer to an input may come without the pictures. */
  canWait() {
    clearTimeout(this.#timer);
    const gallery = this.#gallery;
    if (!gallery || gallery.contains(document.activeElement)) return false;
    if (gallery.closest("details:not([open])")) return true;
    return gallery === this.#watched && !this.#inSight;
  }

  /**
   * Show a reply while keeping focus and scroll position, and ask for the pictures later if it has
   * none.
   * @param {() => void} show Puts a reply on the page.
   */
  follow(show) {
    const top = this.#tapped ? this.#gallery?.getBoundingClientRect().top : undefined;
    this.#tapped = false;
    const focused = this.#gallery?.contains(document.activeElement) && document.activeElement;
    show();
    const gallery = this.#gallery;
    this.#watch(gallery);
    // The buttons for a follow-up roll disappear once the roll is complete, so its cell takes the
    // focus.
    const chosen =
      focused && !focused.isConnected && gallery?.querySelector("button[aria-current]");
    if (chosen instanceof HTMLElement) chosen.focus({ preventScroll: true });
    // A tapped roll adds lines further up, and Safari would let the grid slip under the finger.
    if (gallery && top !== undefined) scrollBy(0, gallery.getBoundingClientRect().top - top);
    clearTimeout(this.#timer);
    if (!gallery?.hasAttribute("data-later")) return;
    this.#timer = setTimeout(() => this.#root.isConnected && this.#redraw(), PAUSE_MS);
  }

  /**
   * Observe whether this element is in the viewport.
   * @param {Element | null} gallery
   */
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

/**
 * Tells Python which of a panel's slow parts have come into view, so that it computes only those.
 */
export class SeenParts {
  /** The values of their `data-when-seen`, the latest first. @type {string[]} */
  ids = [];
  #observer;

  /** @param {() => void} onNews It is called when a part is seen for the first time. */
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

  /**
   * Observe the slow parts of a panel.
   * @param {HTMLElement} root It has just been drawn.
   */
  watch(root) {
    this.#observer.disconnect();
    for (const part of root.querySelectorAll("[data-when-seen]")) this.#observer.observe(part);
  }
}
