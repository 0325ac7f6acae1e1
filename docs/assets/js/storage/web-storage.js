// Conveniences that a device remembers. Where storage is blocked or full, they last for this visit.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {"localStorage" | "sessionStorage"} area */
function memory(area) {
  return {
    /**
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

export const device = memory("localStorage");
export const tab = memory("sessionStorage");
