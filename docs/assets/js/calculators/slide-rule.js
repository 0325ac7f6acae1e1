// The slide rule gives a calculator's headline before Python runs, from tables that the build has
// taken from the rules. It adds numbers and looks them up, and knows no rule. Whatever the tables
// do not know gives null.

/**
 * These types describe what publish/slide_rule/ writes.
 * @typedef {any} Node A constant, or a list that starts with the name of an operation.
 * @typedef {object} Tables
 * @property {Record<string, [string, string, number?, number?]>} fields Default, pattern, range.
 * @property {Record<string, string[]>} needs What a link has to give along with a field.
 * @property {Record<string, string[]>} houseNumbers A link has one only if that changes its `facts`,
 *   or if one of the fields listed for it is set.
 * @property {Node[]} [objections] Not 0 where a link gets a notice.
 * @property {[string, Node, boolean][]} [locks] The one text that is left to a field, or null, and
 *   whether another text then ends.
 * @property {Record<string, [string[], Node]>} [suggestions] While a field is empty, it gets the
 *   first of these texts that gives the least value. A link gives it its default instead.
 * @property {Record<string, Node>} [placeholders]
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

/**
 * Write a number the German way.
 * @param {number} number
 */
const formatNumber = (number) => String(number).replace("-", "−").replace(".", ",");
/** @type {(a: number, b: number) => number} */
const commonDivisor = (a, b) => (b ? commonDivisor(b, a % b) : a);

/** @type {Record<string, (...parts: any[]) => unknown>} */
const ARITHMETIC = {
  sum: (...parts) => parts.reduce((a, b) => a + b),
  product: (...parts) => parts.reduce((a, b) => a * b),
  quotient: (number, divisor) => Math.floor(number / divisor),
  number: formatNumber,
  signed: (number) => (number > 0 ? "+" : "") + formatNumber(number),
  fraction(ways, all) {
    const common = commonDivisor(ways, all);
    return common === all ? ways / all : `${ways / common}/${all / common}`;
  },
  percent(ways, all) {
    const tenths = Math.floor((2000 * ways + all) / (2 * all));
    if (tenths === 0 && ways > 0) return "&lt;\xa00,1\xa0%";
    if (tenths === 1000 && ways < all) return "&gt;\xa099,9\xa0%";
    return `${formatNumber(tenths / 10)}\xa0%`;
  },
};

/**
 * Return the value of an expression from the tables.
 * @param {Node} node
 * @param {Values} values
 * @returns {any}
 */
function evaluate(node, values) {
  if (!Array.isArray(node)) return node;
  const [operation, ...parts] = node;
  if (operation === "value") return values[parts[0]];
  if (operation in ARITHMETIC)
    return ARITHMETIC[operation](...parts.map((p) => evaluate(p, values)));
  const [key, other, cases] = [evaluate(parts[0], values), parts[1], parts[2]];
  if (operation === "pick") return evaluate(key in cases ? cases[key] : other, values);
  return evaluate(cases[Math.min(Math.max(Math.ceil(key) - other, 0), cases.length - 1)], values);
}

/**
 * Parse the texts and compute every step. Return the values, the texts that locks force on fields,
 * and whether all texts were valid.
 * @param {Tables} tables
 * @param {Texts} texts
 */
function read({ fields, locks = [], steps }, texts) {
  /** @type {Values} */
  const values = {};
  /** @type {Map<string, string | null>} */
  const forced = new Map();
  let valid = true;
  /** @type {(name: string, given?: string) => void} */
  const take = (name, given) => {
    const [usual, pattern, lowest, highest = 0] = fields[name];
    const text = given || usual;
    const value = text && lowest !== undefined ? Number(text.replace(",", ".")) : text;
    const inRange = lowest === undefined || (+value >= lowest && +value <= highest);
    const known = !text || (new RegExp(`^(?:${pattern})$`).test(text) && inRange);
    values[name] = known ? value : Number.NaN;
    valid &&= known;
  };
  for (const name of Object.keys(fields)) take(name, texts.get(name));
  for (const [name, node] of locks) {
    const text = evaluate(node, values);
    forced.set(name, text);
    if (text !== null) take(name, text);
  }
  for (const [name, node] of Object.entries(steps)) values[name] = evaluate(node, values);
  return { values, forced, valid };
}

/**
 * Return all that decides the answer, as one text for comparing.
 * @param {Tables} tables
 * @param {Iterable<[string, string | null]>} texts Of two for one field, the later counts.
 */
function factsOf(tables, texts) {
  const given = /** @type {[string, string][]} */ ([...texts].filter(([, text]) => text !== null));
  const { values } = read(tables, new Map(given));
  return tables.facts.map((node) => evaluate(node, values)).join();
}

