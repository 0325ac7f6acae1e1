// What a typed query asks: its words, its numbers, and the system that it names.

import { PARTICLES, stem, wordsOf } from "./german.js";

/**
 * @typedef {{folded: string, filler: boolean}} Word
 * @typedef {{kind: "roll" | "metres", value: number}} Quantity
 */

const SYSTEMS = ["taladas", "reka"];
const MOST_WORDS = 14;
const DISTANCE = /(\d+)(?:[.,]\d+)?\s*(?:m|metern?)\b/gi;
const MODIFIER = /[-+−–](\d+)/g;
const NUMBER = /^\d+$/;
const ROLLING = /^(?:ge)?wurfe?l|^wurf$/;
// „eine 1“ and „bei 97“ are rolls.
const BEFORE_A_ROLL = /^(?:die|eine|einer|ne|ner|bei|naturliche)$/;

/**
 * @param {string} query
 * @param {(word: string) => boolean} isKnown
 */
export function understand(query, isKnown) {
  const all = wordsOf(query.replace(DISTANCE, " ")).slice(0, MOST_WORDS);
  /** @type {Quantity[]} */
  const distances = [...query.matchAll(DISTANCE)].map(([, n]) => ({ kind: "metres", value: +n }));
  const named = SYSTEMS.filter((system) => all.some(({ folded }) => folded === system));
  const topical = named.length > 1 ? all : all.filter(({ folded }) => !named.includes(folded));
  const rolls = rollsIn(topical);
  const quantities = [...distances, ...rolls].slice(0, MOST_WORDS);
  // A rule may name „+10“. Any other number is a value of this one fight.
  const modifiers = [...query.matchAll(MODIFIER)].map(([, digits]) => digits);
  /** @param {string} word */
  const isValue = (word) => NUMBER.test(word) && !modifiers.includes(word);
  const telling = withWholeVerbs(topical, isKnown).filter(
    ({ folded, filler }) => !(filler || isValue(folded) || (rolls.length && ROLLING.test(folded))),
  );
  const asksForIn = topical.at(-1)?.folded === "in";
  const chosen =
    telling.length || quantities.length ? telling : asksForIn ? topical.slice(-1) : all;
  return {
    words: [...new Set(chosen.map(({ folded }) => folded))],
    quantities,
    wording: wordingOf(query),
    system: named.length === 1 ? named[0] : undefined,
  };
}

/**
 * With its fillers, which alone tell „was muss ich würfeln“ from „würfeln“.
 * @param {string} text
 */
export function wordingOf(text) {
  return new Set(wordsOf(text).map(({ folded }) => stem(folded)));
}

/**
 * @param {Word[]} words
 * @returns {Quantity[]}
 */
function rollsIn(words) {
  const aboutDice = words.every(({ folded, filler }) => filler || NUMBER.test(folded));
  return words.flatMap(({ folded }, index) => {
    const [before, after] = [words[index - 1]?.folded ?? "", words[index + 1]?.folded ?? ""];
    const rolled =
      aboutDice || BEFORE_A_ROLL.test(before) || [before, after].some((word) => ROLLING.test(word));
    return NUMBER.test(folded) && rolled ? [{ kind: "roll", value: +folded }] : [];
  });
}

/**
 * „wer fängt an“ asks for „anfangen“.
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
