// Orders the index's entries by how well they answer a query.

import { fold, stem, wordsOf } from "./german.js";
import { understand, wordingOf } from "./question.js";
import { Vocabulary } from "./vocabulary.js";

/**
 * @typedef {import("./vocabulary.js").Meanings} Meanings
 * @typedef {object} Entry As `kampfregeln.publish.search` writes it.
 * @property {string} url
 * @property {string} title
 * @property {string} page
 * @property {string} system
 * @property {string} text
 * @property {string} [template] The text with holes for house numbers.
 * @property {string[]} names
 * @property {string[]} stressed
 * @property {string[]} questions
 * @property {[string, number, number][]} spans Kind, lowest and highest of the numbers it covers.
 * @property {number} weight
 * @property {boolean} [own] It is a group's house text or equipment.
 * @typedef {{entries: Entry[], synonyms: string[][], gaps: string[]}} Index
 * @typedef {{words: string[], worth: number}} Phrase
 * @typedef {object} Indexed
 * @property {Entry} entry
 * @property {Phrase[]} phrases
 * @property {string[][]} sentences
 * @property {Set<string>[]} wordings
 * @property {Map<string, number>} counts
 * @property {number} size
 */

// A word's worth depends on where it stands.
const WORTH = { title: 6, name: 5.5, stressed: 2.4, page: 1, text: 2, sameSentence: 2.5 };
const USUAL_SIZE = 40;
const CURRENT_SYSTEM = 1.25;
// A word that no title or name has is more likely chatter than the point of a question.
const MERE_TEXT = 0.45;
// An entry gets this bonus if the site itself links to it with nearly this question.
const SAME_QUESTION = { overlap: 0.75, factor: 4 };
// The likeness from which a typed word is taken to mean one of the site's.
const CLOSE_ENOUGH = 0.6;
// Many words resemble a short one by chance: „Flinte“ is no „Finte“, and „Brust“ no „Armbrust“.
const UNMISTAKABLE_LENGTH = 9;
// A group's own rule on something that the sources lack comes before what is only near it.
const FILLS_A_GAP = 6;
const MOST_RESULTS = 15;
// Results far behind the best one are noise.
const CUT_OFF = 0.04;

/** The searchable form of the site's index. */
export class Ranking {
  #indexed;
  #vocabulary;
  #topics;
  #spans;
  /** The stems of the words that the rules are known not to cover. */
  #gaps;

