// <offline-status>: says whether the site would work without reception.

import { siteRoot } from "../root.js";
import { actionButton, create, percent } from "../runtime/dom.js";
import { downloads, startProgress } from "../runtime/files.js";
import { keeper } from "./keeper.js";

const SAVING = "Wird offline gespeichert …";
/** The text, and the label of a button. @type {Record<import("./keeper.js").State, string[]>} */
const WORDS = {
  unknown: [""],
  off: ["Vorschau: nur online"],
  unsupported: ["In diesem Browser nur online"],
  paused: ["Datensparmodus: nur online", "Offline speichern"],
  saving: [SAVING],
  ready: ["offline bereit"],
  failed: ["Nur online: Das Speichern wurde unterbrochen", "Erneut versuchen"],
  full: ["Nur online: Der Speicher ist voll oder gesperrt", "Erneut versuchen"],
};

class OfflineStatus extends HTMLElement {
  #link = create("a", { href: new URL("offline/", siteRoot).href });

  connectedCallback() {
    keeper.addEventListener("change", this.#show);
    downloads.addEventListener("progress", this.#showProgress);
    this.#show();
    // The browser may have cleared its storage since the last page.
    if (keeper.state === "ready") keeper.check();
  }

  disconnectedCallback() {
    keeper.removeEventListener("change", this.#show);
    downloads.removeEventListener("progress", this.#showProgress);
  }

  #show = () => {
    const [text, action] = WORDS[keeper.state];
    this.dataset.state = keeper.state;
    this.#link.textContent = text;
    this.replaceChildren(
      text && this.#link,
      action ? actionButton(action, () => keeper.save()) : "",
    );
  };

  #showProgress = () => {
    if (keeper.state !== "saving") return;
    const share = startProgress();
    const text = share < 1 ? `${SAVING} ${percent(share)}` : SAVING;
    if (text !== this.#link.textContent) this.#link.textContent = text;
  };
}

customElements.define("offline-status", OfflineStatus);
