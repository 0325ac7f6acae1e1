// Pictures take about as long as the answer itself, so those out of sight are drawn after it.

const PAUSE_MS = 250;

export class Pictures {
  #root;
  #redraw;
  #timer = 0;
  #tapped = false;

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
    const { top, bottom } = gallery.getBoundingClientRect();
    return top > innerHeight || bottom < 0;
  }

  /** @param {() => void} show Puts a reply on the page. */
  follow(show) {
    const top = this.#tapped ? this.#gallery?.getBoundingClientRect().top : undefined;
    this.#tapped = false;
    const focused = this.#gallery?.contains(document.activeElement) && document.activeElement;
    show();
    const gallery = this.#gallery;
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

  get #gallery() {
    return this.#root.querySelector(".kr-pictures");
  }
}
