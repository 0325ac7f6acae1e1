// The worker that runs Python. It starts at once on the files that the device has, and the page
// sends the others. Each message names a task, and those with an id get a reply.

import { siteRoot } from "./root.js";
import { BUILD } from "./runtime/build.js";
import { FileCache } from "./runtime/file-cache.js";
import { addPack, boot, receive } from "./worker/pyodide.js";
import { readSnapshot, saveSnapshot } from "./worker/snapshot.js";

// Saving a snapshot waits for a pause in the typing.
const PAUSE_MS = 700;

// The page passes settings in the worker's name, which is all that a worker knows before its first
// message. See runtime/worker-client.js.
const settings = new URLSearchParams(self.name);
// Pyodide avoids a crash on iOS, and tells an iPad from a Mac by its touch points. A worker has no
// such property, so the page passes the number on.
Object.defineProperty(navigator, "maxTouchPoints", { value: Number(settings.get("touchPoints")) });

const fileCache = new FileCache(siteRoot);
/** @type {any} */
let pyodide;
/** @type {(request: string) => string} */
let respond;
/** @type {Promise<unknown>} */
let packsAdded = Promise.resolve();
/**
 * Saves the snapshot. It is set from an ordinary start until it has run.
 * @type {(() => void) | undefined}
 */
let pendingSnapshot;
let snapshotTimer = 0;

/** Hand the cached start files to Pyodide, and return the roles of those that are missing. */
async function takeStoredFiles() {
  const looks = Object.entries(BUILD.start).map(async ([role, file]) => {
    const bytes = await fileCache.read(file.sha256);
    if (bytes) receive(role, bytes);
    return bytes ? [] : [role];
  });
  return (await Promise.all(looks)).flat();
}

/** Start Python, from the snapshot if there is a usable one. */
async function start() {
  const snapshot = settings.has("noSnapshot") ? undefined : await readSnapshot();
  pyodide = await boot(snapshot);
  const loader = pyodide.pyimport(BUILD.loader);
  loader.begin();
  respond = loader.respond;
  // These globals are for the browser's console, the tests and the benchmark.
  Object.assign(self, { pyodide, restored: Boolean(snapshot) });
  if (snapshot) return;
  pendingSnapshot = () => {
    pendingSnapshot = undefined;
    loader.import_core();
    saveSnapshot(pyodide);
  };
  postponeSnapshot();
}

/** Restart the wait for a pause in which to save the snapshot. */
function postponeSnapshot() {
  clearTimeout(snapshotTimer);
  if (pendingSnapshot) snapshotTimer = setTimeout(pendingSnapshot, PAUSE_MS);
}

const missing = takeStoredFiles();
const started = start();
// The page hears of a failure when it asks.
started.catch(() => {});

/** What the page can ask of this worker. @type {Record<string, (input: any) => unknown>} */
const TASKS = {
  missing: () => missing,
  firstDownload: async () =>
    (await missing).includes("wasm") && new URL(BUILD.start.wasm.urls[0], siteRoot).href,
  started: () => started,

  /**
   * Take in a start file or a pack that the page has fetched.
   * @param {{name: string, bytes: ArrayBuffer}} file
   */
  file({ name, bytes }) {
    if (name in BUILD.start) return receive(name, bytes);
    packsAdded = packsAdded.then(() => addPack(pyodide, name, bytes));
    return packsAdded;
  },

  /**
   * Return Python's answer, once the packs that were sent have been added.
   * @param {string} request
   */
  async respond(request) {
    await packsAdded;
    const answer = respond(request);
    postponeSnapshot();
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
