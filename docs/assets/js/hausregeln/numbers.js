// Works out the numbers in a text that follow a group's house numbers. The build has written each
// one's formula, which ui/variants.py describes, so this knows no rule.

/** @typedef {Record<string, string> | null} Readings */

const HOLE = /\{(haus-[^|]+)\|([^}]+)\}/g;

/**
 * Return a house number's name and value, and the text that the formula makes of it.
 * @param {string} formula
 * @param {...Readings} layers The first that has a valid value counts, or else the source does.
 */
export function houseNumber(formula, ...layers) {
  const [name, ...parts] = formula.split(" ");
  const [source, lowest, highest, times, plus, signed] = parts.map(Number);
  const given = layers
    .map((readings) => (/^-?\d+$/.test(`${readings?.[name]}`) ? Number(readings?.[name]) : NaN))
    .find((number) => number >= lowest && number <= highest);
  const value = given ?? source;
  const result = times * value + plus;
  // A bare 0 would read as a value of 0, where a modifier is meant.
  const sign = result > 0 ? "+" : result === 0 && value !== source ? "±" : "";
  const text = (signed ? sign : "") + `${result}`.replace("-", "−");
  return { name, value, text, isValid: given !== undefined, isChanged: value !== source };
}

/**
 * Return the text of a template, as publish/markdown/templates.py writes it, under these readings.
 * @param {string} template
 * @param {Readings} readings
 * @param {(source: string) => string} mark Gives what follows a number that is not the source's.
 */
export function filledIn(template, readings, mark = () => " (Hausregel)") {
  return template.replace(HOLE, (_, formula, source) => {
    const { text, isChanged } = houseNumber(formula, readings);
    return isChanged ? text + mark(source) : source;
  });
}

/**
 * Return the house numbers that a template follows.
 * @param {string} template
 * @param {Readings} readings
 */
export function numbersIn(template, readings) {
  return [...template.matchAll(HOLE)].map(([, formula]) => houseNumber(formula, readings));
}
