// <python-status> is the line in each calculator that says how far Python is, or why it failed.

import { actionButton, create, percent } from "../ui/dom.js";
import { downloads, savesData, startProgress } from "./files.js";
import { isOutdated } from "./release.js";

/** @type {Partial<Record<import("./failure.js").Cause, string>>} */
const REASONS = {
  network: "Der Rechner ließ sich nicht laden. Hast du Empfang?",
  missing: "Ein Teil des Rechners ist gerade nicht erreichbar.",
  stalled: "Das Laden des Rechners kommt nicht voran. Hast du Empfang?",
  damaged: "Der Rechner wurde fehlerhaft geladen. Musst du dich erst im WLAN anmelden?",
  unsupported:
    "In diesem Browser läuft der Rechner nicht. Öffne die Seite in einem aktuellen Chrome, Firefox oder Safari.",
  switchedOff:
    "Der Rechner braucht WebAssembly, und das ist hier abgeschaltet, etwa durch Apples Blockierungsmodus. Erlaube in den Website-Einstellungen deines Browsers eine Ausnahme für diese Seite.",
  crashed: "Der Rechner ist abgestürzt. Deine Eingaben sind noch da.",
};

/**
 * Define the element, which follows this Python.
 * @param {import("./python.js").Python} python
 */
export function defineStatus(python) {
  async function retry() {
    python.retry();
    // The files this release needs may have left the server.
    if (await isOutdated()) location.reload();
  }

  class PythonStatus extends HTMLElement {
    #text = create("span");
    #bar = create("progress", { ariaLabel: "Rechner lädt" });
    #unsubscribe = () => {};

    connectedCallback() {
      this.#unsubscribe = python.subscribe(() => this.#showPhase());
      downloads.addEventListener("progress", this.#showProgress);
      this.#showPhase();
    }

    disconnectedCallback() {
      this.#unsubscribe();
      downloads.removeEventListener("progress", this.#showProgress);
    }

    #showPhase() {
      this.dataset.phase = python.phase;
      if (python.phase === "loading") {
        this.#text.textContent = "Rechner startet …";
        this.#bar.removeAttribute("value");
        this.replaceChildren(this.#text, this.#bar);
      } else if (python.phase === "failed") {
        const reason = create("span", { textContent: REASONS[python.failure?.kind ?? "crashed"] });
        reason.setAttribute("role", "alert");
        this.replaceChildren(reason, actionButton("Erneut versuchen", retry));
      } else if (python.phase === "idle" && savesData()) {
        this.replaceChildren(create("span", { textContent: "Datensparmodus: Zum Laden antippen" }));
      } else {
        this.replaceChildren();
      }
    }

    #showProgress = () => {
      if (python.phase !== "loading") return;
      const share = startProgress();
      const text = share < 1 ? `Rechner lädt … ${percent(share)}` : "Rechner startet …";
      if (text === this.#text.textContent) return;
      this.#text.textContent = text;
      this.#bar.value = share;
    };
  }

  customElements.define("python-status", PythonStatus);
}
