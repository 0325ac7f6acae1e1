// A connection to IndexedDB that outlasts what phones do to one.

import { createStore } from "idb-keyval";

// Safari's `open` can stay without an answer for good.
const PATIENCE_MS = 8000;

/**
 * Returns a function that runs a transaction. It opens the database anew if the connection has
 * been dropped, and fails with a TimeoutError if that takes too long.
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
      }, PATIENCE_MS);
      open(mode, (store) => {
        clearTimeout(timer);
        const { db } = store.transaction;
        // Or this tab would keep another from deleting the database or changing its layout.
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
