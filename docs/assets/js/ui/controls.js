// What controls do on their own, so that they work before Python is there.

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/**
 * @param {HTMLElement} root
 * @returns {Control[]}
 */
export function controlsOf(root) {
  return /** @type {Control[]} */ ([...root.querySelectorAll("input[name], select[name]")]);
}

/** @param {Control} control */
export function textOf(control) {
  const unticked =
    control instanceof HTMLInputElement && control.type === "checkbox" && !control.checked;
  return unticked ? (control.dataset.off ?? "") : control.value;
}

/**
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
 * All that the controls show, as one text to compare.
 * @param {HTMLElement} root
 */
export function inputsOf(root) {
  return JSON.stringify(shownTexts(root));
}

/**
 * @param {Control} control
 * @param {string} text
 */
export function show(control, text) {
  if (control instanceof HTMLInputElement && ["radio", "checkbox"].includes(control.type)) {
    control.checked = control.value === text;
  } else if (control.value !== text) {
    control.value = text;
  }
}

/**
 * Shows these texts, and the default wherever there is none.
 * @param {HTMLElement} root
 * @param {Map<string, string>} texts
 */
export function fill(root, texts) {
  for (const control of controlsOf(root)) {
    const text = texts.get(control.name);
    const isTyped = control.type === "text" && text !== undefined;
    show(control, isTyped ? text : text || (control.dataset.default ?? ""));
  }
  followSwitches(root);
}

/**
 * Shows the fields that a switch brings in, and marks the shortcut that equals its field.
 * @param {HTMLElement} root
 */
export function followSwitches(root) {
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
 * Carries out a button that changes a field.
 * @param {HTMLElement} root
 * @param {HTMLButtonElement} button
 * @returns {Control | undefined} The control it changed.
 */
export function press(root, button) {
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
 * @param {HTMLInputElement} input
 * @param {number} step
 */
export function stepBy(input, step) {
  const typed = Number.parseInt(input.value.replace(/[−–]/, "-").replace(/\s/g, ""), 10);
  const { min, max, default: fallback } = input.dataset;
  const next = (Number.isNaN(typed) ? Number(fallback) : typed) + step;
  input.value = String(Math.min(Math.max(next, Number(min)), Number(max)));
}

/** @param {string} text */
function negated(text) {
  const digits = text.replace(/^[\s+−–-]+/, "");
  return /^\s*[−–-]/.test(text) ? digits : `-${digits}`;
}
