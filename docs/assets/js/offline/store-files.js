// Makes sure that the cache holds a list of files. The page and the service worker both use it.

import { download } from "../runtime/download.js";
import { Failure } from "../runtime/failure.js";

const AT_ONCE = 4;

/**
 * Return those of the files that the cache lacks.
 * @param {import("../runtime/file-cache.js").FileCache} fileCache
 * @param {import("../runtime/build.js").Download[]} files
 */
export async function missingFrom(fileCache, files) {
  const present = await fileCache.hashes().catch(storageFailure);
  return files.filter((file) => !present.has(file.sha256));
}

/**
 * Download and cache the missing files. This rejects unless every file is there in the end, and
 * what did arrive stays for the next attempt.
 * @param {import("../runtime/file-cache.js").FileCache} fileCache
 * @param {import("../runtime/build.js").Download[]} files
 * @param {{root: URL, stallSeconds: number}} settings
 */
export async function storeAll(fileCache, files, settings) {
  const queue = await missingFrom(fileCache, files);
  async function work() {
    for (let file = queue.shift(); file; file = queue.shift()) {
      await fileCache.put(file.sha256, await download(file, settings)).catch(storageFailure);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work)).finally(() => queue.splice(0));
  if ((await missingFrom(fileCache, files)).length) storageFailure("files vanished");
}

/**
 * Throw the error as a failure of the storage.
 * @param {unknown} error
 * @returns {never}
 */
function storageFailure(error) {
  throw new Failure("storage", String(error));
}
