// A second copy of what a killed browser would take from localStorage or sessionStorage.

import { get, set } from "idb-keyval";
import { connection } from "./connection.js";

// Apart from the document, whose writes would otherwise wait for each keystroke's.
const table = connection("kampfregeln-eingaben", "eingaben");

/** @typedef {typeof import("./web-storage.js").device} Memory */

/**
 * @param {Memory} memory It holds the first copy under this name.
 * @param {string} name
 * @param {object | null} value
 */
export async function mirror(memory, name, value) {
  const stamp = { time: Date.now(), owner: memory.get(`${name}.zeit`)?.owner ?? Math.random() };
  memory.set(`${name}.zeit`, stamp);
  await unlessBlocked(() => set(name, { ...stamp, value }, table));
}

/**
 * @param {Memory} memory
 * @param {string} name
 * @returns {Promise<boolean>} Whether the second copy was the newer one, and has been put back.
 */
export async function recover(memory, name) {
  const copy = await unlessBlocked(() => get(name, table));
  const own = memory.get(`${name}.zeit`);
  // What another tab has entered does not replace this one's.
  if (!copy || (own && (own.owner !== copy.owner || own.time >= copy.time))) return false;
  memory.set(name, copy.value);
  memory.set(`${name}.zeit`, { time: copy.time, owner: Math.random() });
  return true;
}

/**
 * A browser that blocks storage throws at once or later.
 * @param {() => Promise<any>} use
 */
function unlessBlocked(use) {
  return Promise.resolve()
    .then(use)
    .catch(() => null);
}
