// Reads what format version 1 kept in localStorage. It is migrated once, and then removed.

import { readMigrated } from "./disk.js";

const KEY = "kampfregeln.daten";
const ASIDE = `${KEY}.beiseite-`;

/**
 * Return the document's text and the keys of the texts that were set aside.
 * @returns {{text: string | null, aside: string[]}}
 */
export function versionOne() {
  try {
    const aside = Object.keys(localStorage).filter(isVersionOneAside).sort();
    return { text: localStorage.getItem(KEY), aside };
  } catch {
    return { text: null, aside: [] };
  }
}

/**
 * Remove the old text once there is a document, so that it can never pass for the current one. A
 * text that differs from the migrated one is set aside instead.
 */
export async function removeVersionOne() {
  const { text } = versionOne();
  if (!text) return;
  const isKnown = text === (await readMigrated());
  // Another tab may have been quicker.
  if (text !== versionOne().text) return;
  // The old entry is removed first, since localStorage has no room for two copies of a large one.
  localStorage.removeItem(KEY);
  if (!isKnown) localStorage.setItem(ASIDE + Date.now(), text);
}

/**
 * Return whether this key names a text set aside in localStorage.
 * @param {string} key
 */
export const isVersionOneAside = (key) => key.startsWith(ASIDE);
