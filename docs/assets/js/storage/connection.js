// Connects to IndexedDB in a way that survives dropped and hanging connections, as phones have
// them.

import { createStore } from "idb-keyval";

// Safari's `open` can stay without an answer for good.
const TIMEOUT_MS = 8000;

/**
 * Return a function that runs a transaction. It opens the database anew if the connection has been
 * dropped, and fails with a TimeoutError if that takes too long.
 * @param {string} database
 * @param {string} table
 * @returns {import("idb-keyval").UseStore}
 */
export function connection(database, table) {
  let open = createStore(database, table);

  /** @type {import("idb-keyval").UseStore} */
  const attempt = (mode, use) =>
    new Promise((resolve, reject) => {
      let late = false;
      const timer = setTimeout(() => {
        late = true;
        reject(new DOMException("", "TimeoutError"));
      }, TIMEOUT_MS);
      open(mode, (store) => {
        clearTimeout(timer);
        const { db } = store.transaction;
        // Otherwise this tab would keep another from deleting the database or changing its layout.
        db.onversionchange = () => db.close();
        return late ? undefined : resolve(use(store));
      }).catch(reject);
    });

  return (mode, use) =>
    attempt(mode, use).catch((error) => {
      open = createStore(database, table);
      if (!/InvalidState|Unknown/.test(error?.name)) throw error;
      return attempt(mode, use);
    });
}
