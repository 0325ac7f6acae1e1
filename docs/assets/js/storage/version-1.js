// What format version 1 keeps in localStorage. Its document is only ever read.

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

/** @param {string | null} key */
export const isOldKey = (key) => key === null || key.startsWith(KEY);

/** @param {string} key */
export const isOldAside = (key) => key.startsWith(ASIDE);
