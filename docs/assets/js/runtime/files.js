// Python's files: from the store if they are sound, else from the network.

import { siteRoot } from "../root.js";
import { BUILD } from "./build.js";
import { download } from "./download.js";
import { Store } from "./file-cache.js";

/** @typedef {import("./build.js").Download} Download */

export const store = new Store(siteRoot);
/** Fires "progress" while a file arrives from the network. */
export const downloads = new EventTarget();

// In the order of use, so that the worker is busy with one while the next is on the line.
const { wasm, stdlib, core } = BUILD.start;
const PREDECESSORS = new Map([
  [stdlib, wasm],
  [core, stdlib],
]);

/** @type {Map<Download, Promise<ArrayBuffer>>} */
const underway = new Map();
/** @type {Map<Download, number>} */
const shares = new Map();
/** @type {Promise<unknown>} */
let writes = Promise.resolve();

/** How much of what Python needs to start is here, from 0 to 1. */
export function startProgress() {
  let [here, total] = [0, 0];
  for (const file of Object.values(BUILD.start)) {
    // What nobody had to ask for is on the device.
    here += (file.weight ?? file.size) * (shares.get(file) ?? 1);
    total += file.weight ?? file.size;
  }
  return here / total;
}

/** Settles once all that was downloaded is stored, or could not be. */
export function written() {
  return writes;
}

/** @param {Download} file */
export function obtain(file) {
  const bytes = underway.get(file) ?? load(file).finally(() => underway.delete(file));
  underway.set(file, bytes);
  return bytes;
}

/** @param {Download} file */
async function load(file) {
  shares.set(file, 0);
  const stored = await store.read(file.sha256);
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
  writes = Promise.allSettled([writes, store.put(file.sha256, content)]);
  return content.bytes;
}

// When it is polite to download.

export function savesData() {
  return Boolean(/** @type {any} */ (navigator).connection?.saveData);
}

/** Settles once the page, its styles and its pictures are there. @type {Promise<unknown>} */
export const pageLoaded = new Promise((resolve) => {
  if (document.readyState === "complete") resolve(null);
  else addEventListener("load", resolve, { once: true });
});
