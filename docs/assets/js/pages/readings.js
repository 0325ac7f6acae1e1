// Works the switches that choose the visitor's readings („Auslegungen“), and tells the page when
// these change.

import { backUp, restoreBackup } from "../storage/backup.js";
import { deviceStorage, READINGS } from "../storage/web-storage.js";
import { followReadings } from "./variants.js";

export const READINGS_CHANGED = "kr-readings";

/** <kampf-auslegung> holds the radio buttons that choose a reading. */
class Switch extends HTMLElement {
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

  connectedCallback() {
    this.follow();
  }

  /** Check the button of the visitor's reading. */
  follow() {
    const own = deviceStorage.get(READINGS) ?? {};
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
