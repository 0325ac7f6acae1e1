// Finds out what a typed query asks for.

import { PARTICLES, stem, wordsOf } from "./german.js";

/**
 * @typedef {{folded: string, filler: boolean}} Word
 * @typedef {{kind: "roll" | "metres" | "foes", value: number}} Quantity
 */

const SYSTEMS = ["taladas", "reka"];
const MOST_WORDS = 14;
const DISTANCE = /(\d+)(?:[.,]\d+)?\s*(?:m|metern?)\b/gi;
// Each count's place in the list, plus one, is its value.
const COUNTS = "ein zwei drei vier f(?:ü|ue?)nf sechs sieben acht neun zehn".split(" ");
const ONE = "1|ein(?:s|e[nr]?)?|allein";
const MANY = `\\d{1,2}|${COUNTS.slice(1).join("|")}`;
const AGAINST = String.raw`\s*(?:gegen|vs\.?)\s*`;
// „drei gegen einen“, „1 vs 4“, „fünf Gegner“ and „zu dritt“ all count foes.
const FOES = new RegExp(
  `\\b(?:(${MANY}|eins|einer)${AGAINST}(?:${ONE})|(?:${ONE})${AGAINST}(${MANY})|` +
    `(${MANY}) (?:gegner|feind|angreifer)\\w*|zu (zweit|dritt|viert|f(?:ü|ue?)nft|sechst))\\b`,
  "gi",
);
const MODIFIER = /[-+−–](\d+)/g;
const NUMBER = /^\d+$/;
const ROLLING = /^(?:ge)?wurfe?l|^wurf$|^[wd](?:6|100)$/;
// „eine 1“ is a roll.
const ARTICLE = /^(?:eine|einer|ne|ner|naturliche)$/;

/**
 * Return a query's keywords, the numbers in it that rules cover, its whole wording, and the system
 * that it names.
 * @param {string} query
 * @param {(word: string) => boolean} isKnown
 */
export function understand(query, isKnown) {
  const all = wordsOf(query.replace(DISTANCE, " ").replace(FOES, " ")).slice(0, MOST_WORDS);
  /** @type {Quantity[]} */
  const distances = [...query.matchAll(DISTANCE)].map(([, n]) => ({ kind: "metres", value: +n }));
  const named = SYSTEMS.filter((system) => all.some(({ folded }) => folded === system));
  const topical = named.length > 1 ? all : all.filter(({ folded }) => !named.includes(folded));
  // A rule may name „+10“, and a number on its own may be anything.
  const modifiers = [...query.matchAll(MODIFIER)].map(([, digits]) => digits);
  const numbers = topical.filter(
    ({ folded }) => NUMBER.test(folded) && !modifiers.includes(folded),
  );
  const rolls = numbers.filter((number) => isRoll(number, topical));
  /** @type {Quantity[]} */
  const rolled = rolls.map(({ folded }) => ({ kind: "roll", value: +folded }));
  const quantities = [...distances, ...foesIn(query), ...rolled].slice(0, MOST_WORDS);
  // Any other number is a value from the visitor's own fight, which no page will contain.
  const dropped = all.length > 1 ? numbers.map(({ folded }) => folded) : [];
  const meaningful = withWholeVerbs(topical, isKnown).filter(
    ({ folded, filler }) =>
      !(filler || dropped.includes(folded) || (rolls.length && ROLLING.test(folded))),
  );
  const asksForIn = topical.at(-1)?.folded === "in";
  const chosen =
    meaningful.length || quantities.length ? meaningful : asksForIn ? topical.slice(-1) : all;
  return {
    words: [...new Set(chosen.map(({ folded }) => folded))],
    quantities,
    wording: wordingOf(query),
    system: named.length === 1 ? named[0] : undefined,
  };
}

/**
 * Return each number of foes that a query names.
 * @param {string} query
 * @returns {Quantity[]}
 */
function foesIn(query) {
  return [...query.matchAll(FOES)].map(([, ...groups]) => {
    const count = groups.join("").replace(/dritt/i, "drei");
    const place = COUNTS.findIndex((word) => new RegExp(`^${word}`, "i").test(count));
    return { kind: "foes", value: Number(count) || place + 1 };
  });
}

/**
 * Return the stems of all words, including the fillers, which alone tell „was muss ich würfeln“
 * from „würfeln“.
 * @param {string} text
 */
export function wordingOf(text) {
  return new Set(wordsOf(text).map(({ folded }) => stem(folded)));
}

/**
 * Return whether the words around a number show that it is a die roll.
 * @param {Word} number
 * @param {Word[]} words
 */
function isRoll(number, words) {
  const index = words.indexOf(number);
  const [before, after] = [words[index - 1]?.folded ?? "", words[index + 1]];
  const meaningful = words.filter(({ filler }) => !filler);
  const neighbours = [-1, 1].map(
    (step) => meaningful[meaningful.indexOf(number) + step]?.folded ?? "",
  );
  return (
    meaningful.length === 1 ||
    ARTICLE.test(before) ||
    // „bei 97“, but not „bei 2 Gegnern“.
    (/^(?:bei|die)$/.test(before) && (!after || after.filler)) ||
    neighbours.some((neighbour) => ROLLING.test(neighbour))
  );
}

/**
 * Join split verbs that the site knows: „wer fängt an“ asks for „anfangen“.
 * @param {Word[]} words
 * @param {(word: string) => boolean} isKnown
 */
function withWholeVerbs(words, isKnown) {
  const whole = words.map((word) => ({ ...word }));
  whole.forEach((particle, end) => {
    if (!PARTICLES.includes(particle.folded)) return;
    const earlier = whole.slice(0, end);
    const verb = earlier.find(({ folded, filler }) => !filler && isKnown(particle.folded + folded));
    if (!verb) return;
    verb.folded = particle.folded + verb.folded;
    particle.filler = true;
  });
  return whole;
}
