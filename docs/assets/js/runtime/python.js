// Starts and restarts the tab's one Python, which outlives page changes and serves every
// calculator.

import { siteRoot } from "../root.js";
import { Failure } from "./failure.js";
import { pageLoaded, savesData } from "./files.js";
import { defineStatus } from "./status.js";
import { WorkerClient } from "./worker-client.js";

/** @typedef {"idle" | "loading" | "ready" | "failed"} Phase */

/** The tab's Python, with the phase that it is in. */
export class Python {
  siteRoot = siteRoot;
  /** @type {Phase} */
  phase = "idle";
  /** The reason, while the phase is "failed". @type {Failure | undefined} */
  failure;
  /** @type {Set<(phase: Phase) => void>} */
  #listeners = new Set();
  /** @type {Promise<WorkerClient> | undefined} */
  #client;
  #trustSnapshot = true;

  /**
   * Listen for changes of the phase.
   * @param {(phase: Phase) => void} listener called on each change of phase
   * @returns {() => void} unsubscribes
   */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Start Python once the page has loaded, unless the visitor saves data. */
  expect() {
    if (!savesData()) pageLoaded.then(() => this.start());
  }

  /** Start Python now. After a failure, only `retry` starts it again. */
  start() {
    if (this.phase === "idle") this.#launch();
  }

  /** Start Python again if it has failed. */
  retry() {
    if (this.phase === "failed") this.#launch();
  }

  /**
   * Return Python's reply to a request. This rejects if Python fails or dies, and the phase is then
   * "failed".
   * @param {object} request
   * @returns {Promise<any>}
   */
  async call(request) {
    this.start();
    const client = await /** @type {Promise<WorkerClient>} */ (this.#client);
    return JSON.parse(await client.respond(JSON.stringify(request)));
  }

  #launch() {
    // The start waits for a microtask, so that even an immediate failure comes after "loading".
    this.#client = Promise.resolve().then(() => this.#boot());
    this.#client.then(
      () => this.#setPhase("ready"),
      (error) => this.#fail(error),
    );
    this.#setPhase("loading");
  }

  /**
   * Start a worker. If it crashes while it may be using the snapshot, try once more without.
   * @returns {Promise<WorkerClient>}
   */
  async #boot() {
    const trusted = this.#trustSnapshot;
    const client = new WorkerClient(trusted, (failure) => {
      // A bad snapshot is the likeliest cause, so do without it. The next ordinary start replaces
      // it.
      if (failure.kind === "crashed" || failure.kind === "stalled") this.#trustSnapshot = false;
      if (this.phase === "ready") this.#fail(failure);
    });
    try {
      await client.boot();
      return client;
    } catch (error) {
      if (trusted && error instanceof Failure && error.kind === "crashed") return this.#boot();
      throw error;
    }
  }

  /**
   * Record why Python cannot run, and tell the listeners.
   * @param {unknown} error
   */
  #fail(error) {
    console.warn("Python cannot run.", error);
    this.failure = error instanceof Failure ? error : new Failure("unsupported", String(error));
    this.#setPhase("failed");
  }

  /**
   * Change the phase and tell the listeners.
   * @param {Phase} phase
   */
  #setPhase(phase) {
    this.phase = phase;
    for (const listener of [...this.#listeners]) listener(phase);
  }
}

export const python = new Python();
defineStatus(python);
addEventListener("online", () => python.retry());
