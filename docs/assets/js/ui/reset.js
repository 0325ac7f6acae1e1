// Works „Zurücksetzen“, which can be undone until the next input.

export class Reset {
  #root;
  #reset;
  /** @type {(() => void) | null} */
  #undo = null;

  /**
   * Prepare the reset of the calculator `root`.
   * @param {HTMLElement} root
   * @param {() => () => void} reset Carries it out, and returns what undoes it.
   */
  constructor(root, reset) {
    this.#root = root;
    this.#reset = reset;
  }

  /** Reset the inputs, and offer to undo that. */
  run() {
    // A second tap does nothing, or it would leave only the example to go back to.
    this.#undo ??= this.#reset();
    this.#root.toggleAttribute("data-was-reset", true);
  }

  /** Bring back the inputs from before the reset. */
  undo() {
    this.#undo?.();
    this.forgetUndo();
    const button = this.#root.querySelector("[data-reset]");
    if (button instanceof HTMLElement) button.focus({ preventScroll: true });
  }

  /** Withdraw the offer to undo. */
  forgetUndo() {
    this.#undo = null;
    this.#root.removeAttribute("data-was-reset");
  }
}
