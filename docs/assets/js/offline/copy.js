// Keeps the whole site on the device, and knows whether it really is there.

import { siteRoot } from "../root.js";
import { BUILD } from "../runtime/build.js";
import { Failure, watchdog } from "../runtime/failure.js";
import { obtain, pageLoaded, savesData, store, written } from "../runtime/files.js";
import { python } from "../runtime/python.js";
import { fill, missingFrom } from "./store-files.js";
import { watchForUpdates } from "./update.js";

/**
 * @typedef {"unknown" | "off" | "unsupported" | "paused" | "saving" | "ready" | "failed" | "full"} State
 */

/** Fires "change". */
class Keeper extends EventTarget {
  /** @type {State} */
  state = "unknown";
  #wanted = false;
  #busy = false;
  #askedAgain = false;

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

  /** The visitor asks for it, so Save-Data does not hold it back. */
  save() {
    this.#wanted = true;
    this.check();
  }

  /** Looks at what is stored, and fetches what is not. */
  async check() {
    if (this.state === "unknown" && document.readyState !== "complete") return;
    this.#askedAgain = true;
    if (this.#busy) return;
    this.#busy = true;
    while (this.#askedAgain) {
      this.#askedAgain = false;
      this.#enter(await this.#keep().catch(stateAfter));
    }
    this.#busy = false;
  }

  /** @returns {Promise<State>} */
  async #keep() {
    if (!navigator.serviceWorker || !self.caches) return "unsupported";
    const found = await navigator.serviceWorker.getRegistration(siteRoot);
    const known = found?.scope === siteRoot.href ? found : undefined;
    if (!BUILD.offline) {
      await known?.unregister();
      return "off";
    }
    if (known) watchForUpdates(known);
    const files = known?.active && (await filesOf(known.active));
    if (files && !(await missingFrom(store, files)).length) return "ready";
    if (savesData() && !this.#wanted && python.phase === "idle") return "paused";

    this.#enter("saving");
    await storePython();
    if (files) await fill(store, files, { root: siteRoot, stallSeconds: BUILD.stallSeconds });
    else await install();
    return "ready";
  }

  /** @param {State} state */
  #enter(state) {
    if (state === this.state) return;
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * @param {unknown} error
 * @returns {State}
 */
function stateAfter(error) {
  if (error instanceof Failure) return error.kind === "storage" ? "full" : "failed";
  return error instanceof DOMException ? "unsupported" : "failed";
}

/**
 * The page fetches the large files: it shares them with a Python that is starting, and browsers
 * end a service worker's installation after a few minutes, however well it is going.
 */
async function storePython() {
  const files = Object.values(BUILD.start);
  await written();
  await Promise.all((await missingFrom(store, files)).map(obtain));
  await written();
  if ((await missingFrom(store, files)).length) throw new Failure("storage", "nothing is kept");
  // The pages can wait until the calculator answers.
  await new Promise((resolve) => {
    if (python.phase !== "loading") return resolve(null);
    const unsubscribe = python.subscribe(() => resolve(unsubscribe()));
  });
}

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

export const keeper = new Keeper();
