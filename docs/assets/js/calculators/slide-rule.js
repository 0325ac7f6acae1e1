// Reads a calculator's headline from tables that the build has taken from the rules module. It
// adds numbers and looks them up, and knows no rule. Whatever the tables do not know gives null.

/**
 * As publish/slide_rule/ writes them.
 * @typedef {any} Node A constant, or a list that starts with the name of an operation.
 * @typedef {object} Tables
 * @property {Record<string, [string, string, number?, number?]>} fields Default, pattern, range.
 * @property {Record<string, string[]>} needs What a link has to give along with a field.
 * @property {Node[]} [objections] Not 0 where a link gets a notice.
 * @property {[string, Node][]} [locks] The one text that is left to a field, or null.
 * @property {Record<string, Record<string, Node>>} [carries] What an input writes into others.
 * @property {Record<string, Node>} steps
 * @property {Node[]} facts A condition counts if they would be others without it.
 * @property {[string, string, boolean, Node][]} conditions Field, reset, always named, wording.
 * @property {Node} chip
 * @property {Record<string, Node>} slots Markup by `data-slot`.
 *
 * @typedef {Map<string, string>} Texts
 * @typedef {Record<string, any>} Values
 */

/** @param {number} number */
const written = (number) => String(number).replace("-", "−").replace(".", ",");
/** @type {(a: number, b: number) => number} */
const commonDivisor = (a, b) => (b ? commonDivisor(b, a % b) : a);

/** @type {Record<string, (...parts: any[]) => unknown>} */
const ARITHMETIC = {
  sum: (...parts) => parts.reduce((a, b) => a + b),
  product: (...parts) => parts.reduce((a, b) => a * b),
  quotient: (number, divisor) => Math.floor(number / divisor),
  number: written,
  signed: (number) => (number > 0 ? "+" : "") + written(number),
  fraction(ways, all) {
    const common = commonDivisor(ways, all);
    return common === all ? ways / all : `${ways / common}/${all / common}`;
  },
  percent(ways, all) {
    const tenths = Math.floor((2000 * ways + all) / (2 * all));
    if (tenths === 0 && ways > 0) return "&lt;\xa00,1\xa0%";
    if (tenths === 1000 && ways < all) return "&gt;\xa099,9\xa0%";
    return `${written(tenths / 10)}\xa0%`;
  },
};

/**
 * @param {Node} node
 * @param {Values} values
 * @returns {any}
 */
function work(node, values) {
  if (!Array.isArray(node)) return node;
  const [operation, ...parts] = node;
  if (operation === "value") return values[parts[0]];
  if (operation in ARITHMETIC) return ARITHMETIC[operation](...parts.map((p) => work(p, values)));
  const [key, other, cases] = [work(parts[0], values), parts[1], parts[2]];
  if (operation === "pick") return work(key in cases ? cases[key] : other, values);
  return work(cases[Math.min(Math.max(Math.ceil(key) - other, 0), cases.length - 1)], values);
}

/**
 * @param {Tables} tables
 * @param {Texts} texts
 */
function read({ fields, locks = [], steps }, texts) {
  /** @type {Values} */
  const values = {};
  /** @type {Map<string, string | null>} */
  const forced = new Map();
  let sound = true;
  /** @type {(name: string, given?: string) => void} */
  const take = (name, given) => {
    const [usual, pattern, lowest, highest = 0] = fields[name];
    const text = given || usual;
    const value = text && lowest !== undefined ? Number(text.replace(",", ".")) : text;
    const inRange = lowest === undefined || (+value >= lowest && +value <= highest);
    const known = !text || (new RegExp(`^(?:${pattern})$`).test(text) && inRange);
    values[name] = known ? value : Number.NaN;
    sound &&= known;
  };
  for (const name of Object.keys(fields)) take(name, texts.get(name));
  for (const [name, node] of locks) {
    const text = work(node, values);
    forced.set(name, text);
    if (text !== null) take(name, text);
  }
  for (const [name, node] of Object.entries(steps)) values[name] = work(node, values);
  return { values, forced, sound };
}

/**
 * The texts of a link that Python would open without a notice.
 * @param {Tables} tables
 * @param {[string, string][]} params Without the version.
 */
export function openLink(tables, params) {
  const texts = new Map(params);
  const known = params.every(
    ([name, text]) =>
      Object.hasOwn(tables.fields, name) &&
      text &&
      (tables.needs[name] ?? []).every((needed) => texts.has(needed)),
  );
  const { values, forced, sound } = read(tables, texts);
  if (!(known && sound) || texts.size < params.length) return null;
  if (tables.objections?.some((node) => work(node, values))) return null;
  for (const [name, text] of forced) {
    if (text === null) continue;
    if ((texts.get(name) ?? text) !== text) return null;
    texts.delete(name);
  }
  return texts;
}

/**
 * @param {Tables} tables
 * @param {Texts} texts They take in the changes.
 * @param {import("../inputs/draft.js").Change[]} changes
 */
export function lookUp(tables, texts, changes) {
  for (const change of changes) {
    if (!("set" in change)) return null;
    for (const [name, node] of Object.entries(tables.carries?.[change.set] ?? {})) {
      const carried = work(node, read(tables, texts).values);
      if (Number.isNaN(carried)) return null;
      texts.set(name, String(carried));
    }
    texts.set(change.set, change.value);
  }
  const { values, forced, sound } = read(tables, texts);
  if (!sound) return null;
  /** @param {Values} some */
  const factsOf = (some) => tables.facts.map((node) => work(node, some)).join();
  values["=chips"] = "";
  for (const [name, reset, always, wording] of tables.conditions) {
    if (String(values[name]) === tables.fields[name][0]) continue;
    const settled = [...texts, ...forced].filter(
      ([other, text]) => other !== name && text !== null,
    );
    const without = read(tables, new Map(/** @type {[string, string][]} */ (settled)));
    if (!always && factsOf(values) === factsOf(without.values)) continue;
    const own = { "=name": name, "=reset": reset, "=text": work(wording, values) };
    values["=chips"] += work(tables.chip, own);
  }
  const slots = Object.entries(tables.slots).map(([name, node]) => [name, `${work(node, values)}`]);
  return { slots: Object.fromEntries(slots), forced, params: linkTo(tables, texts, forced) };
}

/**
 * The parameters of a link with the same headline.
 * @param {Tables} tables
 * @param {Texts} texts
 * @param {Map<string, string | null>} forced
 */
function linkTo({ fields, needs }, texts, forced) {
  const isSet = (/** @type {string} */ name) =>
    (texts.get(name) || fields[name][0]) !== fields[name][0] && (forced.get(name) ?? null) === null;
  const names = Object.keys(fields).filter((name) => [name, ...(needs[name] ?? [])].every(isSet));
  return new Map(names.map((name) => [name, texts.get(name) ?? ""]));
}
