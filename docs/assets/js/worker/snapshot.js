// Python's memory after its start, kept for the next visit. This rests on private options of the
// pinned Pyodide. Whatever goes wrong here, the worker starts the ordinary way.

import { sha256 } from "../runtime/checksum.js";
import { siteRoot } from "../runtime/root.js";
import { cachePrefix } from "../runtime/store.js";

const CACHE = `${cachePrefix(siteRoot)}snapshot`;
const KEY = new URL("snapshot", siteRoot);
// The scripts' folder is named after all of them and every Python file.
const BUILD_ID = import.meta.url;

export async function readSnapshot() {
  try {
    const stored = await caches.match(KEY, { cacheName: CACHE });
    if (stored?.headers.get("Build") !== BUILD_ID) return undefined;
    const used = new Uint8Array(await stored.arrayBuffer());
    const size = Number(stored.headers.get("Size"));
    if (stored.headers.get("Checksum") !== `${size} ${await sha256(used)}`) return undefined;
    const memory = new Uint8Array(size);
    memory.set(used);
    return memory;
  } catch {
    return undefined;
  }
}

/** @param {any} pyodide */
export async function saveSnapshot(pyodide) {
  try {
    // Before the copy, which is wasted where storage is blocked.
    const cache = await caches.open(CACHE);
    const memory = pyodide.makeMemorySnapshot();
    const used = withoutTrailingZeros(memory);
    const size = String(memory.length);
    const headers = { Build: BUILD_ID, Size: size, Checksum: `${size} ${await sha256(used)}` };
    await cache.put(KEY, new Response(used, { headers }));
  } catch (error) {
    console.info("No snapshot was saved, so the next start is an ordinary one.", error);
  }
}

/**
 * Much of the heap has never been used.
 * @param {Uint8Array<ArrayBuffer>} memory
 */
function withoutTrailingZeros(memory) {
  const words = new Uint32Array(memory.buffer);
  let end = words.length;
  while (end && !words[end - 1]) end--;
  return memory.subarray(0, end * words.BYTES_PER_ELEMENT);
}
