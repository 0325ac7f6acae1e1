// What the Spieltisch needs of the browser: a screen that stays on, and its manual out of the way.

import { STORED_CHANGED } from "./storage/document.js";
import { device } from "./storage/web-storage.js";
import { create } from "./ui/dom.js";

const AWAKE = "bildschirm";

class StayAwake extends HTMLElement {
  #box = create("input", { type: "checkbox" });
  #refusal = create("p", { className: "kr-message", role: "status" });

  connectedCallback() {
    if (!navigator.wakeLock) return;
    const label = create("label", { className: "kr-toggle" });
    label.append(this.#box, create("span", { textContent: "Bildschirm anlassen" }));
    this.#box.onchange = () => this.#choose();
    this.#box.checked = Boolean(device.get(AWAKE));
    this.replaceChildren(label, this.#refusal);
    followFight();
  }

  async #choose() {
    device.set(AWAKE, this.#box.checked ? {} : null);
    this.#refusal.textContent = "";
    if ((await followWish()) || !this.#box.checked) return;
    device.set(AWAKE, null);
    this.#box.checked = false;
    this.#refusal.textContent = "Dein Gerät erlaubt das gerade nicht, etwa im Stromsparmodus.";
  }
}

/** @type {Promise<WakeLockSentinel | undefined>} */
let lock = Promise.resolve(undefined);

/** On every page for as long as the fight runs. The browser ends the lock when the tab is hidden. */
function followWish() {
  lock = lock.then(async (held) => {
    if (!(isFighting() && device.get(AWAKE)) || document.hidden) return void held?.release();
    if (held && !held.released) return held;
    return navigator.wakeLock?.request("screen").catch(() => undefined);
  });
  return lock;
}

const isFighting = () => document.documentElement.hasAttribute("data-fight");

/** Only when a fight begins or ends, so that it stays open for whoever has opened it. */
function foldManual() {
  const manual = document.querySelector("details.kr-manual");
  if (!manual || manual.hasAttribute("data-folded") === isFighting()) return;
  manual.toggleAttribute("data-folded", isFighting());
  manual.toggleAttribute("open", !isFighting() || Boolean(location.hash));
}

function followFight() {
  followWish();
  foldManual();
}

addEventListener(STORED_CHANGED, followFight);
document.addEventListener("visibilitychange", followWish);
customElements.define("stay-awake", StayAwake);
