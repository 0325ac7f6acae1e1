// Saves Python's memory after its start, and restores it on the next visit. This relies on private
// options of the pinned Pyodide. Whatever goes wrong here, the worker starts the ordinary way.

import { scriptsRoot, siteRoot } from "../root.js";
import { cachePrefix } from "../runtime/file-cache.js";

const CACHE = `${cachePrefix(siteRoot)}snapshot`;
const KEY = new URL("snapshot", siteRoot);
// The name of the scripts' folder is a hash of all scripts and of every Python file.
const BUILD_ID = scriptsRoot.href;
// Two thirds of the memory are zeros. Only the blocks with something in them are kept.
const BLOCK = 65536;

/**
 * A stored snapshot. Its bytes are: a word with the length of Pyodide's preamble, a word with the
 * number of blocks in memory, a byte for each block that says whether it is kept, the preamble, and
 * the kept blocks.
 */
export class Snapshot {
  /** Pyodide takes this for the whole snapshot, and finds the memory in place. */
  preamble;
  #kept;
  #blocks;

  /** @param {ArrayBuffer} stored */
  constructor(stored) {
    const [preambleLength, count] = new Uint32Array(stored, 0, 2);
    const start = 8 + count + preambleLength;
    this.#kept = new Uint8Array(stored.slice(8, 8 + count));
    this.preamble = new Uint8Array(stored.slice(8 + count, start));
    this.#blocks = new Uint8Array(stored, start);
  }

  /**
   * Create Pyodide's module, and copy the kept blocks into its memory.
   * @param {(settings: object) => Promise<any>} createModule
   * @param {object} settings
   */
  async restore(createModule, settings) {
    const INITIAL_MEMORY = this.#kept.length * BLOCK;
    const module = await createModule(Object.assign(settings, { INITIAL_MEMORY }));
    const untouchedFrom = module._sbrk(0);
    let offset = 0;
    for (const [index, isKept] of this.#kept.entries()) {
      const target = module.HEAPU8.subarray(index * BLOCK, (index + 1) * BLOCK);
      if (isKept) target.set(this.#blocks.subarray(offset, offset + BLOCK));
      else if (index * BLOCK < untouchedFrom) target.fill(0);
      offset += isKept * BLOCK;
    }
    // Pyodide keeps a reference to its options, and so to this object. Free the megabytes.
    this.#blocks = new Uint8Array();
    return module;
  }
}

/**
 * Return a quick checksum. It only has to notice damage, and SHA-256 would first copy all these
 * megabytes.
 * @param {ArrayBuffer} bytes
 */
function checksum(bytes) {
  const words = new Int32Array(bytes, 0, bytes.byteLength >> 2);
  let hash = bytes.byteLength;
  for (let index = 0; index < words.length; index++) {
    hash = Math.imul(hash ^ words[index], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return [hash, ...new Uint8Array(bytes, words.byteLength)].join();
}

/** Return the stored snapshot, if this build made it and it is undamaged. */
export async function readSnapshot() {
  try {
    const stored = await caches.match(KEY, { cacheName: CACHE });
    if (stored?.headers.get("Build") !== BUILD_ID) return undefined;
    const bytes = await stored.arrayBuffer();
    return stored.headers.get("Checksum") === checksum(bytes) ? new Snapshot(bytes) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Store Python's memory as it is now. A failure only means a slower next start.
 * @param {any} pyodide
 */
export async function saveSnapshot(pyodide) {
  try {
    // Open the cache first, as copying the memory would be wasted where storage is blocked.
    const cache = await caches.open(CACHE);
    const bytes = await withoutZeros(pyodide.makeMemorySnapshot()).arrayBuffer();
    const headers = { Build: BUILD_ID, Checksum: checksum(bytes) };
    await cache.put(KEY, new Response(bytes, { headers }));
  } catch (error) {
    console.info("No snapshot was saved, so the next start is an ordinary one.", error);
  }
}

/**
 * Convert Pyodide's snapshot to the stored format, leaving out the empty blocks.
 * @param {Uint8Array<ArrayBuffer>} snapshot Pyodide's: its second word says where memory begins.
 */
function withoutZeros(snapshot) {
  const start = new Uint32Array(snapshot.buffer)[1];
  const blocks = [];
  for (let offset = start; offset < snapshot.length; offset += BLOCK) {
    blocks.push(new Uint32Array(snapshot.buffer, offset, BLOCK / 4));
  }
  const kept = Uint8Array.from(blocks, (block) => Number(block.some(Boolean)));
  const head = [Uint32Array.of(start, blocks.length), kept, snapshot.subarray(0, start)];
  return new Blob([...head, ...blocks.filter((_, index) => kept[index])]);
}
