// Makes a page's text follow the visitor's readings and house rules. The build also puts this script
// into each page that has such text, so that another group's never shows for a moment.

import { houseNumber } from "../hausregeln/numbers.js";
import { BOOK, deviceStorage, READINGS } from "../storage/web-storage.js";
import { create } from "../ui/dom.js";

class Following extends HTMLElement {
  static storage = deviceStorage;

  /** The visitor's own readings. */
  get own() {
    return Following.storage.get(READINGS);
  }

  /** The readings of whoever sent the link. On a calculator's page, those are the calculator's. */
  get sent() {
    const ignored = "own" in this.dataset || this.closest("kampf-rechner");
    const query = ignored || document.querySelector("[data-standalone]") ? "" : location.search;
    return Object.fromEntries(new URLSearchParams(query));
  }

  /** Bring the element up to date. */
  connectedCallback() {}
}

/** <kampf-variante> holds text that is true under one value of a reading. */
class Variant extends Following {
  /** Show the text if it holds for the visitor or for the sender of the link, and say for whom. */
  connectedCallback() {
    const { reading = "", if: wanted, unless = "", formula } = this.dataset;
    if (formula) {
      const [own, sent] = [null, this.sent].map((link) => houseNumber(formula, link, this.own));
      this.hidden = "own" in this.dataset ? !own.isChanged : own.value === sent.value;
      return;
    }
    const holdsUnder = (value = "") =>
      wanted ? value === wanted : !unless.split(" ").includes(value);
    const own = this.own?.[reading];
    const [forVisitor, forSender] = [holdsUnder(own), holdsUnder(this.sent[reading] ?? own)];
    this.hidden = !(forVisitor || forSender);
    this.querySelector(":scope > .kr-whose")?.remove();
    this.removeAttribute("data-whose");
    if (forVisitor === forSender) return;
    this.dataset.whose = forSender ? "sender" : "visitor";
    const textContent = forSender ? "Beim Absender gilt: " : "Bei dir gilt: ";
    this.prepend(create("b", { className: "kr-whose", textContent }));
  }
}

/** <kampf-zahl> holds a source's number, which the style sheet hides behind a group's own. */
class HouseNumber extends Following {
  connectedCallback() {
    const { text, isChanged } = houseNumber(this.dataset.formula ?? "", this.sent, this.own);
    this.querySelector("ins")?.remove();
    if (!isChanged) return;
    const own = create("ins", { textContent: `${text}\xa0` });
    own.append(
      create("span", { className: "kr-badge kr-badge--hausregel", textContent: "Hausregel" }),
    );
    this.prepend(own);
  }
}

/** <kampf-eigenes> shows a part of the book that Python has drawn. Rows go into the table above. */
class OwnPart extends Following {
  /** @type {Element[]} */
  #shown = [];
  #html = "";

  connectedCallback() {
    const html = Following.storage.get(BOOK)?.parts?.[this.dataset.part ?? ""] ?? "";
    if (html === this.#html) return;
    this.#html = html;
    // This is safe as HTML: it comes from Python's escaping builder.
    const { content } = create("template", { innerHTML: html });
    for (const link of content.querySelectorAll("a")) {
      link.href = new URL(link.getAttribute("href") ?? "", Reflect.get(window, "__md_scope")).href;
    }
    for (const old of this.#shown) old.remove();
    this.#shown = [...content.children];
    (this.closest("kampf-tabelle")?.querySelector("tbody") ?? this).append(content);
  }
}

const ELEMENTS = { "kampf-variante": Variant, "kampf-zahl": HouseNumber, "kampf-eigenes": OwnPart };
for (const [name, element] of Object.entries(ELEMENTS)) {
  if (!customElements.get(name)) customElements.define(name, element);
}

/** Update the page after the visitor's readings or his book have changed. */
export function followReadings() {
  // The classes in use may come from the inline copy of this script. Where storage is blocked, only
  // this copy's `deviceStorage` knows of the change.
  Object.getPrototypeOf(customElements.get("kampf-zahl")).storage = deviceStorage;
  for (const each of document.querySelectorAll(Object.keys(ELEMENTS).join())) {
    /** @type {Following} */ (each).connectedCallback();
  }
}
