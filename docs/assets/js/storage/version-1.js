// What format version 1 kept in localStorage. It is taken in once, and then removed.

import { readTakenIn } from "./disk.js";

const KEY = "kampfregeln.daten";
const ASIDE = `${KEY}.beiseite-`;

/** @returns {{text: string | null, aside: string[]}} */
export function versionOne() {
  try {
    const aside = Object.keys(localStorage).filter(isOldAside).sort();
    return { text: localStorage.getItem(KEY), aside };
  } catch {
    return { text: null, aside: [] };
  }
}

/**
 * Removes the old text once there is a document, so that it can never pass for the current one.
 * One that differs from what was taken in is set aside instead.
 */
export async function retireVersionOne() {
  const { text } = versionOne();
  if (!text) return;
  const isKnown = text === (await readTakenIn());
  // Another tab may have been quicker.
  if (text !== versionOne().text) return;
  // It goes first, since localStorage has no room for two of a large one.
  localStorage.removeItem(KEY);
  if (!isKnown) localStorage.setItem(ASIDE + Date.now(), text);
}

/** @param {string} key */
export const isOldAside = (key) => key.startsWith(ASIDE);
