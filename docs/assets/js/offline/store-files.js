// Makes sure that the store holds a list of files. The page and the service worker both use it.

import { download } from "../runtime/download.js";
import { Failure } from "../runtime/failure.js";

const AT_ONCE = 4;

/**
 * @param {import("../runtime/file-cache.js").Store} store
 * @param {import("../runtime/build.js").Download[]} files
 */
export async function missingFrom(store, files) {
  const present = await store.hashes().catch(storageFailure);
  return files.filter((file) => !present.has(file.sha256));
}

/**
 * Rejects unless every file is there in the end. What did arrive stays for the next attempt.
 * @param {import("../runtime/file-cache.js").Store} store
 * @param {import("../runtime/build.js").Download[]} files
 * @param {{root: URL, stallSeconds: number}} settings
 */
export async function fill(store, files, settings) {
  const queue = await missingFrom(store, files);
  async function work() {
    for (let file = queue.shift(); file; file = queue.shift()) {
      await store.put(file.sha256, await download(file, settings)).catch(storageFailure);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work)).finally(() => queue.splice(0));
  if ((await missingFrom(store, files)).length) storageFailure("files vanished");
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function storageFailure(error) {
  throw new Failure("storage", String(error));
}
