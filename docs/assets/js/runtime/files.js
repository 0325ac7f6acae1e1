// Gets Python's files from the cache or else from the network, and says when to download.

import { siteRoot } from "../root.js";
import { BUILD } from "./build.js";
import { download } from "./download.js";
import { FileCache } from "./file-cache.js";

/** @typedef {import("./build.js").Download} Download */

export const fileCache = new FileCache(siteRoot);
/** This fires "progress" while a file arrives from the network. */
export const downloads = new EventTarget();

// These files download one after another in the order of use, so that the worker can prepare one
// while the next arrives.
const { wasm, stdlib, core } = BUILD.start;
const PREDECESSORS = new Map([
  [stdlib, wasm],
  [core, stdlib],
]);

/** @type {Map<Download, Promise<ArrayBuffer>>} */
const underway = new Map();
/**
 * How much of each file that was asked for has arrived, from 0 to 1.
 * @type {Map<Download, number>}
 */
const shares = new Map();
/** @type {Promise<unknown>} */
let writes = Promise.resolve();

/** Return how much of what Python needs to start has arrived, from 0 to 1. */
export function startProgress() {
  let [here, total] = [0, 0];
  for (const file of Object.values(BUILD.start)) {
    // A file that nobody had to ask for is already on the device.
    here += (file.weight ?? file.size) * (shares.get(file) ?? 1);
    total += file.weight ?? file.size;
  }
  return here / total;
}

/** Return a promise that settles once all downloads are cached, or could not be. */
export function pendingWrites() {
  return writes;
}

/**
 * Return a file's checked bytes. Callers that ask at the same time share one download.
 * @param {Download} file
 */
export function obtain(file) {
  const bytes = underway.get(file) ?? load(file).finally(() => underway.delete(file));
  underway.set(file, bytes);
  return bytes;
}

/**
 * Read a file from the cache, or download it and put it there.
 * @param {Download} file
 */
async function load(file) {
  shares.set(file, 0);
  const stored = await fileCache.read(file.sha256);
  if (stored) {
    shares.set(file, 1);
    return stored;
  }
  const predecessor = PREDECESSORS.get(file);
  if (predecessor) await underway.get(predecessor)?.catch(() => {});
  const content = await download(file, {
    root: siteRoot,
    stallSeconds: BUILD.stallSeconds,
    onProgress(share) {
      shares.set(file, share);
      downloads.dispatchEvent(new Event("progress"));
    },
  });
  // Python runs without storage too. The offline status reports what is lacking.
  writes = Promise.allSettled([writes, fileCache.put(file.sha256, content)]);
  return content.bytes;
}

/** Return whether the visitor has asked the browser to save data. */
export function savesData() {
  return Boolean(/** @type {any} */ (navigator).connection?.saveData);
}

/** This settles once the page, its styles and its pictures have loaded. @type {Promise<unknown>} */
export const pageLoaded = new Promise((resolve) => {
  if (document.readyState === "complete") resolve(null);
  else addEventListener("load", resolve, { once: true });
});
