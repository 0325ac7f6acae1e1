// Turns a query into list items. This module loads when the search first opens.

import { wordsOf } from "./german.js";
import { Ranking } from "./ranking.js";

/** @type {Record<string, string>} */
const SYSTEM_NAMES = { taladas: "Taladas", reka: "ReKa" };
const EXCERPT_LENGTH = 130;
const LEAD_IN = 35;

/**
 * Return a new element, as in ui/dom.js. Importing that would move it into a file of its own, and
 * cost every page a request.
 * @type {typeof import("../ui/dom.js").create}
 */
const create = (name, properties) => Object.assign(document.createElement(name), properties);

/**
 * Return a function that finds and renders the results for a query, with a line about them.
 * @param {import("./ranking.js").Index} index
 * @param {URL} root
 * @returns {(query: string, currentSystem: string) => {items: HTMLLIElement[], status: string}}
 */
export function searcher(index, root) {
  const ranking = new Ranking(index);
  return (query, currentSystem) => {
    const found = ranking.find(query, currentSystem);
    const items = found.entries.map((entry) => item(entry, found.matched, root));
    return { items, status: statusOf(found, query) };
  };
}

/**
 * Return the line above the results. If they do not answer the query, it says so.
 * @param {ReturnType<Ranking["find"]>} found
 * @param {string} query
 */
function statusOf({ entries: { length }, uncovered, unknown }, query) {
  const [gap, strange] = [uncovered, unknown].map((words) => {
    const typed = wordsOf(query).find(({ folded }) => words.includes(folded));
    return typed && `„${query.slice(typed.start, typed.end)}“`;
  });
  const onward = length ? " Vielleicht hilft dir das weiter:" : "";
  if (gap) return `Zu ${gap} gibt es keine Regel, das entscheidet ihr am Tisch.${onward}`;
  if (!length) return "Nichts gefunden. Versuch es mit einem anderen oder kürzeren Wort.";
  if (strange) return `Zu ${strange} haben wir nichts gefunden.${onward}`;
  return length === 1 ? "1 Fundstelle" : `${length} Fundstellen`;
}

/**
 * Render one result.
 * @param {import("./ranking.js").Entry} entry
 * @param {Set<string>} matched
 * @param {URL} root
 */
function item(entry, matched, root) {
  const system = SYSTEM_NAMES[entry.system] ?? "";
  const place = [entry.page.includes(system) ? "" : system, entry.page].filter(Boolean).join(" › ");
  const title = create("strong");
  title.append(...marked(entry.title, matched));
  // A section that is about the word is best told by its opening: the rule itself.
  const about = [entry.title, ...entry.names].some((name) => hits(name, matched).length);
  const text = create("span");
  text.append(
    ...marked(excerpt(entry.text, about ? 0 : hits(entry.text, matched)[0]?.start), matched),
  );
  const link = create("a", { href: new URL(entry.url, root).href });
  // A page that is one rule has no anchor in the index, but needs one to be marked while it is open.
  if (link.pathname === location.pathname && !link.hash) {
    const rule = document.querySelector("h1[data-rule]");
    if (rule) link.hash = rule.id;
  }
  if (entry.system) link.dataset.system = entry.system;
  link.append(title, " ", create("small", { textContent: place }), " ", text);
  const listed = create("li");
  listed.append(link);
  return listed;
}

/**
 * Return the words of a text that matched the query.
 * @param {string} text
 * @param {Set<string>} matched
 */
function hits(text, matched) {
  return wordsOf(text).filter(({ folded, filler }) => !filler && matched.has(folded));
}

/**
 * Return a short run of whole words around a position.
 * @param {string} text
 */
function excerpt(text, position = 0) {
  const late = position > EXCERPT_LENGTH - LEAD_IN;
  const start = late ? text.lastIndexOf(" ", position - LEAD_IN) + 1 : 0;
  const end = text.indexOf(" ", start + EXCERPT_LENGTH);
  return (start ? "… " : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)} …`);
}

/**
 * Return the pieces of a text, with each matched word in a <mark>.
 * @param {string} text
 * @param {Set<string>} matched
 */
function marked(text, matched) {
  const pieces = [];
  let done = 0;
  for (const { start, end } of hits(text, matched)) {
    pieces.push(text.slice(done, start), create("mark", { textContent: text.slice(start, end) }));
    done = end;
  }
  return [...pieces, text.slice(done)];
}
