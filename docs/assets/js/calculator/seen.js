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
