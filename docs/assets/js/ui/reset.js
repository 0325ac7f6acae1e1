// „Zurücksetzen“, and the way back from it until the next input.

export class Reset {
  #root;
  #reset;
  /** @type {(() => void) | null} */
  #undo = null;

  /**
   * @param {HTMLElement} root
   * @param {() => () => void} reset Carries it out, and returns what undoes it.
   */
  constructor(root, reset) {
    this.#root = root;
    this.#reset = reset;
  }

  carryOut() {
    // A second tap would leave only the example to go back to.
    this.#undo ??= this.#reset();
    this.#root.toggleAttribute("data-was-reset", true);
  }

  undo() {
    this.#undo?.();
    this.settle();
    const button = this.#root.querySelector("[data-reset]");
    if (button instanceof HTMLElement) button.focus({ preventScroll: true });
  }

  settle() {
    this.#undo = null;
    this.#root.removeAttribute("data-was-reset");
  }
}
