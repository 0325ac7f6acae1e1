// <kampf-variante> holds text that is true under one value of a reading. The build also puts this
// script into each page that has such text, so that another reading's never shows for a moment.

import { deviceStorage, READINGS } from "../storage/web-storage.js";

const NAME = "kampf-variante";

class Variant extends HTMLElement {
  /** The visitor's readings. @type {Record<string, string> | null} */
  static own = deviceStorage.get(READINGS);

  /** Show the text if it holds for the visitor or for the sender of the link, and say for whom. */
  connectedCallback() {
    const { reading = "", if: wanted, unless = "" } = this.dataset;
    const holdsUnder = (value = "") =>
      wanted ? value === wanted : !unless.split(" ").includes(value);
    const own = Variant.own?.[reading];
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

/**
 * Show the text for these readings, now and on later pages.
 * @param {Record<string, string> | null} own
 */
export function followReadings(own) {
  // The class in use may be that of the page's own copy of this script.
  /** @type {typeof Variant} */ (customElements.get(NAME)).own = own;
  for (const each of document.querySelectorAll(NAME)) {
    /** @type {Variant} */ (each).connectedCallback();
  }
}
