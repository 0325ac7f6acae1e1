// Small helpers for making elements and their texts.

/**
 * Return a new element with these properties.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Partial<HTMLElementTagNameMap[Name]>} properties
 * @returns {HTMLElementTagNameMap[Name]}
 */
export function create(name, properties = {}) {
  return Object.assign(document.createElement(name), properties);
}

/**
 * Return a button for a status message, such as „Erneut versuchen“.
 * @param {string} label
 * @param {() => void} onclick
 */
export function actionButton(label, onclick) {
  return create("button", { type: "button", className: "kr-action", textContent: label, onclick });
}

/**
 * Write a share as a whole percentage, rounded down.
 * @param {number} share from 0 to 1
 */
export function percent(share) {
  return `${Math.floor(share * 100)}\u00a0%`;
}
