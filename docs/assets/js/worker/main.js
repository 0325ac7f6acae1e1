// The worker that runs Python. Each message names a task; those with an id get a reply.

import { addPack, boot, receive } from "./pyodide.js";
import { readSnapshot, saveSnapshot } from "./snapshot.js";

// Housekeeping waits for a pause in the typing.
const PAUSE_MS = 700;

/**
 * @typedef {object} Settings
 * @property {string} loader
 * @property {Record<string, string[]>} index
 * @property {string[]} warmUp
 * @property {boolean} trustSnapshot
 */

/** @type {Settings} */
let settings;
/** @type {Promise<Uint8Array | undefined>} */
let snapshot;
/** @type {any} */
let pyodide;
/** @type {(request: string) => string} */
let respond;
/** @type {Promise<unknown>} */
let packsAdded = Promise.resolve();
/** @type {(() => unknown)[]} */
let chores = [];
let choreTimer = 0;

/** @param {number} delay */
function scheduleChores(delay) {
  clearTimeout(choreTimer);
  if (!chores.length) return;
  choreTimer = setTimeout(() => {
    chores.shift()?.();
    scheduleChores(0);
  }, delay);
}

/** @type {Record<string, (input: any) => unknown>} */
const TASKS = {
  /** @param {Settings} input */
  async prepare(input) {
    settings = input;
    snapshot = settings.trustSnapshot ? readSnapshot() : Promise.resolve(undefined);
    return Boolean(await snapshot);
  },

  /** @param {{name: string, bytes: ArrayBuffer}} file */
  file({ name, bytes }) {
    if (!pyodide) return receive(name, bytes);
    packsAdded = packsAdded.then(() => addPack(pyodide, name, bytes));
    return packsAdded;
  },

  async boot() {
    const memory = await snapshot;
    snapshot = Promise.resolve(undefined);
    pyodide = await boot(memory, settings.index);
    const loader = pyodide.pyimport(settings.loader);
    respond = loader.respond;
    if (memory) return loader.reseed();
    const warmUps = settings.warmUp.map((request) => () => respond(request));
    chores = [...warmUps, () => saveSnapshot(pyodide)];
    scheduleChores(PAUSE_MS);
  },

  /** @param {string} request */
  async respond(request) {
    await packsAdded;
    const answer = respond(request);
    scheduleChores(PAUSE_MS);
    return answer;
  },
};

self.onmessage = async ({ data: { id, task, input } }) => {
  try {
    const value = await TASKS[task](input);
    if (id !== undefined) postMessage({ id, value });
  } catch (error) {
    const kind = error instanceof WebAssembly.CompileError ? "unsupported" : "crashed";
    postMessage({ error: String(error), kind });
  }
};
