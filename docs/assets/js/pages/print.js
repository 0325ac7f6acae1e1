// <kampf-drucken> is a button for the print dialog, which an installed web app has no menu for.

import { create } from "../ui/dom.js";

class PrintButton extends HTMLElement {
  connectedCallback() {
    const textContent = "Auf A4 drucken";
    this.replaceChildren(create("button", { type: "button", textContent, onclick: () => print() }));
  }
}

customElements.define("kampf-drucken", PrintButton);
