// The search's ranking over the real index. test_with_node.py provides FACTS.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Ranking } from "../../docs/assets/js/search/ranking.js";

const { index, equipment, abbreviations } = JSON.parse(process.env.FACTS);
const ranking = new Ranking(JSON.parse(readFileSync(index, "utf8")));

const find = (query, system = "") => ranking.find(query, system).entries.map(({ url }) => url);

function queries(name) {
  const lines = readFileSync(new URL(name, import.meta.url), "utf8").split("\n");
  return lines.filter((line) => line && !line.startsWith("#")).map((line) => line.split(": "));
}

function misses(wanted) {
  const hit = (query, urls) => urls.some((url) => find(query).slice(0, 3).includes(url));
  return wanted.filter(([query, urls]) => !hit(query, urls.split(" | "))).map(([query]) => query);
}

test("the right section is among the first three", () => {
  const wanted = queries("search_queries.txt");
  assert.ok(wanted.length > 50);
  assert.deepEqual(misses(wanted), []);
});

test("most of an untuned sample hits too", (t) => {
  const sample = queries("search_sample.txt");
  const missed = misses(sample);
  t.diagnostic(`${sample.length - missed.length} of ${sample.length} hit; missed: ${missed}`);
  assert.ok(missed.length < sample.length / 10);
});

test("the queries name every abbreviation", () => {
  const asked = queries("search_queries.txt").map(([q]) => q.toLowerCase().replace(/^±/, ""));
  const unasked = abbreviations.filter((short) => !asked.includes(short.toLowerCase()));
  assert.deepEqual(unasked, []);
});

test("every piece of equipment is found by both its names", () => {
  const rows = Object.entries(equipment).map(([name, id]) => [name, `reka/ausruestung/#${id}`]);
  assert.ok(rows.length > 30);
  assert.deepEqual(misses(rows), []);
});

test("rules outrank the site's help, and a prefix is no half of a compound", () => {
  for (const query of ["wer fängt an", "Reihenfolge", "Schaden", "Link zur Parade", "Wunden"]) {
    assert.match(find(query)[0], /^(taladas|reka)\//, query);
  }
  assert.ok(!find("Fang").includes("offline/"));
});

test("the open page's system comes first", () => {
  assert.equal(find("blocken", "taladas")[0], "taladas/parade/");
  assert.equal(find("blocken", "reka")[0], "reka/verteidigung/#r6");
});

test("what the rules do not cover is named, and its neighbours are offered", () => {
  for (const query of ["Überraschung", "entwaffnen", "Gegner entwaffnet", "Überraschungsangriff"]) {
    const { uncovered, entries } = ranking.find(query, "");
    assert.equal(uncovered.length, 1, query);
    assert.ok(entries.length, query);
  }
  assert.deepEqual(ranking.find("Zauber", "").uncovered, ["zauber"]);
  assert.deepEqual(ranking.find("Trebuchet Schaden", "").unknown, ["trebuchet"]);
});

test("no question that the rules answer is called uncovered", () => {
  const asked = [...queries("search_queries.txt").map(([query]) => query), "Über", "Angriff"];
  assert.deepEqual(
    asked.filter((query) => ranking.find(query, "").uncovered.length),
    [],
  );
});

test("a word that only resembles an uncovered one is not called uncovered", () => {
  for (const query of ["Brust", "Ringpanzer", "Planke", "Flinte", "Nach", "rege"]) {
    assert.deepEqual(ranking.find(query, "").uncovered, [], query);
  }
  for (const query of ["Armbrust", "Finten", "Regen", "Überaschung"]) {
    assert.equal(ranking.find(query, "").uncovered.length, 1, query);
  }
});

test("a modifier on one roll is no count of foes", () => {
  assert.notEqual(find("+3 auf einen Wurf")[0], "reka/verteidigung/#r8");
});

test("a sword is not mistaken for a severe wound", () => {
  assert.ok(!find("Schwert").includes("reka/wunden/#schwere-wunde"));
});