  /**
   * Prepare the index for searching.
   * @param {Index} index
   */
  constructor({ entries, synonyms, gaps }) {
    this.#indexed = entries.map(indexed);
    const phrases = this.#indexed.flatMap((each) => each.phrases);
    const topics = phrases.filter(({ worth }) => worth >= WORTH.name);
    this.#topics = new Set(topics.flatMap(({ words }) => words));
    this.#spans = entries.flatMap(({ spans }) => spans);
    this.#gaps = new Set(gaps.map((word) => stem(fold(word))));
    const words = new Set([
      ...gaps.map(fold),
      ...phrases.flatMap((phrase) => phrase.words),
      ...this.#indexed.flatMap(({ counts }) => [...counts.keys()]),
    ]);
    for (const span of this.#spans) words.delete(span.join());
    this.#vocabulary = new Vocabulary(words, synonyms);
  }

  /**
   * Return the best entries for a query, and the site's words that matched it. Of the query's own
   * words, `uncovered` are those that no rule deals with, and `unknown` those that no page has.
   * @param {string} query
   * @param {string} currentSystem That of the open page. Its rules win a close call.
   */
  find(query, currentSystem) {
    const asked = understand(query, (word) => this.#vocabulary.knows(word));
    const { system } = asked;
    const termsOf = new Map(asked.words.map((word) => [word, this.#vocabulary.terms(word)]));
    const terms = [
      ...[...termsOf.values()].flat(),
      ...asked.quantities.map((quantity) => this.#covering(quantity)),
    ];
    const pool = this.#indexed.filter(
      ({ entry }) => !system || (entry.system || system) === system,
    );
    const worths = pool.map((each) => terms.map((term) => worth(each, term, terms)));
    const rarity = terms.map((term, t) => {
      const found = worths.filter((row) => row[t]).length;
      return found ? Math.log(1 + pool.length / found) * this.#importance(term) : 0;
    });
    const total = sum(rarity) || 1;
    const gaps = asked.words.flatMap(
      (word) => termsOf.get(word)?.filter((term) => this.#isGap(term, word)) ?? [],
    );
    /** @type {(gap: Meanings, e: number) => boolean} */
    const fills = (gap, e) => Boolean(pool[e]?.entry.own && worths[e]?.[terms.indexOf(gap)]);
    const scored = pool.map(({ entry, sentences, wordings }, e) => {
      const row = worths[e] ?? [];
      const covered = sum(rarity.map((rare, t) => rare * Math.min(1, row[t] ?? 0))) / total;
      const points =
        sum(rarity.map((rare, t) => rare * (row[t] ?? 0))) +
        WORTH.sameSentence * together(sentences, terms, rarity);
      const nearby = entry.system && entry.system === currentSystem ? CURRENT_SYSTEM : 1;
      const same = wordings.some((own) => overlap(own, asked.wording) >= SAME_QUESTION.overlap);
      const filling = gaps.some((gap) => fills(gap, e)) ? FILLS_A_GAP : 1;
      const weight = entry.weight * nearby * filling * (same ? SAME_QUESTION.factor : 1);
      return { entry, score: points * covered ** 2 * weight };
    });
    scored.sort((a, b) => b.score - a.score);
    const least = (scored[0]?.score ?? 0) * CUT_OFF;
    const best = scored.filter(({ score }) => score > least).slice(0, MOST_RESULTS);
    /** @type {(test: (term: Meanings) => boolean) => string[]} */
    const wordsWith = (test) => asked.words.filter((word) => termsOf.get(word)?.some(test));
    return {
      uncovered: wordsWith((term) => gaps.includes(term) && !pool.some((_, e) => fills(term, e))),
      unknown: wordsWith((term) => !rarity[terms.indexOf(term)]).filter((w) => !/\d/.test(w)),
      entries: best.map(({ entry }) => entry),
      matched: new Set(terms.flatMap((term) => [...term.keys()])),
    };
  }

  /**
   * Return whether all of a term's closest meanings are words that the rules do not cover.
   * @param {Meanings} term
   * @param {string} typed The word that the term comes from.
   */
  #isGap(term, typed) {
    const best = Math.max(...term.values());
    const closest = [...term].filter(([, likeness]) => likeness === best);
    /** @param {string} word */
    const isMeant = (word) =>
      word.length >= UNMISTAKABLE_LENGTH ||
      (stem(typed) === stem(word) && typed.length >= word.length);
    return (
      best >= CLOSE_ENOUGH &&
      closest.every(([word]) => this.#gaps.has(stem(word))) &&
      closest.some(([word]) => isMeant(word))
    );
  }

  /**
   * Return the spans that include a number. A span is indexed among an entry's names like a word.
   * @param {import("./question.js").Quantity} quantity
   * @returns {Meanings}
   */
  #covering({ kind, value }) {
    const fitting = this.#spans.filter(
      ([of, low, high]) => of === kind && low <= value && value <= high,
    );
    return new Map(fitting.map((span) => [span.join(), 1]));
  }

  /**
   * Return a term's weight, which is lower if it occurs in no title or name.
   * @param {Meanings} term
   */
  #importance(term) {
    const each = [...term].map(
      ([word, likeness]) => likeness * (this.#topics.has(word) ? 1 : MERE_TEXT),
    );
    return Math.max(...each);
  }
}

/**
 * Return the share of their words that two questions have in common.
 * @param {Set<string>} one
 * @param {Set<string>} other
 */
function overlap(one, other) {
  return (2 * [...one].filter((word) => other.has(word)).length) / (one.size + other.size);
}

/**
 * Split an entry into the phrases, sentences and word counts that scoring needs.
 * @param {Entry} entry
 * @returns {Indexed}
 */
function indexed(entry) {
  /** @type {(texts: string[], worth: number) => Phrase[]} */
  const phrases = (texts, worth) => texts.map((text) => ({ words: keywords(text), worth }));
  const sentences = entry.text.split(/[.!?·] /).map(keywords);
  const words = sentences.flat();
  const counts = new Map();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return {
    entry,
    phrases: [
      ...phrases([entry.title], WORTH.title),
      ...phrases(entry.names, WORTH.name),
      ...entry.spans.map((span) => ({ words: [span.join()], worth: WORTH.title })),
      ...phrases([...entry.stressed, ...entry.questions], WORTH.stressed),
      ...phrases([entry.page], WORTH.page),
    ],
    sentences,
    wordings: entry.questions.map(wordingOf),
    counts,
    size: words.length,
  };
}

/**
 * Score one term in one entry. A phrase counts fully only when the query names all of it: „Treffer“
 * alone does not ask for „kritischer Treffer“. Repetition in the text adds less and less, as in
 * BM25.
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
 * Score the sentence that has the most of the query, if that is more than a single word.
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
 * Return the highest likeness between a term and any of these words.
 * @param {string[]} words
 * @param {Meanings} term
 */
function closest(words, term) {
  return Math.max(0, ...words.map((word) => term.get(word) ?? 0));
}

/**
 * Return a text's folded words without the fillers.
 * @param {string} text
 */
function keywords(text) {
  return wordsOf(text).flatMap(({ folded, filler }) => (filler ? [] : [folded]));
}

/**
 * Add the numbers up.
 * @param {number[]} numbers
 */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