/**
 * Tell whether another text in this field would change the answer.
 * @param {Tables} tables
 * @param {Iterable<[string, string | null]>} texts
 * @param {string} name
 */
function matters(tables, texts, name, text = "") {
  return factsOf(tables, texts) !== factsOf(tables, [...texts, [name, text]]);
}

/**
 * Tell whether a house number touches the answer, by trying another text for it.
 * @param {Tables} tables
 * @param {Texts} texts
 * @param {string} name
 */
function touches(tables, texts, name, text = "") {
  const { values } = read(tables, texts);
  const isSet = (/** @type {string} */ other) => `${values[other]}` !== tables.fields[other][0];
  return tables.houseNumbers[name].some(isSet) || matters(tables, texts, name, text);
}

/**
 * Return the texts of a link, or null if Python would open it with a notice.
 * @param {Tables} tables
 * @param {[string, string][]} params Without the version.
 * @param {Record<string, string> | null} [own] The visitor's readings. His house numbers count
 *   where the link is silent and they leave its answer as it is.
 */
export function openLink(tables, params, own) {
  const texts = new Map(params);
  const known = params.every(
    ([name, text]) =>
      Object.hasOwn(tables.fields, name) &&
      text &&
      (tables.needs[name] ?? []).every((needed) => texts.has(needed)),
  );
  const { values, forced, valid } = read(tables, texts);
  if (!(known && valid) || texts.size < params.length) return null;
  if (tables.objections?.some((node) => evaluate(node, values))) return null;
  for (const name of Object.keys(tables.suggestions ?? {})) {
    if (!texts.has(name) && !forced.get(name)) texts.set(name, tables.fields[name][0]);
  }
  for (const [name, text] of forced) {
    if (text === null) continue;
    if ((texts.get(name) ?? text) !== text) return null;
    texts.delete(name);
  }
  for (const name of Object.keys(tables.houseNumbers)) {
    const text = own?.[name];
    if (text && !texts.has(name) && !touches(tables, texts, name, text)) texts.set(name, text);
  }
  return texts;
}

/**
 * Apply the changes, and return the headline's markup, the forced texts and the link's parameters.
 * @param {Tables} tables
 * @param {Texts} texts The changes are written into this map.
 * @param {import("../inputs/draft.js").Change[]} changes
 */
export function lookUp(tables, texts, changes) {
  for (const change of changes) {
    if (!("set" in change)) return null;
    for (const [name, node] of Object.entries(tables.carries?.[change.set] ?? {})) {
      texts.set(name, String(evaluate(node, read(tables, texts).values)));
      // Reading it back shows whether the carried value is within its field's limits.
      if (Number.isNaN(read(tables, texts).values[name])) return null;
    }
    texts.set(change.set, change.value);
    dropRuledOut(tables, texts);
  }
  suggest(tables, texts);
  const { values, forced, valid } = read(tables, texts);
  if (!valid) return null;
  values["=chips"] = "";
  for (const [name, reset, always, wording] of tables.conditions) {
    if (String(values[name]) === tables.fields[name][0]) continue;
    if (!always && !matters(tables, [...texts, ...forced], name)) continue;
    const own = { "=name": name, "=reset": reset, "=text": evaluate(wording, values) };
    values["=chips"] += evaluate(tables.chip, own);
  }
  const params = linkTo(tables, texts, forced);
  for (const name of Object.keys(tables.houseNumbers)) {
    if (params.has(name) && !touches(tables, texts, name)) params.delete(name);
  }
  const [slots, placeholders] = [tables.slots, tables.placeholders ?? {}].map((nodes) =>
    Object.fromEntries(
      Object.entries(nodes).map(([key, node]) => [key, `${evaluate(node, values)}`]),
    ),
  );
  return { slots, placeholders, forced, params };
}

/**
 * Delete the texts that end when a lock overrules them.
 * @param {Tables} tables
 * @param {Texts} texts
 */
function dropRuledOut(tables, texts) {
  const { forced } = read(tables, texts);
  for (const [name, , ends] of tables.locks ?? []) {
    if (ends && (forced.get(name) ?? texts.get(name)) !== texts.get(name)) texts.delete(name);
  }
}

/**
 * Fill each empty field for which the tables have a suggestion.
 * @param {Tables} tables
 * @param {Texts} texts
 */
function suggest(tables, texts) {
  for (const [name, [options, node]] of Object.entries(tables.suggestions ?? {})) {
    if (texts.get(name)) continue;
    const costs = options.map((text) => evaluate(node, read(tables, texts.set(name, text)).values));
    texts.set(name, options[costs.indexOf(Math.min(...costs))] ?? "");
  }
}

/**
 * Return the parameters of a link with the same headline.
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
