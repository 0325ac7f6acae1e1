// The one Python of a tab. It outlives page changes and serves every calculator.

import { siteRoot } from "../root.js";
import { Failure } from "./failure.js";
import { pageLoaded, savesData } from "./files.js";
import { defineStatus } from "./status.js";
import { Engine } from "./worker-client.js";

/** @typedef {"idle" | "loading" | "ready" | "failed"} Phase */

export class Python {
  siteRoot = siteRoot;
  /** @type {Phase} */
  phase = "idle";
  /** Why the phase is "failed". @type {Failure | undefined} */
  failure;
  /** @type {Set<(phase: Phase) => void>} */
  #listeners = new Set();
  /** @type {Promise<Engine> | undefined} */
  #engine;
  #trustSnapshot = true;

  /**
   * @param {(phase: Phase) => void} listener called on each change of phase
   * @returns {() => void} unsubscribes
   */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** A calculator is on the page. */
  expect() {
    if (!savesData()) pageLoaded.then(() => this.start());
  }

  /** Python is needed now. After a failure only `retry` starts it again. */
  start() {
    if (this.phase === "idle") this.#launch();
  }

  retry() {
    if (this.phase === "failed") this.#launch();
  }

  /**
   * Rejects if Python fails or dies, and the phase is then "failed".
   * @param {object} request
   * @returns {Promise<any>}
   */
  async call(request) {
    this.start();
    const engine = await /** @type {Promise<Engine>} */ (this.#engine);
    return JSON.parse(await engine.respond(JSON.stringify(request)));
  }

  #launch() {
    // A step later, so that even an immediate failure comes after "loading".
    this.#engine = Promise.resolve().then(() => this.#boot());
    this.#engine.then(
      () => this.#enter("ready"),
      (error) => this.#fail(error),
    );
    this.#enter("loading");
  }

  /** @returns {Promise<Engine>} */
  async #boot() {
    const trusted = this.#trustSnapshot;
    const engine = new Engine(trusted, (failure) => {
      // The snapshot is the first suspect. The next ordinary start replaces it.
      if (failure.kind === "crashed" || failure.kind === "stalled") this.#trustSnapshot = false;
      if (this.phase === "ready") this.#fail(failure);
    });
    try {
      await engine.boot();
      return engine;
    } catch (error) {
      if (trusted && error instanceof Failure && error.kind === "crashed") return this.#boot();
      throw error;
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    console.warn("Python cannot run.", error);
    this.failure = error instanceof Failure ? error : new Failure("unsupported", String(error));
    this.#enter("failed");
  }

  /** @param {Phase} phase */
  #enter(phase) {
    this.phase = phase;
    for (const listener of [...this.#listeners]) listener(phase);
  }
}

export const python = new Python();
defineStatus(python);
addEventListener("online", () => python.retry());
