// Orders the index's entries by how well they answer a query.

import { wordsOf } from "./german.js";
import { Vocabulary } from "./vocabulary.js";

/**
 * @typedef {import("./vocabulary.js").Meanings} Meanings
 * @typedef {object} Entry As `kampfregeln.publish.search` writes it.
 * @property {string} url
 * @property {string} title
 * @property {string} page
 * @property {string} system
 * @property {string} text
 * @property {string[]} names
 * @property {string[]} stressed
 * @property {number} weight
 * @typedef {{words: string[], worth: number}} Phrase
 * @typedef {object} Indexed
 * @property {Entry} entry
 * @property {Phrase[]} phrases
 * @property {string[][]} sentences
 * @property {Map<string, number>} counts
 * @property {number} size
 */

// What a word is worth, by where it stands.
const WORTH = { title: 6, name: 5.5, stressed: 2.4, page: 1, text: 2, sameSentence: 2.5 };
const USUAL_SIZE = 40;
const CURRENT_SYSTEM = 1.25;
const SYSTEMS = ["taladas", "reka"];
const MOST_WORDS = 12;
const MOST_RESULTS = 15;
// Results far behind the best one are noise.
const CUT_OFF = 0.04;

export class Ranking {
  #indexed;
  #vocabulary;

  /** @param {Entry[]} entries */
  constructor(entries) {
    this.#indexed = entries.map(indexed);
    const words = this.#indexed.flatMap(({ phrases, counts }) => [
      ...phrases.flatMap((phrase) => phrase.words),
      ...counts.keys(),
    ]);
    this.#vocabulary = new Vocabulary(new Set(words));
  }

  /**
   * @param {string} query
   * @param {string} currentSystem That of the open page. Its rules win a close call.
   */
  find(query, currentSystem) {
    const { words, system } = understand(query);
    const terms = words.flatMap((word) => this.#vocabulary.terms(word));
    const pool = this.#indexed.filter(
      ({ entry }) => !system || (entry.system || system) === system,
    );
    const worths = pool.map((each) => terms.map((term) => worth(each, term, terms)));
    const rarity = terms.map((_, t) => {
      const found = worths.filter((row) => row[t]).length;
      return found ? Math.log(1 + pool.length / found) : 0;
    });
    const total = sum(rarity) || 1;
    const scored = pool.map(({ entry, sentences }, e) => {
      const row = worths[e] ?? [];
      const covered = sum(rarity.map((rare, t) => rare * Math.min(1, row[t] ?? 0))) / total;
      const points =
        sum(rarity.map((rare, t) => rare * (row[t] ?? 0))) +
        WORTH.sameSentence * together(sentences, terms, rarity);
      const nearby = entry.system && entry.system === currentSystem ? CURRENT_SYSTEM : 1;
      return { entry, score: points * covered ** 2 * entry.weight * nearby };
    });
    scored.sort((a, b) => b.score - a.score);
    const least = (scored[0]?.score ?? 0) * CUT_OFF;
    const best = scored.filter(({ score }) => score > least).slice(0, MOST_RESULTS);
    return {
      entries: best.map(({ entry }) => entry),
      matched: new Set(terms.flatMap((term) => [...term.keys()])),
    };
  }
}

/**
 * Fillers count only when there is nothing else. A system's name narrows the search to it.
 * @param {string} query
 */
function understand(query) {
  const all = wordsOf(query).slice(0, MOST_WORDS);
  const topical = all.filter(({ folded }) => !SYSTEMS.includes(folded));
  const telling = topical.filter(({ filler }) => !filler);
  const asksForIn = topical.at(-1)?.folded === "in";
  const chosen = telling.length ? telling : asksForIn ? topical.slice(-1) : all;
  const named = SYSTEMS.filter((system) => all.some(({ folded }) => folded === system));
  return {
    words: [...new Set(chosen.map(({ folded }) => folded))],
    system: named.length === 1 ? named[0] : undefined,
  };
}

/**
 * @param {Entry} entry
 * @returns {Indexed}
 */
function indexed(entry) {
  /** @type {(texts: string[], worth: number) => Phrase[]} */
  const phrases = (texts, worth) => texts.map((text) => ({ words: tellingWords(text), worth }));
  const sentences = entry.text.split(/[.!?·] /).map(tellingWords);
  const words = sentences.flat();
  const counts = new Map();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return {
    entry,
    phrases: [
      ...phrases([entry.title], WORTH.title),
      ...phrases(entry.names, WORTH.name),
      ...phrases(entry.stressed, WORTH.stressed),
      ...phrases([entry.page], WORTH.page),
    ],
    sentences,
    counts,
    size: words.length,
  };
}

/**
 * A phrase counts fully only when the query names all of it: „Treffer“ alone does not ask for
 * „kritischer Treffer“. Repetition in the text adds less and less, as in BM25.
 * @param {Indexed} each
 * @param {Meanings} term
 * @param {Meanings[]} terms
 */
function worth({ phrases, counts, size }, term, terms) {
  let inPhrase = 0;
  for (const { words, worth } of phrases) {
    const likeness = closest(words, term);
    if (!likeness) continue;
    const named = words.filter((word) => terms.some((other) => other.has(word))).length;
    inPhrase = Math.max(inPhrase, worth * likeness * (0.3 + (0.7 * named) / words.length));
  }
  let [mentions, nearest] = [0, 0];
  for (const [word, likeness] of term) {
    const count = counts.get(word) ?? 0;
    mentions += count;
    if (count) nearest = Math.max(nearest, likeness);
  }
  const saturation = mentions / (mentions + 0.7 + (0.3 * size) / USUAL_SIZE);
  return inPhrase + WORTH.text * nearest * saturation;
}

/**
 * The most that one sentence has of the query, if that is more than a single word.
 * @param {string[][]} sentences
 * @param {Meanings[]} terms
 * @param {number[]} rarity
 */
function together(sentences, terms, rarity) {
  let most = 0;
  for (const words of terms.length > 1 ? sentences : []) {
    const found = terms.map((term, t) => closest(words, term) * (rarity[t] ?? 0));
    if (found.filter(Boolean).length > 1) most = Math.max(most, sum(found));
  }
  return most;
}

/**
 * @param {string[]} words
 * @param {Meanings} term
 */
function closest(words, term) {
  return Math.max(0, ...words.map((word) => term.get(word) ?? 0));
}

/** @param {string} text */
function tellingWords(text) {
  return wordsOf(text).flatMap(({ folded, filler }) => (filler ? [] : [folded]));
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
