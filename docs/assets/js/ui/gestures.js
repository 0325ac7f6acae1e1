// Turns taps and keys inside a calculator into changes.

import { storedDocument } from "../storage/document.js";
import { applyButton, stepBy, textOf } from "./controls.js";
import { offerFile, readChosenFile } from "./files.js";

const ORIGINAL_FILE = "kampfregeln-original.json";
// A radio that is checked reports no input. But a die can fall the same way twice, and what a link
// or the form has chosen can be made one's own choice.
const REPORTS_EVERY_TAP = "[data-roll], [data-reading], [type=radio][data-suggested]";

/**
 * Listen inside `root`, and call the handler that each input or button stands for.
 * @param {HTMLElement} root
 * @param {{
 *   change: (change: import("../inputs/draft.js").Change, typed?: boolean) => void,
 *   clear: (name: string, value: string) => void,
 *   share: () => void,
 *   reset: () => void,
 *   unreset: () => void,
 * }} handle
 */
export function listenForGestures(root, handle) {
  /** @param {import("./controls.js").Control} control */
  const set = (control, typed = false) =>
    handle.change({ set: control.name, value: textOf(control) }, typed);

  root.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLTextAreaElement) return set(target, true);
    if (!(target instanceof HTMLInputElement) || !target.name) return;
    if (target.matches(REPORTS_EVERY_TAP)) return;
    set(target, target.type === "text");
  });

  root.addEventListener("change", async ({ target }) => {
    if (!(target instanceof HTMLSelectElement || target instanceof HTMLInputElement)) return;
    const { action } = target.dataset;
    if (!action) return target instanceof HTMLSelectElement && target.name && set(target);
    const value = target instanceof HTMLInputElement ? await readChosenFile(target) : target.value;
    return value && handle.change({ action, value });
  });

  root.addEventListener("click", async ({ target, detail }) => {
    if (target instanceof HTMLInputElement && target.matches(REPORTS_EVERY_TAP)) {
      handle.change({ set: target.name, value: target.dataset.roll ?? target.value });
    }
    const button = target instanceof Element ? target.closest("button") : null;
    if (!button) return;
    const {
      action,
      clear,
      share,
      reset,
      unreset,
      download: original,
      discard,
      retry,
    } = button.dataset;
    const changed = applyButton(root, button);
    if (changed) set(changed);
    else if (action) handle.change({ action, value: button.value });
    else if (clear) handle.clear(clear, button.value);
    // The second of a double tap would meet a share sheet that is already open.
    else if (share !== undefined && detail < 2) handle.share();
    else if (reset !== undefined) handle.reset();
    else if (unreset !== undefined) handle.unreset();
    else if (original !== undefined)
      offerFile(ORIGINAL_FILE, await storedDocument.original(original));
    else if (discard) storedDocument.discard(discard);
    else if (retry !== undefined) storedDocument.retry();
  });

  selectNumbersOnFocus(root);

  root.addEventListener("keydown", (event) => {
    // The theme takes n, p, s, f and others for shortcuts while a button has the focus.
    if (event.key.length === 1) event.stopPropagation();
    const input = event.target;
    if (!(input instanceof HTMLInputElement) || input.type !== "text") {
      const plain = !(event.ctrlKey || event.metaKey || input instanceof HTMLSelectElement);
      if (plain && /^\d$/.test(event.key)) nextToType(root, root)?.focus();
      return;
    }
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (step && input.dataset.max) {
      event.preventDefault();
      stepBy(input, step);
      set(input);
    } else if (event.key === "Enter" && !event.isComposing) {
      event.preventDefault();
      const submit = root.querySelector("[data-submit]");
      const next = "typed" in input.dataset && nextToType(root, input);
      if (matchMedia("(pointer: coarse)").matches) input.blur();
      else if (next) next.focus();
      else if (submit instanceof HTMLElement) submit.click();
    }
  });

  root.addEventListener("submit", (event) => event.preventDefault());
}

/**
 * Return the next empty, visible field after this element that has `data-typed`.
 * @param {HTMLElement} root
 * @param {Element} after
 */
function nextToType(root, after) {
  return [...root.querySelectorAll("input")].find(
    (input) =>
      "typed" in input.dataset &&
      !input.value &&
      input.offsetParent &&
      after.compareDocumentPosition(input) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
}

/**
 * Select a number field's text when it gets the focus, so that typing replaces the number.
 * @param {HTMLElement} root
 */
export function selectNumbersOnFocus(root) {
  let arriving = false;
  root.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.inputMode) target.select();
  });
  // WebKit ends the tap that brought the focus by putting a caret in place of the selection.
  root.addEventListener("pointerdown", ({ target }) => {
    arriving = target !== document.activeElement;
  });
  root.addEventListener("mouseup", (event) => {
    const { target } = event;
    if (!arriving || !(target instanceof HTMLInputElement && target.inputMode)) return;
    event.preventDefault();
    if (target.selectionStart === target.selectionEnd) target.select();
  });
}
