// While a panel shows a button with `data-back`, the browser's Back presses it.

import { BackStep } from "../back.js";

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
