// Keeps a copy of the whole site on the device, and knows whether it really is complete.

import { siteRoot } from "../root.js";
import { BUILD } from "../runtime/build.js";
import { Failure, watchdog } from "../runtime/failure.js";
import { fileCache, obtain, pageLoaded, pendingWrites, savesData } from "../runtime/files.js";
import { python } from "../runtime/python.js";
import { missingFrom, storeAll } from "./store-files.js";
import { watchForUpdates } from "./update.js";

/**
 * @typedef {"unknown" | "off" | "unsupported" | "paused" | "saving" | "ready" | "failed" | "full"} State
 */

/** The state of the offline copy. It fires "change" whenever `state` changes. */
class OfflineCopy extends EventTarget {
  /** @type {State} */
  state = "unknown";
  #requested = false;
  #busy = false;
  #askedAgain = false;

  /** Check once the page has loaded, and again whenever the answer may have changed. */
  async begin() {
    await pageLoaded;
    const again = () => document.hidden || this.check();
    addEventListener("online", again);
    document.addEventListener("visibilitychange", again);
    python.subscribe((phase) => {
      // A failure may mean that a stored file was damaged.
      if (phase === "ready" || (phase === "failed" && this.state === "ready")) this.check();
    });
    this.check();
  }

  /** Store the site because the visitor asks for it, even if he saves data. */
  save() {
    this.#requested = true;
    this.check();
  }

  /** Look at what is stored, and fetch what is not. Calls during a check lead to one more. */
  async check() {
    if (this.state === "unknown" && document.readyState !== "complete") return;
    this.#askedAgain = true;
    if (this.#busy) return;
    this.#busy = true;
    while (this.#askedAgain) {
      this.#askedAgain = false;
      this.#setState(await this.#checkAndStore().catch(stateAfter));
    }
    this.#busy = false;
  }

  /**
   * Make the copy complete if that is possible and wanted, and return the new state.
   * @returns {Promise<State>}
   */
  async #checkAndStore() {
    if (!navigator.serviceWorker || !self.caches) return "unsupported";
    const found = await navigator.serviceWorker.getRegistration(siteRoot);
    const known = found?.scope === siteRoot.href ? found : undefined;
    if (!BUILD.offline) {
      await known?.unregister();
      return "off";
    }
    if (known) watchForUpdates(known);
    const files = known?.active && (await filesOf(known.active));
    if (files && !(await missingFrom(fileCache, files)).length) return "ready";
    if (savesData() && !this.#requested && python.phase === "idle") return "paused";

    this.#setState("saving");
    await storePython();
    if (files)
      await storeAll(fileCache, files, { root: siteRoot, stallSeconds: BUILD.stallSeconds });
    else await install();
    return "ready";
  }

  /**
   * Change the state and tell the listeners.
   * @param {State} state
   */
  #setState(state) {
    if (state === this.state) return;
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * Return the state that this error leaves the copy in.
 * @param {unknown} error
 * @returns {State}
 */
function stateAfter(error) {
  if (error instanceof Failure) return error.kind === "storage" ? "full" : "failed";
  return error instanceof DOMException ? "unsupported" : "failed";
}

/**
 * Cache Python's start files. The page fetches these large files itself: it shares them with a
 * Python that is starting, and browsers end a service worker's installation after a few minutes,
 * however well it is going.
 */
async function storePython() {
  const files = Object.values(BUILD.start);
  await pendingWrites();
  await Promise.all((await missingFrom(fileCache, files)).map(obtain));
  await pendingWrites();
  if ((await missingFrom(fileCache, files)).length) throw new Failure("storage", "nothing is kept");
  // The pages can wait until the calculator answers.
  await new Promise((resolve) => {
    if (python.phase !== "loading") return resolve(null);
    const unsubscribe = python.subscribe(() => resolve(unsubscribe()));
  });
}

/** Register the service worker, and wait until it has stored the site and is active. */
async function install() {
  const registration = await navigator.serviceWorker.register(new URL("sw.js", siteRoot));
  if (!registration) throw new DOMException("service workers are blocked");
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  await new Promise((resolve, reject) => {
    const look = () => {
      if (worker?.state === "activated") resolve(null);
      if (!worker || worker.state === "redundant") reject(new Failure("network", "not installed"));
    };
    worker?.addEventListener("statechange", look);
    look();
  });
  watchForUpdates(registration);
}

/**
 * Ask a service worker for the list of its release's files.
 * @param {ServiceWorker} worker
 * @returns {Promise<import("../runtime/build.js").Download[]>}
 */
function filesOf(worker) {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    const stop = watchdog(30, () => reject(new Failure("stalled", "silent service worker")));
    port1.onmessage = ({ data }) => {
      stop();
      port1.close();
      resolve(data);
    };
    worker.postMessage("files", [port2]);
  });
}

export const offlineCopy = new OfflineCopy();
