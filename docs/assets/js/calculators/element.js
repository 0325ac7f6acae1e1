// <kampf-rechner>: sends its inputs to Python and shows what comes back. It knows no rule.

import { exchange } from "../bridge.js";
import { Address } from "../inputs/address.js";
import { Draft, READINGS } from "../inputs/draft.js";
import { AMENDMENT } from "../inputs/last-entered.js";
import { makeRoom, rememberRoom } from "../kaempfer/reserved-space.js";
import { READINGS_CHANGED } from "../pages/readings.js";
import { python } from "../runtime/python.js";
import { mirror, recover } from "../storage/backup.js";
import { STORED_CHANGED } from "../storage/document.js";
import { device, tab } from "../storage/web-storage.js";
import { announce } from "../ui/announce.js";
import { closeOnBack } from "../ui/back.js";
import { controlsOf, fill, followSwitches, inputsOf, show } from "../ui/controls.js";
import { handOut } from "../ui/files.js";
import { listenForGestures } from "../ui/gestures.js";
import { morph, moveFocus } from "../ui/morph.js";
import { Reset } from "../ui/reset.js";
import { messageOf, SharePanel } from "../ui/share.js";
import { preview, previewText } from "./preview.js";
import { Pictures, Seen } from "./visibility.js";

/** @typedef {import("../bridge.js").Reply} Reply */

// „1W“ is only the start of „1W6“, so a complaint waits until the typing pauses.
const PATIENCE_MS = 600;
// A live answer comes within a frame or two, and hiding the old one for that long would flicker.
const OVERDUE_MS = 120;

