// Shows the visitor's readings („Auslegungen“) outside the calculators: the switches that choose
// them, and text that depends on them.

import { READINGS } from "../inputs/draft.js";
import { backUp, restoreBackup } from "../storage/backup.js";
import { deviceStorage } from "../storage/web-storage.js";

export const READINGS_CHANGED = "kr-readings";

/** An element that is updated whenever the visitor's readings change. */
class ReadingElement extends HTMLElement {
  #listeners = new AbortController();

  connectedCallback() {
    this.#listeners = new AbortController();
    const follow = () => this.follow(deviceStorage.get(READINGS) ?? {});
    addEventListener(READINGS_CHANGED, follow, { signal: this.#listeners.signal });
    follow();
  }

  disconnectedCallback() {
    this.#listeners.abort();
  }

  /** @param {Record<string, string>} _own */
  follow(_own) {}
}

/** <kampf-variante> holds text that is shown only under one value of a reading. */
class Variant extends ReadingElement {
  /**
   * Update the element for these readings.
   * @param {Record<string, string>} own
   */
  follow(own) {
    const { reading = "", if: wanted, unless = "" } = this.dataset;
    this.hidden = wanted ? own[reading] !== wanted : unless.split(" ").includes(own[reading]);
  }
}

/** <kampf-auslegung> holds the radio buttons that choose a reading. */
class Switch extends ReadingElement {
  constructor() {
    super();
    this.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      const saved = deviceStorage.set(READINGS, {
        ...deviceStorage.get(READINGS),
        [target.name]: target.value,
      });
      dispatchEvent(new Event(READINGS_CHANGED));
      this.#say(saved ? "Gespeichert." : "Nicht gespeichert: Das gilt nur für diesen Besuch.");
    });
  }

  /** @param {Record<string, string>} own */
  follow(own) {
    const radios = [...this.querySelectorAll("input")];
    const chosen = radios.find(({ name, value }) => own[name] === value);
    for (const radio of radios) radio.checked = chosen ? radio === chosen : radio.defaultChecked;
    this.querySelector("fieldset")?.removeAttribute("disabled");
    this.#say("");
  }

  /**
   * Show a status text below the buttons.
   * @param {string} text
   */
  #say(text) {
    this.querySelector("[role=status]")?.replaceChildren(text);
  }
}

addEventListener("storage", ({ key }) => {
  if (key?.endsWith(READINGS)) dispatchEvent(new Event(READINGS_CHANGED));
});

addEventListener(READINGS_CHANGED, () =>
  backUp(deviceStorage, READINGS, deviceStorage.get(READINGS)),
);
restoreBackup(deviceStorage, READINGS).then(
  (lost) => lost && dispatchEvent(new Event(READINGS_CHANGED)),
);

customElements.define("kampf-variante", Variant);
customElements.define("kampf-auslegung", Switch);
