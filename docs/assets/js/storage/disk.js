// The document in IndexedDB. A write is on disk when it resolves, and never undoes another tab's.

import { createStore, del, get, promisifyRequest } from "../vendor/idb-keyval.js";

const TABLE = "daten";
const [HEAD, TEXT, TAKEN_IN, ASIDE] = ["stand", "text", "version-1", "beiseite-"];
const table = createStore("kampfregeln", TABLE);
const copies = () => IDBKeyRange.bound(ASIDE, `${ASIDE}~`);

/**
 * `takenIn` is the text of version 1 as it was when it last went into this one.
 * @typedef {{revision: string, running: boolean, text: string | null, takenIn: string | null}} Copy
 */

/**
 * @param {string | undefined} known A revision whose text need not be read again.
 * @returns {Promise<{revision?: string, copy?: Copy, aside: string[]}>}
 */
export async function read(known) {
  return table("readonly", async (store) => {
    const [head, keys] = await all(store.get(HEAD), store.getAllKeys(copies()));
    if (!head || head.revision === known) return { revision: head?.revision, aside: keys };
    const [text, takenIn] = await all(store.get(TEXT), store.get(TAKEN_IN));
    return { revision: head.revision, copy: { ...head, text, takenIn }, aside: keys };
  });
}

/**
 * @param {Copy} copy
 * @param {{revision?: string, takenIn?: string | null}} replaced What the disk has to hold now.
 * @param {string[]} unreadable Texts to set aside, unless they have been.
 * @returns {Promise<boolean>} False if another tab has written first.
 */
export function write({ revision, running, text, takenIn }, replaced, unreadable) {
  return table("readonly", async ({ transaction: { db } }) => {
    // The library's own transactions resolve before the system has flushed them.
    const transaction = db.transaction(TABLE, "readwrite", { durability: "strict" });
    const store = transaction.objectStore(TABLE);
    const [head, kept] = await all(store.get(HEAD), unreadable.length && store.getAll(copies()));
    if (head?.revision !== replaced.revision) return false;
    try {
      for (const [number, original] of [...new Set(unreadable)].entries()) {
        if (!kept.includes(original)) store.put(original, ASIDE + (Date.now() + number));
      }
      if (takenIn !== replaced.takenIn) store.put(takenIn, TAKEN_IN);
      store.put(text, TEXT);
      store.put({ revision, running }, HEAD);
    } catch (error) {
      transaction.abort();
      throw error;
    }
    // A failed request is reported before the transaction knows why it ends.
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return true;
  });
}

/** @param {string} key */
export const readAside = (key) => get(key, table);

/** @param {string} key */
export const deleteAside = (key) => del(key, table);

/**
 * @param {(IDBRequest | 0)[]} requests
 * @returns {Promise<any[]>}
 */
function all(...requests) {
  return Promise.all(requests.map((request) => request && promisifyRequest(request)));
}
