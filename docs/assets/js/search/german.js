// Teaches the search German: spelling without umlauts, inflection and filler words.

const WORD = /[\p{L}\p{M}\p{N}]+/gu;

const FILLERS = new Set(
  `ab aber als also am an auch auf aus bei beim bin bis bist bringt da dann darf darfst das dass dein
  deine deinem deinen deiner dem den denn der des dich die dir du durch ein eine einem einen einer
  eines er es fur funktioniert gegen geht gibt gilt hab habe haben hast hat ich ihm ihn ihr im in
  ins ist ja kann kannst macht mache machen mal man mein meine meinem meinen meiner mich mir mit
  muss musst nach noch nur ob oder passiert sein seine sich sie sind so soll um und uns viel viele
  vom von vor wann warum was welche welchem welchen welcher welches wenn wer werden wie wieviel wir
  wird wo zu zum zur bedeutet bedeuten bedeutung bekomm bekomme bekommt bitte brauch brauche brauchst
  dafur damit dazu denen dies diese dieser doch eigentlich etwas ganz gar grad heisst
  hatte hier jemand jetzt konnen krieg kriege kriegt lass los mehr moglich mussen ne nem nen
  nimm nun schon seinem seinen seiner sollte stehen steht tun tut uberhaupt vielleicht war
  ware weil wegen wieder wieso will wofur womit worauf wozu`.split(/\s+/),
);

// These are the strong verbs of a fight, whose vowel changes.
/** @type {[RegExp, string][]} */
const VOWEL_CHANGES = [
  [/w[iao]rf/, "werf"],
  [/tr[io]ff|traf(?=en$|$)/, "treff"],
  [/schoss(?=en)|^schoss$/, "schiess"],
  [/wich(?=en|$)/, "weich"],
  [/griffen/, "greifen"],
  [/st[iao]rb/, "sterb"],
  [/br[io]ch/, "brech"],
  [/stoch|stich(?=t|st)/, "stech"],
  [/schlug/, "schlag"],
  [/ritten/, "reiten"],
  [/schnitten/, "schneiden"],
  [/rannt/, "rennt"],
  [/^lief/, "lauf"],
  [/^abz[ou]g/, "abzieh"],
  [/^anfing/, "anfang"],
];
// „anfangen“ comes apart in a question: „wer fängt an“.
export const PARTICLES = "ab an auf aus durch ein nach um vor weg zuruck".split(" ");
// These prefixes make no compound: „Empfang“ is no kind of „Fang“.
export const MERE_PREFIX = /^(?:emp|ent|ver|zer)$/;
const PARTICLE_INFIX = new RegExp(`^(${PARTICLES.join("|")})(?:ge|zu)(?=.{4,})`);
const PARTICIPLE_PREFIX = /^ge(?=.{3,}(?:t|en)(?:e[mnrs]?)?$)/;
const ENDING = /(?:ung|lich|ig|end|ern|em|en|er|es|st|e|n|s|t)$/;
// A „Schwert“ is no form of „schwer“, but „erschwert“ is.
const SWORD = /(?<!^er)schwert$/;
const SHORTEST_STEM = 3;

/**
 * Return a word in the spelling that the search compares. „Größe“, „Groesse“ and „grosse“ become
 * the same.
 * @param {string} word
 */
export function fold(word) {
  return word
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replaceAll("ß", "ss")
    .replace(/([aou])e+/g, "$1");
}

/**
 * Return a folded word's stem, which need not be a word. „ausweichen“, „ausgewichen“ and
 * „auszuweichen“ become the same.
 * @param {string} folded
 */
export function stem(folded) {
  let word = folded.replace(PARTICLE_INFIX, "$1").replace(PARTICIPLE_PREFIX, "");
  for (const [changed, plain] of VOWEL_CHANGES) word = word.replace(changed, plain);
  for (;;) {
    const shorter = word.replace(ENDING, "");
    const enough = shorter.length > SHORTEST_STEM || /^.{3}(?:e|en|es)$/.test(word);
    if (shorter === word || !enough || SWORD.test(word)) return word.replace(/eln?$/, "l");
    word = shorter;
  }
}

/**
 * Split a text into folded words with their positions, and mark the fillers. „IN“ is the
 * Initiative, but „in“ is a filler.
 * @param {string} text
 */
export function wordsOf(text) {
  return [...text.matchAll(WORD)].map(({ 0: written, index }) => {
    const folded = fold(written);
    const filler = FILLERS.has(folded) && written !== "IN";
    return { folded, filler, start: index, end: index + written.length };
  });
}
