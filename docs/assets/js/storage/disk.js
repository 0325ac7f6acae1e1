// Reads and writes the document in IndexedDB. A write is on disk when it resolves, and never undoes
// another tab's.

import { del, get, promisifyRequest } from "idb-keyval";
import { connection } from "./connection.js";

const TABLE = "daten";
const [HEAD, TEXT, MIGRATED, ASIDE] = ["stand", "text", "version-1", "beiseite-"];
const table = connection("kampfregeln", TABLE);
/** Return the key range of the unreadable texts that have been set aside. */
const copies = () => IDBKeyRange.bound(ASIDE, `${ASIDE}~`);

/**
 * `since` is the revision with which the document began, and tells it from one that has taken its
 * place after the storage was emptied.
 * @typedef {{revision: string, since?: string, running: boolean, text: string | null}} Copy
 */

/**
 * Return the disk's revision, its document unless that is the known one, and the keys of the texts
 * set aside.
 * @param {string | undefined} known A revision whose text need not be read again.
 * @returns {Promise<{revision?: string, copy?: Copy, aside: string[]}>}
 */
export async function read(known) {
  return table("readonly", async (store) => {
    const [head, keys] = await all(store.get(HEAD), store.getAllKeys(copies()));
    if (!head || head.revision === known) return { revision: head?.revision, aside: keys };
    const [text] = await all(store.get(TEXT));
    return { revision: head.revision, copy: { ...head, text }, aside: keys };
  });
}

/**
 * Replace the document, provided that no other tab has written meanwhile.
 * @param {Copy} copy
 * @param {string | undefined} replaced The revision that the disk has to hold now.
 * @param {string | null} migrated The text of format version 1, if `copy` was made from it.
 * @param {string[]} unreadable Texts to set aside, unless they have been.
 * @returns {Promise<boolean>} False if another tab has written first.
 */
export function write({ text, ...head }, replaced, migrated, unreadable) {
  return table("readonly", async ({ transaction: { db } }) => {
    // The library's own transactions resolve before the system has flushed them.
    const transaction = db.transaction(TABLE, "readwrite", { durability: "strict" });
    const store = transaction.objectStore(TABLE);
    const [found, kept] = await all(store.get(HEAD), unreadable.length && store.getAll(copies()));
    // A second attempt may find that the first has arrived after all.
    if (found?.revision !== replaced) return found?.revision === head.revision;
    try {
      for (const [number, original] of [...new Set(unreadable)].entries()) {
        if (!kept.includes(original)) store.put(original, ASIDE + (Date.now() + number));
      }
      if (migrated) store.put(migrated, MIGRATED);
      store.put(text, TEXT);
      store.put(head, HEAD);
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

/** Return the text of format version 1 that the document was made from. */
export const readMigrated = () => get(MIGRATED, table);

/**
 * Return an unreadable text that was set aside.
 * @param {string} key
 */
export const readAside = (key) => get(key, table);

/**
 * Delete an unreadable text that was set aside.
 * @param {string} key
 */
export const deleteAside = (key) => del(key, table);

/**
 * Wait for the results of these requests. A 0 stands for a request that was left out.
 * @param {(IDBRequest | 0)[]} requests
 * @returns {Promise<any[]>}
 */
function all(...requests) {
  return Promise.all(requests.map((request) => request && promisifyRequest(request)));
}