class Calculator extends HTMLElement {
  #config = JSON.parse(this.dataset.config ?? "{}");
  #standalone = this.hasAttribute("data-standalone");
  #draft = new Draft(this, controlsOf(this));
  /** What the answer on show belongs to. first-paint.js may have changed the inputs already. */
  #answered = {
    inputs: this.hasAttribute("data-stale") ? "" : inputsOf(this),
    link: this.#config.link,
    summary: this.#config.summary,
  };
  /** @type {Address | null} */
  #address = null;
  #connection = new AbortController();
  #pictures = new Pictures(this, () => this.refresh());
  #seen = new Seen(() => this.refresh());
  /** Rises with everything that outdates a reply. */
  #revision = 0;
  #shownRevision = -1;
  #asking = false;
  #edited = false;
  #typed = false;
  #patience = 0;
  #overdue = 0;
  /** Where the focus goes with the next answer. */
  #focus = "";
  #reset = new Reset(this, () => this.#showExample());
  /** The inputs whose headline the slide rule shows. @type {Map<string, string> | null} */
  #previewed = null;
  #followBack = () => {};

  constructor() {
    super();
    listenForGestures(this, {
      change: (change, typed) => this.change(change, typed),
      clear: (name, value) => this.#clear(name, value),
      share: () => this.#share(),
      reset: () => this.#reset.carryOut(),
      unreset: () => this.#reset.undo(),
    });
    for (const touch of ["pointerdown", "focusin"]) {
      this.addEventListener(touch, () => python.start());
    }
  }

  connectedCallback() {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    signal.addEventListener(
      "abort",
      python.subscribe(() => this.#followPython()),
    );
    addEventListener(READINGS_CHANGED, () => this.refresh(), { signal });
    addEventListener(STORED_CHANGED, (event) => Object(event).detail === this || this.refresh(), {
      signal,
    });
    if (this.#standalone) {
      makeRoom(this);
      const onWritten = () => this.#edited && this.#save();
      this.#address = new Address({ signal, onWritten, onVisited: () => this.#open() });
    }
    this.#open();
    if (!this.#config.panel) return python.expect();
    python.start();
    this.#followBack = closeOnBack(this, signal);
    if (!this.#config.lasting) return;
    recover(tab, this.#draft.tabKey).then((lost) => lost && !this.#edited && this.#open());
  }

  disconnectedCallback() {
    this.#connection.abort();
    clearTimeout(this.#patience);
  }

  /**
   * @param {import("../inputs/draft.js").Change} change
   * @param {boolean} [typed]
   */
  change(change, typed = false) {
    this.#draft.changes.push(change);
    this.#edited = true;
    this.#typed = typed;
    this.#reset.settle();
    if (this.#draft.isEdit(change)) this.#draft.keep();
    this.#markStale(this.hasAttribute("data-stale"));
    this.refresh();
    announce(previewText(this));
    if (this.dataset.state !== "live" && !this.#config.panel) {
      followSwitches(this);
      if (this.#draft.keepReading(change)) dispatchEvent(new Event(READINGS_CHANGED));
      this.#address?.write(this.#draft.provisionalQuery(this.#previewed));
    }
    this.#save();
  }

  /** Asks Python again, and the slide rule meanwhile. */
  refresh() {
    this.#revision++;
    clearTimeout(this.#patience);
    this.#showMeanwhile();
    if (!this.#standalone) followExample(this, !this.#draft.isExample, this.#message?.url);
    this.#followPython();
  }

  #open() {
    const amended = this.#draft.open(this.#address?.known ?? "");
    this.#reset.settle();
    this.#showDraft();
    if (!amended) return;
    tab.set(AMENDMENT, null);
    this.#edited = true;
    this.#draft.keep();
    this.#save();
    this.#address?.write(this.#draft.provisionalQuery(this.#previewed));
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  #clear(name, value) {
    for (const control of controlsOf(this)) {
      if (control.name === name) show(control, value || (control.dataset.default ?? ""));
    }
    this.change({ set: name, value });
  }

  /** @returns {() => void} Undoes it. */
  #showExample() {
    const query = this.#address?.known ?? "";
    const undo = this.#draft.reset();
    this.#showDraft();
    this.#address?.write("");
    return () => {
      undo();
      this.#showDraft();
      this.#edited = true;
      this.#address?.write(query);
      this.#save();
    };
  }

  #showDraft() {
    this.#edited = this.#typed = false;
    fill(this, this.#draft.texts());
    const { isMangledLink, needsOtherControls, origin } = this.#draft;
    const fields = this.querySelector("fieldset");
    fields?.toggleAttribute("disabled", isMangledLink);
    fields?.toggleAttribute("hidden", needsOtherControls && this.dataset.state !== "live");
    this.#markStale(origin.link !== undefined || needsOtherControls);
    this.dataset.opened = "";
    this.refresh();
  }

  /** @param {boolean} anyway */
  #markStale(anyway) {
    if (!anyway && inputsOf(this) === this.#answered.inputs) return this.#markFresh();
    this.toggleAttribute("data-stale", true);
    this.#overdue ||= setTimeout(() => this.toggleAttribute("data-overdue", true), OVERDUE_MS);
    python.start();
  }

  /** While the answer on show is stale. */
  #showMeanwhile() {
    if (!this.hasAttribute("data-stale")) return;
    if (this.dataset.state !== "live") this.#previewed = preview(this, this.#draft);
    // The headline is overwritten, so from here on only Python makes the answer whole again.
    if (this.#previewed) this.#answered.inputs = "";
    this.#panel?.update(this.#message);
  }

  #markFresh() {
    clearTimeout(this.#overdue);
    this.#overdue = 0;
    this.removeAttribute("data-stale");
    this.removeAttribute("data-overdue");
  }

  #save() {
    const shareable = this.#draft.save(this.#address?.known ?? "");
    if (this.#config.lasting) mirror(tab, this.#draft.tabKey, shareable);
  }

  #followPython() {
    if (python.phase !== "ready") {
      const wasLive = this.dataset.state === "live";
      this.dataset.state = { idle: "static", loading: "loading", failed: "error" }[python.phase];
      this.#shownRevision = -1;
      if (wasLive) this.#showMeanwhile();
      return;
    }
    if (this.dataset.state !== "live") this.dataset.state = "loading";
    if (!this.#asking && this.#shownRevision !== this.#revision) this.#ask();
  }

  async #ask() {
    const revision = this.#revision;
    const { origin, changes } = this.#draft;
    const events = [...changes];
    this.#asking = true;
    try {
      const acting = events.some((event) => "action" in event);
      this.#draft.underWay = events;
      if (acting) this.#save();
      const reply = await exchange(this.#request(origin, events), acting || this.#config.panel);
      this.#carryOut(reply);
      // Without an event, the inputs change when a saved fighter that they have chosen does.
      const isNews = events.length || reply.edited;
      if (isNews && origin === this.#draft.origin && changes === this.#draft.changes) {
        this.#confirm(reply, events.length);
      }
      if (revision === this.#revision) this.#receive(reply);
    } catch (error) {
      // Or a button that Python fails on would fail again after every restart.
      this.#draft.dropActions(events);
      if (python.phase === "ready" && revision === this.#revision) {
        this.#shownRevision = revision;
        this.dataset.state = "error";
        console.error(error);
        return;
      }
    } finally {
      this.#asking = false;
    }
    if (this.isConnected) this.#followPython();
  }

  /**
   * @param {import("../inputs/draft.js").Origin} origin
   * @param {import("../inputs/draft.js").Change[]} events
   * @returns {import("../bridge.js").Request}
   */
  #request(origin, events) {
    const { root, focus } = this.#config;
    const place = { uid: this.id, root, focus, standalone: this.#standalone };
    const readings = device.get(READINGS);
    const hurried = events.length > 0 && this.#pictures.canWait();
    const name = this.getAttribute("name") ?? "";
    return { name, ...place, ...origin, events, readings, hurried, seen: this.#seen.ids };
  }

  /** @param {Reply} reply */
  #carryOut(reply) {
    this.#focus = reply.focus || this.#focus;
    if (reply.download) handOut(...reply.download);
    if (reply.outdated) this.#revision++;
    if (reply.stored) dispatchEvent(new CustomEvent(STORED_CHANGED, { detail: this }));
  }

  /**
   * Python has taken in the first `count` changes.
   * @param {Reply} reply
   * @param {number} count
   */
  #confirm({ texts, pinned, readings, edited }, count) {
    this.#draft.origin = { texts, pinned };
    this.#draft.changes.splice(0, count);
    this.#edited = true;
    if (readings) this.#draft.storeReadings(readings);
    this.#save();
    if (edited) this.#draft.keep();
    if (readings) dispatchEvent(new Event(READINGS_CHANGED));
  }

  /** @param {Reply} reply */
  #receive(reply) {
    if (!reply.unfinished) this.#shownRevision = this.#revision;
    if (reply.complaining && this.#typed && this.dataset.state === "live") {
      this.#patience = setTimeout(() => this.#show(reply), PATIENCE_MS);
    } else {
      this.#show(reply);
    }
  }

  /** @param {Reply} reply */
  #show({ html, link, summary, spoken, unfinished }) {
    this.#pictures.follow(() => morph(this, html));
    moveFocus(this.#focus);
    this.#focus = "";
    if (this.#standalone) rememberRoom(this);
    this.#answered = { inputs: inputsOf(this), link, summary };
    this.#markFresh();
    this.#previewed = null;
    this.removeAttribute("data-preview");
    if (python.phase === "ready") this.dataset.state = unfinished ? "loading" : "live";
    this.#panel?.update(this.#message);
    this.#followBack();
    if (this.#config.panel) this.#seen.watch(this);
    if (!this.#edited) return;
    if (link) this.#address?.write(new URL(link, python.siteRoot).search);
    announce(spoken);
  }

  get #panel() {
    const panel = this.querySelector("share-panel");
    return panel instanceof SharePanel ? panel : null;
  }

  get #message() {
    if (this.#config.panel) return messageOf(this.querySelector("[data-share]"), python.siteRoot);
    const stale = this.hasAttribute("data-stale");
    const link = stale ? this.#config.link : this.#answered.link;
    if (!link) return null;
    const url = new URL(link, python.siteRoot);
    if (stale) url.search = this.#draft.provisionalQuery(this.#previewed);
    return { url: url.href, text: stale ? previewText(this) : this.#answered.summary };
  }

  #share() {
    const message = this.#message;
    if (message) this.#panel?.share(message, this.querySelector("[data-share]"));
  }
}

// An example in a rules page, which is folded until the visitor tries it out.

/**
 * @param {HTMLElement} root
 * @param {boolean} changed Its result is then no longer the story's, so the inputs are shown.
 * @param {string | undefined} url Of the calculator's own page, with the inputs as they are now.
 */
function followExample(root, changed, url) {
  if (changed && !root.hasAttribute("data-changed")) {
    root.querySelector(".kr-try")?.setAttribute("open", "");
  }
  root.toggleAttribute("data-changed", changed);
  if (url) root.querySelector("[data-own-page]")?.setAttribute("href", url);
}

customElements.define("kampf-rechner", Calculator);
