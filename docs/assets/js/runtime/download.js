// Fetches a file whose size and hash are known, from the first address that delivers it whole.

import { hasChecksum } from "./checksum.js";
import { Failure, watchdog } from "./failure.js";

/**
 * @typedef {import("./build.js").Download} Download
 * @typedef {{root: URL, stallSeconds: number, onProgress?: (share: number) => void}} Settings
 * @typedef {{bytes: ArrayBuffer, type: string}} Content
 */

// This counts progress over all downloads, since on a slow connection one may starve while the
// others move.
let movements = 0;

/**
 * Return the file's checked content, or reject with the last address's `Failure`.
 * @param {Download} file
 * @param {Settings} settings
 * @returns {Promise<Content>}
 */
export async function download(file, settings) {
  let failure;
  for (const [index, address] of file.urls.entries()) {
    const isLast = index === file.urls.length - 1;
    // The browser's HTTP cache may hold the bad copy, so the last address is tried once more past
    // it.
    for (const cache of /** @type {const} */ (["default", "reload"])) {
      try {
        return await attempt(new URL(address, settings.root), cache, isLast, file, settings);
      } catch (error) {
        failure = error instanceof Failure ? error : new Failure("network", `${address}: ${error}`);
        if (!isLast || !["damaged", "missing"].includes(failure.kind)) break;
      }
    }
  }
  throw failure;
}

/**
 * Download the file from one address, giving up if nothing moves for too long.
 * @param {URL} url
 * @param {RequestCache} cache
 * @param {boolean} isLast
 * @param {Download} file
 * @param {Settings} settings
 */
async function attempt(url, cache, isLast, file, { stallSeconds, onProgress }) {
  const { control, pending } = request(url, cache);
  const giveUp = () => control.abort();
  const stopWatching = watchdog(stallSeconds, giveUp, () => movements);
  // A host that has not even answered gets less time when there is another to ask.
  const answered = isLast ? () => {} : watchdog(stallSeconds / 5, giveUp);
  try {
    const response = await pending;
    answered();
    movements++;
    if (!response.ok || !response.body) throw new Failure("missing", `${url}: ${response.status}`);
    const bytes = new Uint8Array(file.size);
    const reader = response.body.getReader();
    let filled = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      if (filled + chunk.value.length > file.size) throw new Failure("damaged", `${url}: too long`);
      bytes.set(chunk.value, filled);
      filled += chunk.value.length;
      movements++;
      onProgress?.(filled / file.size);
    }
    stopWatching();
    if (filled < file.size || !(await hasChecksum(bytes.buffer, file.sha256))) {
      throw new Failure("damaged", `${url}: wrong hash`);
    }
    return { bytes: bytes.buffer, type: response.headers.get("Content-Type") ?? "" };
  } catch (error) {
    const stalled = control.signal.aborted;
    control.abort();
    throw stalled ? new Failure("stalled", url.href) : error;
  } finally {
    stopWatching();
    answered();
  }
}

/**
 * Start a request, or take over the one that early.js has started for this address.
 * @param {URL} url
 * @param {RequestCache} cache
 * @returns {{control: AbortController, pending: Promise<Response>}}
 */
function request(url, cache) {
  // early.js leaves its request in this global.
  const early = Reflect.get(self, "earlyRequest");
  if (early?.address === url.href && Reflect.deleteProperty(self, "earlyRequest")) return early;
  const control = new AbortController();
  const { signal } = control;
  return { control, pending: fetch(url, { cache, signal, referrerPolicy: "no-referrer" }) };
}
