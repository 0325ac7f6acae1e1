// An address's query, as far as it can be told without Python. calculators/links.py has the last word.

/** @typedef {{version: number, ignored?: string, longestLink?: number}} LinkRules */

export class Query {
  /**
   * Without those that only count clicks.
   * @type {[string, string][]}
   */
  params;
  #overlong;
  #version;

  /**
   * @param {string | undefined} query
   * @param {LinkRules} rules
   */
  constructor(query, { version, ignored, longestLink = 0 }) {
    const isIgnored = new RegExp(`^(?:${ignored})$`);
    this.#overlong = (query ?? "").length > longestLink;
    this.#version = String(version);
    /** @type {[string, string][]} */
    const all = [...new URLSearchParams(this.#overlong ? "" : query)].map(([name, text]) => [
      name.trim().toLowerCase(),
      text,
    ]);
    this.params = all.filter(([name]) => !isIgnored.test(name));
  }

  get saysAnything() {
    return this.#overlong || this.params.length > 0;
  }

  /** @param {(name: string) => boolean} isParameter */
  isLink(isParameter) {
    // An encoded = or an &amp; leaves a name amid other text.
    const names = this.params.flatMap(([name]) => name.split(/[=;%&]/));
    return this.#overlong || names.some((name) => name === "v" || isParameter(name));
  }

  /** The others, if it has this site's version just once. */
  get besideVersion() {
    const others = this.params.filter(([name, text]) => name !== "v" || text !== this.#version);
    return others.length === this.params.length - 1 ? others : null;
  }
}
