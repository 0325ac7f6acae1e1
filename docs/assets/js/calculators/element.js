// <kampf-rechner> sends its inputs to Python and shows what comes back. It knows no rule.

import { askPython } from "../bridge.js";
import { keepBook } from "../hausregeln/book.js";
import { Address } from "../inputs/address.js";
import { EditedDraft } from "../inputs/edited-draft.js";
import { AMENDMENT } from "../inputs/last-entered.js";
import { storeEstimates } from "../kaempfer/estimated-space.js";
import { releaseSpace, rememberSpace, reserveSpace } from "../kaempfer/reserved-space.js";
import { passageMessage } from "../pages/passages.js";
import { READINGS_CHANGED } from "../pages/readings.js";
import { python } from "../runtime/python.js";
import { backUp, restoreBackup } from "../storage/backup.js";
import { STORED_CHANGED } from "../storage/document.js";
import { deviceStorage, READINGS, tabStorage } from "../storage/web-storage.js";
import { announce } from "../ui/announce.js";
import { closeOnBack } from "../ui/back.js";
import { controlsOf, inputsAsText, showText, showTexts, updateDependents } from "../ui/controls.js";
import { offerFile } from "../ui/files.js";
import { listenForGestures } from "../ui/gestures.js";
import { morph, moveFocus } from "../ui/morph.js";
import { Reset } from "../ui/reset.js";
import { messageOf, SharePanel } from "../ui/share.js";
import { preview, previewText, reserveRemarks } from "./preview.js";
import { LazyPictures, SeenParts } from "./visibility.js";

/** @typedef {import("../bridge.js").Reply} Reply */

// „1W“ is only the start of „1W6“, so an error message waits until the typing pauses.
const ERROR_DELAY_MS = 600;
// A live answer comes within a frame or two, and hiding the old one for that long would flicker.
const OVERDUE_MS = 120;

