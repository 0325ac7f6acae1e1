// <kampf-variante> holds text that is true under one value of a reading. The build also puts this
// script into each page that has such text, so that another reading's never shows for a moment.

import { deviceStorage, READINGS } from "../storage/web-storage.js";

const NAME = "kampf-variante";

class Variant extends HTMLElement {
  static storage = deviceStorage;

  /** Show the text if it holds for the visitor or for the sender of the link, and say for whom. */
  connectedCallback() {
    const { reading = "", if: wanted, unless = "" } = this.dataset;
    const holdsUnder = (value = "") =>
      wanted ? value === wanted : !unless.split(" ").includes(value);
    const own = Variant.storage.get(READINGS)?.[reading];
    // A calculator's variants compare its own readings with the visitor's.
    const query = this.closest("kampf-rechner") ? "" : location.search;
    const sent = new URLSearchParams(query).get(reading) ?? own;
    const [forVisitor, forSender] = [holdsUnder(own), holdsUnder(sent)];
    this.hidden = !(forVisitor || forSender);
    this.querySelector(":scope > .kr-whose")?.remove();
    this.removeAttribute("data-whose");
    if (forVisitor === forSender) return;
    this.dataset.whose = forSender ? "sender" : "visitor";
    const textContent = forSender ? "Beim Absender gilt: " : "Bei dir gilt: ";
    this.prepend(
      Object.assign(document.createElement("b"), { className: "kr-whose", textContent }),
    );
  }
}

if (!customElements.get(NAME)) customElements.define(NAME, Variant);

/** Update all variants after the visitor's readings have changed. */
export function followReadings() {
  // The class in use may come from the inline copy of this script. Where storage is blocked, only
  // this copy's `deviceStorage` knows of the change.
  /** @type {typeof Variant} */ (customElements.get(NAME)).storage = deviceStorage;
  for (const each of document.querySelectorAll(NAME)) {
    /** @type {Variant} */ (each).connectedCallback();
  }
}
