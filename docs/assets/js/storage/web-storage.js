// Remembers small conveniences in localStorage and sessionStorage. Where storage is blocked or
// full, they last for this visit.

/** The entry in `deviceStorage` that holds the visitor's readings. */
export const READINGS = "auslegungen";
/** The entry that holds what his own texts and equipment add to the rules. See hausregeln/book.js. */
export const BOOK = "regelbuch";

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * Return a reader and writer of JSON objects in this storage area.
 * @param {"localStorage" | "sessionStorage"} area
 */
function webStorage(area) {
  return {
    /**
     * Return the entry with this name.
     * @param {string} name
     * @returns {any} An object, or null.
     */
    get(name) {
      const key = `kampfregeln.${name}`;
      try {
        const value = JSON.parse(unsaved.get(key) ?? window[area].getItem(key) ?? "null");
        return typeof value === "object" ? value : null;
      } catch {
        return null;
      }
    },
    /**
     * Store an entry, or delete it if the value is null.
     * @param {string} name
     * @param {object | null} value
     * @returns {boolean} Whether it will outlast this visit.
     */
    set(name, value) {
      const key = `kampfregeln.${name}`;
      try {
        if (value) window[area].setItem(key, JSON.stringify(value));
        else window[area].removeItem(key);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, JSON.stringify(value));
      }
      return !unsaved.has(key);
    },
  };
}

export const deviceStorage = webStorage("localStorage");
export const tabStorage = webStorage("sessionStorage");
