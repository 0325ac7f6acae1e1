// Works the switches that choose the visitor's readings („Auslegungen“) and house numbers, and tells
// the page when these change.

import { houseNumber } from "../hausregeln/numbers.js";
import { backUp, restoreBackup } from "../storage/backup.js";
import { deviceStorage, READINGS } from "../storage/web-storage.js";
import { applyButton } from "../ui/controls.js";
import { selectNumbersOnFocus } from "../ui/gestures.js";
import { followReadings } from "./variants.js";

export const READINGS_CHANGED = "kr-readings";

/**
 * Return a typed whole number without spaces, percent sign or „,0“, and with a plain minus.
 * @param {string} text
 */
function plainNumber(text) {
  const signed = text.normalize("NFKC").replace(/[\p{Pd}−]/gu, "-");
  return signed.replace(/[\s\p{Cf}]/gu, "").replace(/(?<=\d)([.,]00?)?%?$/, "");
}

/** <kampf-auslegung> holds the radio buttons of a reading, or the stepper of a house number. */
class Switch extends HTMLElement {
  /** The house number from before the typing began, which counts while the text is no number. */
  #beforeTyping = "";

  constructor() {
    super();
    const input = () => /** @type {HTMLInputElement} */ (this.querySelector("input"));
    this.addEventListener("submit", (event) => {
      event.preventDefault();
      input().blur();
    });
    if (!this.hasAttribute("data-formula")) {
      this.addEventListener("change", ({ target }) => {
        if (target instanceof HTMLInputElement) this.#choose(target.name, target.value);
      });
      return;
    }
    selectNumbersOnFocus(this);
    this.addEventListener("input", () => this.#enter(input(), false));
    this.addEventListener("change", () => this.#enter(input(), true));
    this.addEventListener("click", ({ target }) => {
      const button = target instanceof Element && target.closest("button");
      if (button && applyButton(this, button)) this.#enter(input(), true);
    });
  }

  connectedCallback() {
    this.follow();
  }

  /** Show the visitor's value. */
  follow() {
    const own = deviceStorage.get(READINGS) ?? {};
    const inputs = [...this.querySelectorAll("input")];
    this.querySelector("fieldset")?.removeAttribute("disabled");
    this.#say("");
    if (!this.dataset.formula) {
      const chosen = inputs.find(({ name, value }) => own[name] === value);
      for (const radio of inputs) radio.checked = chosen ? radio === chosen : radio.defaultChecked;
      return;
    }
    const { value, text, isChanged } = houseNumber(this.dataset.formula, own);
    this.toggleAttribute("data-changed", isChanged);
    if (this.hasAttribute("data-typing")) return;
    this.#beforeTyping = `${value}`;
    inputs[0].value = value > 0 ? text : `${value}`;
    inputs[0].removeAttribute("aria-invalid");
  }

  /**
   * Store the number in the input. If it is none that is allowed, say so once it `isFinished`.
   * @param {HTMLInputElement} input
   * @param {boolean} isFinished
   */
  #enter(input, isFinished) {
    const { formula = "", allowed } = this.dataset;
    const typed = plainNumber(input.value) || input.defaultValue;
    // Where only a penalty is allowed, „2“ can only mean −2. A phone's number pad has no minus.
    const meant = input.dataset.max === "0" && /^\d/.test(typed) ? `-${typed}` : typed;
    const { value, isValid } = houseNumber(formula, {
      [input.name]: meant.replace(/^\+(?=\d)/, ""),
    });
    this.toggleAttribute("data-typing", !(isFinished && isValid));
    this.#choose(input.name, isValid ? `${value}` : this.#beforeTyping);
    const isBonusForPenalty = value > 0 && Number(input.defaultValue) < 0;
    if (isValid && isBonusForPenalty)
      this.#say("Gespeichert als Bonus. Für einen Abzug tippe auf ±.");
    if (isValid) return;
    const kept = houseNumber(formula, deviceStorage.get(READINGS)).text;
    this.#say(isFinished ? `Erlaubt ist ${allowed}. Es gilt weiter ${kept}.` : "");
    if (isFinished) input.setAttribute("aria-invalid", "true");
  }

  /**
   * Make a value the visitor's own.
   * @param {string} name
   * @param {string} value
   */
  #choose(name, value) {
    const saved = deviceStorage.set(READINGS, { ...deviceStorage.get(READINGS), [name]: value });
    // A link's number would go on covering the one that he has just chosen.
    const address = new URL(location.href);
    if (this.dataset.formula && address.searchParams.has(name)) {
      address.searchParams.delete(name);
      history.replaceState(history.state, "", address);
    }
    // The text above may grow, and the control must not move away under his finger.
    const { top } = this.getBoundingClientRect();
    dispatchEvent(new Event(READINGS_CHANGED));
    scrollBy(0, this.getBoundingClientRect().top - top);
    this.#say(saved ? "Gespeichert." : "Nicht gespeichert: Das gilt nur für diesen Besuch.");
  }

  /**
   * Show a status text below the controls.
   * @param {string} text
   */
  #say(text) {
    this.querySelector("[role=status]")?.replaceChildren(text);
  }
}

addEventListener("storage", ({ key }) => {
  if (key?.endsWith(READINGS)) dispatchEvent(new Event(READINGS_CHANGED));
});

addEventListener(READINGS_CHANGED, () => {
  followReadings();
  for (const each of document.querySelectorAll("kampf-auslegung")) {
    if (each instanceof Switch) each.follow();
  }
  backUp(deviceStorage, READINGS, deviceStorage.get(READINGS));
});
restoreBackup(deviceStorage, READINGS).then(
  (lost) => lost && dispatchEvent(new Event(READINGS_CHANGED)),
);

customElements.define("kampf-auslegung", Switch);
