// Keeps files in Cache Storage, each under its hash, so that releases share what has not changed.

import { hasChecksum } from "./checksum.js";

/**
 * Return the start of this site's cache names. Projects on one host share its storage, so each name
 * holds the site's path.
 * @param {URL} root
 */
export function cachePrefix(root) {
  return `kampfregeln:${root.pathname}:`;
}

export class FileCache {
  #name;
  #folder;

  /** @param {URL} root */
  constructor(root) {
    this.#name = `${cachePrefix(root)}files`;
    this.#folder = new URL("sha256/", root).href;
  }

  /**
   * Return the cached response unchecked, or nothing if it is absent or storage is blocked.
   * @param {string} hash
   */
  async get(hash) {
    try {
      return await caches.match(this.#folder + hash, { cacheName: this.#name });
    } catch {
      return undefined;
    }
  }

  /**
   * Return the file's bytes if they match the hash. A damaged file is deleted.
   * @param {string} hash
   */
  async read(hash) {
    const stored = await this.get(hash);
    if (!stored) return undefined;
    const bytes = await stored.arrayBuffer().catch(() => null);
    if (bytes && (await hasChecksum(bytes, hash))) return bytes;
    await this.delete(hash).catch(() => {});
    return undefined;
  }

  /**
   * Store a file. This rejects where storage is full or blocked.
   * @param {string} hash
   * @param {import("./download.js").Content} content
   */
  async put(hash, { bytes, type }) {
    // This makes a Blob, because WebKit reads a plain buffer only later, when it may have been
    // transferred to the worker.
    const response = new Response(new Blob([bytes]), { headers: { "Content-Type": type } });
    await (await caches.open(this.#name)).put(this.#folder + hash, response);
  }

  /**
   * Delete the file with this hash.
   * @param {string} hash
   */
  async delete(hash) {
    await (await caches.open(this.#name)).delete(this.#folder + hash);
  }

  /** Return the hashes of all cached files. */
  async hashes() {
    const keys = await (await caches.open(this.#name)).keys();
    return new Set(keys.map((key) => key.url.slice(this.#folder.length)));
  }
}
