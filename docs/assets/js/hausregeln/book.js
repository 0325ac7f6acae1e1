// Keeps the book: what the visitor's house texts and own equipment add to the rules pages and the
// search. Python draws it from the stored document, and variants.js shows it without Python.

import { askPython } from "../bridge.js";
import { followReadings } from "../pages/variants.js";
import { backUp, restoreBackup } from "../storage/backup.js";
import { storedDocument } from "../storage/document.js";
import { BOOK, deviceStorage } from "../storage/web-storage.js";

/**
 * Store and show a book that Python has drawn, if it is news.
 * @param {object} book
 */
export function keepBook(book) {
  if (JSON.stringify(book) === JSON.stringify(deviceStorage.get(BOOK))) return;
  deviceStorage.set(BOOK, book);
  backUp(deviceStorage, BOOK, book);
  followReadings();
}

/** Bring back a book that the browser has lost, or draw the first for an earlier release's data. */
async function recoverBook() {
  await storedDocument.idle;
  if (storedDocument.isEmpty) return;
  if (await restoreBackup(deviceStorage, BOOK)) followReadings();
  // A calculator's first answer brings one anyway.
  if (deviceStorage.get(BOOK) || document.querySelector("kampf-rechner")) return;
  const { book } = await askPython({ name: "kw", events: [] }, true);
  if (book) keepBook(book);
}

addEventListener("storage", ({ key }) => key?.endsWith(BOOK) && followReadings());
// If Python cannot run now, the next visit tries again.
recoverBook().catch(() => {});
