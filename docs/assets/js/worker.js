// The worker that runs Python. It starts at once on the files that the device has, and the page
// sends the others. Each message names a task; those with an id get a reply.

import { siteRoot } from "./root.js";
import { BUILD } from "./runtime/build.js";
import { Store } from "./runtime/file-cache.js";
import { addPack, boot, receive } from "./worker/pyodide.js";
import { readSnapshot, saveSnapshot } from "./worker/snapshot.js";

// Saving a snapshot waits for a pause in the typing.
const PAUSE_MS = 700;

// A worker's name is all that it knows before its first message. See runtime/engine.js.
const settings = new URLSearchParams(self.name);
// An iPad poses as a Mac. Pyodide tells it by its touch points, which a worker is not told, and
// only then avoids what crashes the tab there.
Object.defineProperty(navigator, "maxTouchPoints", { value: Number(settings.get("touchPoints")) });

const store = new Store(siteRoot);
/** @type {any} */
let pyodide;
/** @type {(request: string) => string} */
let respond;
/** @type {Promise<unknown>} */
let packsAdded = Promise.resolve();
/** @type {(() => void) | undefined} */
let chore;
let choreTimer = 0;

async function takeStoredFiles() {
  const looks = Object.entries(BUILD.start).map(async ([role, file]) => {
    const bytes = await store.read(file.sha256);
    if (bytes) receive(role, bytes);
    return bytes ? [] : [role];
  });
  return (await Promise.all(looks)).flat();
}

async function start() {
  const snapshot = settings.has("noSnapshot") ? undefined : await readSnapshot();
  pyodide = await boot(snapshot);
  const loader = pyodide.pyimport(BUILD.loader);
  loader.begin();
  respond = loader.respond;
  // For the browser's console, the tests and the benchmark.
  Object.assign(self, { pyodide, restored: Boolean(snapshot) });
  if (snapshot) return;
  chore = () => {
    chore = undefined;
    loader.import_core();
    saveSnapshot(pyodide);
  };
  postponeChore();
}

function postponeChore() {
  clearTimeout(choreTimer);
  if (chore) choreTimer = setTimeout(chore, PAUSE_MS);
}

const lacking = takeStoredFiles();
const started = start();
// The page hears of a failure when it asks.
started.catch(() => {});

/** @type {Record<string, (input: any) => unknown>} */
const TASKS = {
  lacking: () => lacking,
  firstDownload: async () =>
    (await lacking).includes("wasm") && new URL(BUILD.start.wasm.urls[0], siteRoot).href,
  started: () => started,

  /** @param {{name: string, bytes: ArrayBuffer}} file */
  file({ name, bytes }) {
    if (name in BUILD.start) return receive(name, bytes);
    packsAdded = packsAdded.then(() => addPack(pyodide, name, bytes));
    return packsAdded;
  },

  /** @param {string} request */
  async respond(request) {
    await packsAdded;
    const answer = respond(request);
    postponeChore();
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
