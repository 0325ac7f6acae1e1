// Turns taps and keys inside a calculator into changes.

import { press, stepBy, textOf } from "./controls.js";

/**
 * @param {HTMLElement} root
 * @param {{
 *   change: (change: import("./draft.js").Change, typed?: boolean) => void,
 *   share: () => void,
 *   reset: () => void,
 * }} handle
 */
export function listenForGestures(root, handle) {
  /** @param {import("./controls.js").Control} control */
  const set = (control, typed = false) =>
    handle.change({ set: control.name, value: textOf(control) }, typed);

  root.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name) set(target, target.type === "text");
  });

  root.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && target.name) set(target);
  });

  root.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (!button) return;
    const { action, share, reset } = button.dataset;
    const changed = press(root, button);
    if (changed) set(changed);
    else if (action) handle.change({ action, value: button.value });
    else if (share !== undefined) handle.share();
    else if (reset !== undefined) handle.reset();
  });

  // Typing then replaces the number instead of extending it.
  root.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.inputMode) target.select();
  });

  root.addEventListener("keydown", (event) => {
    // The theme takes n, p, s, f and others for shortcuts while a button has the focus.
    if (event.key.length === 1) event.stopPropagation();
    const input = event.target;
    if (!(input instanceof HTMLInputElement) || input.type !== "text") return;
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (step && input.dataset.max) {
      event.preventDefault();
      stepBy(input, step);
      set(input);
    } else if (event.key === "Enter" && matchMedia("(pointer: coarse)").matches) {
      input.blur();
    }
  });

  root.addEventListener("submit", (event) => event.preventDefault());
}
