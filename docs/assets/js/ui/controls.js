// Reads and sets a calculator's controls, so that they work before Python runs.

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/**
 * Return the named controls inside `root`.
 * @param {HTMLElement} root
 * @returns {Control[]}
 */
export function controlsOf(root) {
  return /** @type {Control[]} */ ([
    ...root.querySelectorAll(":is(input, select, textarea)[name]"),
  ]);
}

/**
 * Return the text that a control stands for. An unticked checkbox has its own.
 * @param {Control} control
 */
export function textOf(control) {
  const unticked =
    control instanceof HTMLInputElement && control.type === "checkbox" && !control.checked;
  return unticked ? (control.dataset.off ?? "") : control.value;
}

/**
 * Return the text of every field, by name.
 * @param {HTMLElement} root
 * @returns {Record<string, string>}
 */
function shownTexts(root) {
  const shown = controlsOf(root).filter(
    (control) =>
      !(control instanceof HTMLInputElement && control.type === "radio") || control.checked,
  );
  return Object.fromEntries(shown.map((control) => [control.name, textOf(control)]));
}

/**
 * Return all that the controls show as one text, for comparing.
 * @param {HTMLElement} root
 */
export function inputsAsText(root) {
  return JSON.stringify(shownTexts(root));
}

/**
 * Make a control show this text.
 * @param {Control} control
 * @param {string} text
 */
export function showText(control, text) {
  if (control instanceof HTMLInputElement && ["radio", "checkbox"].includes(control.type)) {
    control.checked = control.value === text;
  } else if (control.value !== text) {
    control.value = text;
  }
}

/**
 * Make the controls show these texts. Where there is none, a suggestion stays, and any other control
 * shows its default.
 * @param {HTMLElement} root
 * @param {Map<string, string>} texts
 */
export function showTexts(root, texts) {
  for (const control of controlsOf(root)) {
    const text = texts.get(control.name);
    if (!text && "suggested" in control.dataset) continue;
    const isTyped = control.type === "text" && text !== undefined;
    showText(control, isTyped ? text : text || (control.dataset.default ?? ""));
  }
  updateDependents(root);
}

/**
 * Show the fields that depend on a switch, and mark each shortcut button that equals its field.
 * @param {HTMLElement} root
 */
export function updateDependents(root) {
  const texts = shownTexts(root);
  for (const box of root.querySelectorAll("[data-when]")) {
    const [name, values] = (box.getAttribute("data-when") ?? "").split("=");
    box.toggleAttribute("hidden", !values.split("|").includes(texts[name]));
  }
  for (const button of root.querySelectorAll("button")) {
    const name = button.dataset.set;
    if (name) button.setAttribute("aria-pressed", String(texts[name] === button.value));
  }
}

/**
 * Carry out a button that changes a field: a shortcut, a digit, a stepper or a sign.
 * @param {HTMLElement} root
 * @param {HTMLButtonElement} button
 * @returns {Control | undefined} The control it changed.
 */
export function applyButton(root, button) {
  const { set, digit, step, negate } = button.dataset;
  const control = controlsOf(root).find(({ name }) => name === (set ?? digit));
  if (control) {
    const typed = button.value ? control.value + button.value : control.value.slice(0, -1);
    control.value = set ? button.value : typed;
    return control;
  }
  const input = button.closest(".kr-stepper, .kr-signed")?.querySelector("input");
  if (!input || (step ?? negate) === undefined) return undefined;
  if (step) stepBy(input, Number(step));
  else input.value = negated(input.value);
  return input;
}

/**
 * Add to the number in an input, keeping it within its range.
 * @param {HTMLInputElement} input
 * @param {number} step
 */
export function stepBy(input, step) {
  const { min, max, default: fallback = "" } = input.dataset;
  const numbers = [input.value, fallback, input.placeholder].map((text) =>
    Number.parseInt(text.replace(/[−–]/, "-").replace(/\s/g, ""), 10),
  );
  const next = (numbers.find((number) => !Number.isNaN(number)) ?? 0) + step;
  input.value = String(Math.min(Math.max(next, Number(min)), Number(max)));
}

/**
 * Return a typed number with the opposite sign.
 * @param {string} text
 */
function negated(text) {
  const digits = text.replace(/^[\s+−–-]+/, "");
  return /^\s*[−–-]/.test(text) ? digits : `-${digits}`;
}
