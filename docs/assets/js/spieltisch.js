// Keeps the screen on during a fight, folds the Spieltisch's instructions out of the way, and keeps
// the turn's folds in view.

import { STORED_CHANGED } from "./storage/document.js";
import { deviceStorage } from "./storage/web-storage.js";
import { create } from "./ui/dom.js";

const AWAKE = "bildschirm";
const REFUSED = "Dein Gerät lässt den Bildschirm gerade nicht an, etwa im Stromsparmodus.";

/** <stay-awake> is the checkbox that asks for the screen to stay on. */
class StayAwake extends HTMLElement {
  #box = create("input", { type: "checkbox" });
  #refusal = create("p", { className: "kr-message", role: "status" });

  connectedCallback() {
    if (!navigator.wakeLock) return;
    const label = create("label", { className: "kr-toggle" });
    label.append(this.#box, create("span", { textContent: "Bildschirm anlassen" }));
    // The storage holds only objects, so an empty one means "on".
    this.#box.onchange = () => {
      deviceStorage.set(AWAKE, this.#box.checked ? {} : null);
      updateWakeLock();
    };
    this.#box.checked = Boolean(deviceStorage.get(AWAKE));
    this.replaceChildren(label, this.#refusal);
    followFight();
  }

  /**
   * Show whether the screen really stays on. A refused wish is kept, and tried again on each tap.
   * @param {boolean} refused
   */
  show(refused) {
    this.#box.checked = Boolean(deviceStorage.get(AWAKE)) && !refused;
    this.#refusal.textContent = refused ? REFUSED : "";
  }
}

/** @type {Promise<WakeLockSentinel | undefined>} */
let lock = Promise.resolve(undefined);

/**
 * Take or release the wake lock, and show how that went. It holds on every page for as long as the
 * fight runs. The device may end it at any time, so it has to be taken again.
 */
function updateWakeLock() {
  lock = lock.then(async (held) => {
    const wanted = isWanted();
    if (wanted && held && !held.released) return held;
    held?.release();
    const taken = wanted ? await navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
    taken?.addEventListener("release", () => showRefusal(isWanted()));
    showRefusal(wanted && !taken);
    return taken || undefined;
  });
}

const isWanted = () => isFighting() && Boolean(deviceStorage.get(AWAKE)) && !document.hidden;

/** @param {boolean} refused */
function showRefusal(refused) {
  const element = document.querySelector("stay-awake");
  if (element instanceof StayAwake) element.show(refused);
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

/**
 * Scroll until the fold's end is in view, but not so far that its start slips under the head.
 * @param {Element} fold
 * @param {Element} table
 */
function reveal(fold, table) {
  const [head, tray] = [".kr-verdict", ".kr-spieltisch__tray"].map((s) => table.querySelector(s));
  const isAboveTray = tray && fold.compareDocumentPosition(tray) & Node.DOCUMENT_POSITION_FOLLOWING;
  const room = innerHeight - (isAboveTray ? tray.clientHeight : 0);
  const { top, bottom } = fold.getBoundingClientRect();
  const most = top - (head?.getBoundingClientRect().bottom ?? 0);
  scrollBy(0, Math.max(0, Math.min(bottom - room, most)));
}

/** Update the wake lock and the instructions, as a fight may have begun or ended. */
function followFight() {
  updateWakeLock();
  foldManual();
}

addEventListener(STORED_CHANGED, followFight);
document.addEventListener("visibilitychange", updateWakeLock);
// Safari grants the lock only after a tap.
addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("stay-awake"))) updateWakeLock();
});
// A fold that opens behind the tray is brought into view.
addEventListener(
  "toggle",
  ({ target }) => {
    if (!(target instanceof HTMLDetailsElement && target.open)) return;
    const table = target.closest(".kr-spieltisch__turn")?.closest(".kr-spieltisch");
    if (table) reveal(target, table);
  },
  { capture: true },
);
customElements.define("stay-awake", StayAwake);
