// Keeps the screen on during a fight, and folds the Spieltisch's instructions out of the way.

import { STORED_CHANGED } from "./storage/document.js";
import { deviceStorage } from "./storage/web-storage.js";
import { create } from "./ui/dom.js";

const AWAKE = "bildschirm";

/** <stay-awake> is the checkbox that asks for the screen to stay on. */
class StayAwake extends HTMLElement {
  #box = create("input", { type: "checkbox" });
  #refusal = create("p", { className: "kr-message", role: "status" });

  connectedCallback() {
    if (!navigator.wakeLock) return;
    const label = create("label", { className: "kr-toggle" });
    label.append(this.#box, create("span", { textContent: "Bildschirm anlassen" }));
    this.#box.onchange = () => this.#choose();
    this.#box.checked = Boolean(deviceStorage.get(AWAKE));
    this.replaceChildren(label, this.#refusal);
    followFight();
  }

  /** Remember the choice, and take it back with a message if the device refuses. */
  async #choose() {
    // The storage holds only objects, so an empty one means "on".
    deviceStorage.set(AWAKE, this.#box.checked ? {} : null);
    this.#refusal.textContent = "";
    if ((await updateWakeLock()) || !this.#box.checked) return;
    deviceStorage.set(AWAKE, null);
    this.#box.checked = false;
    this.#refusal.textContent = "Dein Gerät erlaubt das gerade nicht, etwa im Stromsparmodus.";
  }
}

/** @type {Promise<WakeLockSentinel | undefined>} */
let lock = Promise.resolve(undefined);

/**
 * Take or release the wake lock, and return it if it is held. It holds on every page for as long as
 * the fight runs. The browser ends it when the tab is hidden, so it has to be taken again.
 */
function updateWakeLock() {
  lock = lock.then(async (held) => {
    if (!(isFighting() && deviceStorage.get(AWAKE)) || document.hidden) return void held?.release();
    if (held && !held.released) return held;
    return navigator.wakeLock?.request("screen").catch(() => undefined);
  });
  return lock;
}

// storage/document.js sets this attribute.
const isFighting = () => document.documentElement.hasAttribute("data-fight");

/**
 * Fold the instructions when a fight begins, and unfold them when it ends. In between they are left
 * alone, so that they stay open for whoever has opened them.
 */
function foldManual() {
  const manual = document.querySelector("details.kr-manual");
  if (!manual || manual.hasAttribute("data-folded") === isFighting()) return;
  manual.toggleAttribute("data-folded", isFighting());
  manual.toggleAttribute("open", !isFighting() || Boolean(location.hash));
}

/** Update the wake lock and the instructions, as a fight may have begun or ended. */
function followFight() {
  updateWakeLock();
  foldManual();
}

addEventListener(STORED_CHANGED, followFight);
document.addEventListener("visibilitychange", updateWakeLock);
customElements.define("stay-awake", StayAwake);