class Calculator extends HTMLElement {
  #config = JSON.parse(this.dataset.config ?? "{}");
  #standalone = this.hasAttribute("data-standalone");
  #draft = new EditedDraft(this, controlsOf(this));
  /**
   * The inputs, link and summary of the answer on show. first-paint.js may have changed the inputs
   * already.
   */
  #answered = {
    inputs: this.hasAttribute("data-stale") ? "" : inputsAsText(this),
    link: this.#config.link,
    summary: this.#config.summary,
  };
  /** @type {Address | null} */
  #address = null;
  #listeners = new AbortController();
  #pictures = new LazyPictures(this, () => this.refresh());
  #seen = new SeenParts(() => this.refresh());
  /** This rises with everything that makes a reply outdated. */
  #revision = 0;
  #shownRevision = -1;
  #asking = false;
  #edited = false;
  #typed = false;
  #errorTimer = 0;
  #overdueTimer = 0;
  /** The id that gets the focus with the next answer. */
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
      reset: () => this.#reset.run(),
      unreset: () => this.#reset.undo(),
    });
    for (const touch of ["pointerdown", "focusin"]) {
      this.addEventListener(touch, () => python.start());
    }
  }

  connectedCallback() {
    this.#listeners = new AbortController();
    const { signal } = this.#listeners;
    signal.addEventListener(
      "abort",
      python.subscribe(() => this.#followPython()),
    );
    addEventListener(READINGS_CHANGED, () => this.refresh(), { signal });
    addEventListener(STORED_CHANGED, (event) => Object(event).detail === this || this.refresh(), {
      signal,
    });
    if (this.#standalone) {
      const onWritten = () => this.#edited && this.#save();
      this.#address = new Address({ signal, onWritten, onVisited: () => this.#open() });
    }
    this.#open();
    if (this.#standalone) reserveSpace(this, this.#draft.hasLink);
    if (!this.#config.panel) return python.expect();
    python.start();
    this.#followBack = closeOnBack(this, signal);
    if (!this.#config.lasting) return;
    restoreBackup(tabStorage, this.#draft.tabKey).then(
      (lost) => lost && !this.#edited && this.#open(),
    );
  }

  disconnectedCallback() {
    this.#listeners.abort();
    clearTimeout(this.#errorTimer);
  }

  /**
   * Record an input or a button press, and get the new answer.
   * @param {import("../inputs/draft.js").Change} change
   * @param {boolean} [typed]
   */
  change(change, typed = false) {
    this.#draft.add(change);
    if ("action" in change && this.dataset.state === "live") releaseSpace(this);
    this.#edited = true;
    this.#typed = typed;
    this.#reset.forgetUndo();
    if (this.#draft.isEdit(change)) this.#draft.saveAsLastEntered();
    this.#markStale(this.hasAttribute("data-stale"));
    this.refresh();
    announce(previewText(this));
    if (this.dataset.state !== "live" && !this.#config.panel) {
      updateDependents(this);
      if (this.#draft.storeReading(change)) dispatchEvent(new Event(READINGS_CHANGED));
      this.#address?.write(this.#draft.provisionalQuery(this.#previewed));
    }
    this.#save();
  }

  /** Ask Python again, and show the slide rule's headline meanwhile. */
  refresh() {
    this.#revision++;
    clearTimeout(this.#errorTimer);
    this.#showPreview();
    if (!this.#standalone) updateExample(this, !this.#draft.isExample, this.#ownMessage?.url);
    this.#followPython();
  }

  /** Load and show the inputs that belong to the current address. */
  #open() {
    const amended = this.#draft.open(this.#address?.known ?? "");
    this.#reset.forgetUndo();
    this.#showDraft();
    if (!amended) return;
    tabStorage.set(AMENDMENT, null);
    this.#edited = true;
    this.#draft.saveAsLastEntered();
    this.#save();
    this.#address?.write(this.#draft.provisionalQuery(this.#previewed));
  }

  /**
   * Set a field to a value, or to its default if the value is empty.
   * @param {string} name
   * @param {string} value
   */
  #clear(name, value) {
    for (const control of controlsOf(this)) {
      if (control.name === name) showText(control, value || (control.dataset.default ?? ""));
    }
    this.change({ set: name, value });
  }

  /**
   * Reset the inputs to the example.
   * @returns {() => void} A function that undoes the reset.
   */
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

  /** Put the draft's inputs into the controls, and get their answer. */
  #showDraft() {
    this.#edited = this.#typed = false;
    showTexts(this, this.#draft.texts());
    const { isMangledLink, needsOtherControls, hasLink } = this.#draft;
    const fields = this.querySelector("fieldset");
    fields?.toggleAttribute("disabled", isMangledLink);
    fields?.toggleAttribute("hidden", needsOtherControls && this.dataset.state !== "live");
    this.#markStale(hasLink || needsOtherControls);
    this.dataset.opened = "";
    this.refresh();
    if (this.#standalone && !this.#config.panel) reserveRemarks(this, this.#draft);
  }

  /**
   * Mark the answer as stale if the inputs differ from its own, or `anyway`. CSS then hides it.
   * @param {boolean} anyway
   */
  #markStale(anyway) {
    if (!anyway && inputsAsText(this) === this.#answered.inputs) return this.#markFresh();
    this.toggleAttribute("data-stale", true);
    this.#overdueTimer ||= setTimeout(() => this.toggleAttribute("data-overdue", true), OVERDUE_MS);
    python.start();
  }

  /** Show the slide rule's headline while the answer on show is stale. */
  #showPreview() {
    if (!this.hasAttribute("data-stale")) return this.#sharePanel?.update(this.#message);
    if (this.dataset.state !== "live") this.#previewed = preview(this, this.#draft);
    // The headline is overwritten, so from here on only Python makes the answer whole again.
    if (this.#previewed) this.#answered.inputs = "";
    this.#sharePanel?.update(this.#message);
  }

  #markFresh() {
    clearTimeout(this.#overdueTimer);
    this.#overdueTimer = 0;
    this.removeAttribute("data-stale");
    this.removeAttribute("data-overdue");
  }

  #save() {
    const shareable = this.#draft.save(this.#address?.known ?? "");
    if (this.#config.lasting) backUp(tabStorage, this.#draft.tabKey, shareable);
  }

  /** Show Python's phase, and send a request if Python is ready and one is due. */
  #followPython() {
    if (python.phase !== "ready") {
      const wasLive = this.dataset.state === "live";
      this.dataset.state = { idle: "static", loading: "loading", failed: "error" }[python.phase];
      this.#shownRevision = -1;
      if (wasLive) this.#showPreview();
      return;
    }
    if (this.dataset.state !== "live") this.dataset.state = "loading";
    if (!this.#asking && this.#shownRevision !== this.#revision) this.#ask();
  }

  /**
   * Send the draft to Python. Only one request is under way at a time, and a reply that newer input
   * has overtaken is not shown.
   */
  async #ask() {
    const revision = this.#revision;
    const { origin, changes } = this.#draft;
    const events = [...changes];
    this.#asking = true;
    try {
      const acting = events.some((event) => "action" in event);
      this.#draft.inFlight = events;
      if (acting) this.#save();
      const reply = await askPython(this.#request(origin, events), acting || this.#config.panel);
      this.#applyEffects(reply);
      // Without an event, the inputs change when a saved fighter that they have chosen does.
      const isNews = events.length || reply.edited;
      if (isNews && origin === this.#draft.origin && changes === this.#draft.changes) {
        this.#confirm(reply, events.length);
      }
      if (revision === this.#revision) this.#receive(reply);
    } catch (error) {
      // Otherwise a button that Python fails on would fail again after every restart.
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
   * Return the request for these inputs.
   * @param {import("../inputs/draft.js").Origin} origin
   * @param {import("../inputs/draft.js").Change[]} events
   * @returns {import("../bridge.js").Request}
   */
  #request(origin, events) {
    const { root, focus } = this.#config;
    const place = { uid: this.id, root, focus, standalone: this.#standalone };
    const readings = deviceStorage.get(READINGS);
    const skipPictures = events.length > 0 && this.#pictures.canWait();
    const name = this.getAttribute("name") ?? "";
    const device = { readings, preferences: this.#draft.preferences };
    return { name, ...place, ...origin, events, ...device, skipPictures, seen: this.#seen.ids };
  }

  /**
   * Do what a reply asks for besides showing it, even if newer input has overtaken it.
   * @param {Reply} reply
   */
  #applyEffects(reply) {
    this.#focus = reply.focus || this.#focus;
    if (reply.download) offerFile(...reply.download);
    if (reply.chipRows) storeEstimates(reply.chipRows);
    if (reply.book) keepBook(reply.book);
    if (reply.outdated) this.#revision++;
    if (reply.stored) dispatchEvent(new CustomEvent(STORED_CHANGED, { detail: this }));
  }

  /**
   * Make the reply's texts the draft's origin, as Python has applied the first `count` changes.
   * @param {Reply} reply
   * @param {number} count
   */
  #confirm({ texts, pinned, readings, edited }, count) {
    this.#draft.origin = { texts, pinned };
    this.#draft.changes.splice(0, count);
    this.#edited = true;
    if (readings) this.#draft.storeReadings(readings);
    this.#save();
    if (edited) this.#draft.saveAsLastEntered();
    if (readings) dispatchEvent(new Event(READINGS_CHANGED));
  }

  /**
   * Show a reply, but hold an error message back while the visitor is typing.
   * @param {Reply} reply
   */
  #receive(reply) {
    if (!reply.unfinished) this.#shownRevision = this.#revision;
    if (reply.complaining && this.#typed && this.dataset.state === "live") {
      this.#errorTimer = setTimeout(() => this.#show(reply), ERROR_DELAY_MS);
    } else {
      this.#show(reply);
    }
  }

  /**
   * Put a reply on the page, and update the focus, the address and the screen reader.
   * @param {Reply} reply
   */
  #show({ html, link, summary, spoken, unfinished }) {
    this.#pictures.follow(() => morph(this, html));
    moveFocus(this.#focus);
    this.#focus = "";
    if (this.#standalone) rememberSpace(this, this.#draft.hasLink);
    this.#answered = { inputs: inputsAsText(this), link, summary };
    this.#markFresh();
    this.#previewed = null;
    this.removeAttribute("data-preview");
    if (python.phase === "ready") this.dataset.state = unfinished ? "loading" : "live";
    this.#sharePanel?.update(this.#message);
    this.#followBack();
    if (this.#config.panel) this.#seen.watch(this);
    if (!this.#edited) return;
    if (link) this.#address?.write(new URL(link, python.siteRoot).search);
    announce(spoken);
  }

  get #sharePanel() {
    const panel = this.querySelector("share-panel");
    return panel instanceof SharePanel ? panel : null;
  }

  /** Return the text and link that „Teilen“ would send now, or null if there is none. */
  get #message() {
    if (this.#config.panel) return messageOf(this.querySelector("[data-share]"), python.siteRoot);
    // Until the visitor changes it, an example is the story that stands above it.
    const story = this.#draft.isExample ? this.parentElement?.previousElementSibling : null;
    return (story?.matches(".kr-story") && passageMessage(story)) || this.#ownMessage;
  }

  /** Return the answer in one line with the link to these inputs, or null if they make none. */
  get #ownMessage() {
    const stale = this.hasAttribute("data-stale");
    const link = stale ? this.#config.link : this.#answered.link;
    if (!link) return null;
    const url = new URL(link, python.siteRoot);
    if (stale) url.search = this.#draft.provisionalQuery(this.#previewed);
    return { url: url.href, text: stale ? previewText(this) : this.#answered.summary };
  }

  #share() {
    const message = this.#message;
    if (message) this.#sharePanel?.share(message, this.querySelector("[data-share]"));
  }
}

/**
 * Update an example in a rules page, which is folded until the visitor changes it.
 * @param {HTMLElement} root
 * @param {boolean} changed If so, the result is no longer the story's, so the inputs are shown.
 * @param {string | undefined} url The calculator's own page, with the current inputs.
 */
function updateExample(root, changed, url) {
  if (changed && !root.hasAttribute("data-changed")) {
    root.querySelector(".kr-try")?.setAttribute("open", "");
  }
  root.toggleAttribute("data-changed", changed);
  if (url) root.querySelector("[data-own-page]")?.setAttribute("href", url);
}

customElements.define("kampf-rechner", Calculator);
