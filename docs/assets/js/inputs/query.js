// Reads an address's query as far as that is possible without Python, which has the last word.

/** @typedef {{version: number, ignored?: string, longestLink?: number}} LinkRules */

// A tracking parameter may hold a whole address, whose ? gives it away.
const HOLDS_PARAMETERS = /^[^?]*(&|%26)[\w;%-]{1,60}(=|%3D)/i;
// Our links encode every = within a value, and never encode twice.
const ENCODED_AGAIN = /^amp|%26.{1,60}=|^[^=]*%3D|%25[\dA-F]{2}/i;

export class Query {
  /** The parameters, without those that only track clicks. @type {[string, string][]} */
  params;
  /** Whether the query was re-encoded on its way, so that only Python can tell its values. */
  isMangled;
  #text;
  #names;
  #overlong;
  #version;

  /**
   * Parse a query. One that is too long is left unread.
   * @param {string | undefined} query
   * @param {LinkRules} rules
   */
  constructor(query, { version, ignored, longestLink = 0 }) {
    const isIgnored = new RegExp(`^(?:${ignored})$`);
    this.#overlong = (query ?? "").length > longestLink;
    this.#text = query;
    this.#version = String(version);
    const all = partsOf(this.#overlong ? "" : (query ?? ""));
    const hasVersion = all.some(({ name }) => name === "v");
    const parts = all
      .map((part) => ({ ...part, holdsMore: !hasVersion && HOLDS_PARAMETERS.test(part.whole) }))
      .filter(({ name, holdsMore }) => holdsMore || !isIgnored.test(name));
    this.params = parts.map(({ name, text }) => [name, text]);
    this.isMangled = parts.some(({ raw, holdsMore }) => holdsMore || ENCODED_AGAIN.test(raw));
    // An encoded separator leaves a name amid other text.
    this.#names = parts.flatMap(({ name, whole, holdsMore }) =>
      (holdsMore ? whole : name).split(/[=;%&]/),
    );
  }

  get hasContent() {
    return this.#overlong || this.params.length > 0;
  }

  /**
   * Return whether the query names a version or any parameter of the calculator.
   * @param {(name: string) => boolean} isParameter
   */
  isLink(isParameter) {
    return this.#overlong || this.#names.some((name) => name === "v" || isParameter(name));
  }

  /**
   * Return the query without these parameters. One that has none of them stays as it is written.
   * @param {string[]} names
   */
  without(names) {
    const others = this.params.filter(([name]) => !names.includes(name));
    return others.length < this.params.length ? `?${new URLSearchParams(others)}` : this.#text;
  }

  /**
   * Return the other parameters if the query has this site's version exactly once, or else null.
   */
  get withoutVersion() {
    const others = this.params.filter(([name, text]) => name !== "v" || text !== this.#version);
    return others.length === this.params.length - 1 ? others : null;
  }
}

/**
 * Split a query into its parameters, each both raw and decoded.
 * @param {string} query
 */
function partsOf(query) {
  return query
    .replace(/^\?/, "")
    .split("&")
    .flatMap((raw) =>
      [...new URLSearchParams(raw)].map(([given, text]) => {
        const name = given.trim().toLowerCase();
        return { raw, name, text, whole: `${name}=${text}` };
      }),
    );
}
