// Finds which of the site's words a typed word may mean, each with a likeness from 0 to 1.

import { fold, MERE_PREFIX, stem } from "./german.js";

/** @typedef {Map<string, number>} Meanings */

const LIKENESS = {
  same: 1,
  inflected: 0.9,
  synonym: 0.8,
  beginning: 0.6,
  secondHalf: 0.7,
  misspelt: 0.6,
  stemBeginning: 0.4,
  inside: 0.25,
};
const SHORTEST_PART = 3;

/** All words of the site, with their stems and synonyms. */
export class Vocabulary {
  /** @type {Map<string, string>} */
  #stems;
  #roots;
  #synonyms;

  /**
   * Prepare the site's words for matching.
   * @param {Iterable<string>} words folded
   * @param {string[][]} synonyms
   */
  constructor(words, synonyms) {
    this.#stems = new Map([...words].map((word) => [word, stem(word)]));
    this.#synonyms = synonyms.map((line) => line.map((word) => stem(fold(word))));
    this.#roots = new Set([...this.#stems.values(), ...this.#synonyms.flat()]);
  }

  /**
   * Return whether the site has a word or a synonym with this stem.
   * @param {string} typed folded
   */
  knows(typed) {
    return this.#roots.has(stem(typed));
  }

  /**
   * Return a word's meanings as one term, or as two for a compound that the site has only in halves
   * („Reiterangriff“).
   * @param {string} typed folded
   * @returns {Meanings[]}
   */
  terms(typed) {
    const direct = this.#meanings(typed);
    if ([...direct.values()].some((likeness) => likeness >= LIKENESS.beginning)) return [direct];
    const halves = this.#halves(typed);
    const misspelt = this.#misspelt(typed);
    // „Eisenschaft“ is two known words before it is a slip for „Eigenschaft“.
    const compound = halves.length === 2 && halves.every((half) => half.length > SHORTEST_PART);
    if (misspelt.size && !compound) return [new Map([...direct, ...misspelt])];
    return halves.length ? halves.map((half) => this.#meanings(half)) : [direct];
  }

  /**
   * Return the site's words that resemble the typed one or are its synonyms.
   * @param {string} typed
   */
  #meanings(typed) {
    const root = stem(typed);
    const akin = new Set(this.#synonyms.filter((line) => line.includes(root)).flat());
    /** @type {Meanings} */
    const meanings = new Map();
    for (const [word, wordRoot] of this.#stems) {
      const bySense = akin.has(wordRoot) ? LIKENESS.synonym : 0;
      const likeness = Math.max(bySense, likenessOf(typed, root, word, wordRoot));
      if (likeness) meanings.set(word, likeness);
    }
    if (!meanings.has(typed)) return meanings;
    // „AU“ and „Auge“ are whole words here, hardly the start of „Augenzahl“.
    if (typed.length < SHORTEST_PART) return new Map([[typed, LIKENESS.same]]);
    for (const [word, likeness] of meanings) {
      if (likeness === LIKENESS.beginning) meanings.set(word, LIKENESS.stemBeginning);
    }
    return meanings;
  }

  /**
   * Split a compound where that leaves most of it known, and return the known halves. One half may
   * be new to the site.
   * @param {string} typed
   */
  #halves(typed) {
    /** @type {string[]} */
    let best = [];
    for (let cut = SHORTEST_PART; cut <= typed.length - SHORTEST_PART; cut++) {
      const known = [typed.slice(0, cut), typed.slice(cut)].filter((half) => this.knows(half));
      if (known.join("").length > Math.max(best.join("").length, SHORTEST_PART)) best = known;
    }
    return best;
  }

  /**
   * Return the site's words that are one typing slip away.
   * @param {string} typed
   */
  #misspelt(typed) {
    /** @type {Meanings} */
    const meanings = new Map();
    if (typed.length < 5) return meanings;
    const root = stem(typed);
    for (const [word, wordRoot] of this.#stems) {
      if (oneSlipApart(typed, word) || (root.length > 5 && oneSlipApart(root, wordRoot))) {
        meanings.set(word, LIKENESS.misspelt);
      }
    }
    return meanings;
  }
}

/**
 * Return how closely one of the site's words matches the typed one.
 * @param {string} typed
 * @param {string} root Its stem.
 * @param {string} word
 * @param {string} wordRoot Its stem.
 */
function likenessOf(typed, root, word, wordRoot) {
  if (word === typed) return LIKENESS.same;
  if (/^\d+$/.test(typed)) return 0;
  if (wordRoot === root) return LIKENESS.inflected;
  if (word.startsWith(typed)) return LIKENESS.beginning;
  if (root.length < SHORTEST_PART) return 0;
  const cut = word.lastIndexOf(root);
  if (MERE_PREFIX.test(word.slice(0, cut))) return 0;
  if (cut >= SHORTEST_PART && stem(word.slice(cut)) === root) return LIKENESS.secondHalf;
  if (root.length > SHORTEST_PART && word.startsWith(root)) return LIKENESS.stemBeginning;
  return typed.length > SHORTEST_PART && word.includes(typed) ? LIKENESS.inside : 0;
}

/**
 * Return whether just one letter is wrong, missing, extra or swapped with its neighbour.
 * @param {string} a
 * @param {string} b
 */
function oneSlipApart(a, b) {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  const swapped = a[i] === b[i + 1] && a[i + 1] === b[i] && a.slice(i + 2) === b.slice(i + 2);
  const [restA, restB] = [a.slice(i + 1), b.slice(i + 1)];
  return swapped || restA === restB || restA === b.slice(i) || a.slice(i) === restB;
}
