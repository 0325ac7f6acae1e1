// The visitor's readings outside the calculators: their switches, and text that follows them.

import { READINGS } from "../inputs/draft.js";
import { mirror, recover } from "../storage/backup.js";
import { device } from "../storage/web-storage.js";

export const READINGS_CHANGED = "kr-readings";

class Follower extends HTMLElement {
  #connection = new AbortController();

  connectedCallback() {
    this.#connection = new AbortController();
    const follow = () => this.follow(device.get(READINGS) ?? {});
    addEventListener(READINGS_CHANGED, follow, { signal: this.#connection.signal });
    follow();
  }

  disconnectedCallback() {
    this.#connection.abort();
  }

  /** @param {Record<string, string>} _own */
  follow(_own) {}
}

/** As ui/variants.py writes it. */
class Variant extends Follower {
  /** @param {Record<string, string>} own */
  follow(own) {
    const { reading = "", if: wanted, unless = "" } = this.dataset;
    this.hidden = wanted ? own[reading] !== wanted : unless.split(" ").includes(own[reading]);
  }
}

class Switch extends Follower {
  constructor() {
    super();
    this.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      const saved = device.set(READINGS, { ...device.get(READINGS), [target.name]: target.value });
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

  /** @param {string} text */
  #say(text) {
    this.querySelector("[role=status]")?.replaceChildren(text);
  }
}

addEventListener("storage", ({ key }) => {
  if (key?.endsWith(READINGS)) dispatchEvent(new Event(READINGS_CHANGED));
});

addEventListener(READINGS_CHANGED, () => mirror(device, READINGS, device.get(READINGS)));
recover(device, READINGS).then((lost) => lost && dispatchEvent(new Event(READINGS_CHANGED)));

customElements.define("kampf-variante", Variant);
customElements.define("kampf-auslegung", Switch);
