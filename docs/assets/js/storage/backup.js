// Backs up web storage entries in IndexedDB, since a browser that is killed can lose its latest
// writes to localStorage and all of sessionStorage.

import { get, set } from "idb-keyval";
import { connection } from "./connection.js";

// This is another database than the document's, whose writes would otherwise wait for each
// keystroke's.
const table = connection("kampfregeln-eingaben", "eingaben");

/** @typedef {typeof import("./web-storage.js").deviceStorage} WebStorage */

/**
 * Write a second copy of an entry, stamped with the time and its owner.
 * @param {WebStorage} storage It holds the first copy under this name.
 * @param {string} name
 * @param {object | null} value
 */
export async function backUp(storage, name, value) {
  const stamp = { time: Date.now(), owner: storage.get(`${name}.zeit`)?.owner ?? Math.random() };
  storage.set(`${name}.zeit`, stamp);
  await unlessBlocked(() => set(name, { ...stamp, value }, table));
}

/**
 * Put the second copy back if the first is gone or older.
 * @param {WebStorage} storage
 * @param {string} name
 * @returns {Promise<boolean>} Whether the second copy was the newer one, and has been put back.
 */
export async function restoreBackup(storage, name) {
  const copy = await unlessBlocked(() => get(name, table));
  const own = storage.get(`${name}.zeit`);
  // What another tab has entered does not replace this one's.
  if (!copy || (own && (own.owner !== copy.owner || own.time >= copy.time))) return false;
  storage.set(name, copy.value);
  storage.set(`${name}.zeit`, { time: copy.time, owner: Math.random() });
  return true;
}

/**
 * Return the result of `use`, or null where storage is blocked. Browsers report that by throwing at
 * once or by rejecting later.
 * @param {() => Promise<any>} use
 */
function unlessBlocked(use) {
  return Promise.resolve()
    .then(use)
    .catch(() => null);
}
