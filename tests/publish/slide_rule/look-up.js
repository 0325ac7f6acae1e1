// Runs the slide rule on the tables and cases that come in as JSON.

import { readFileSync } from "node:fs";
import { lookUp, openLink } from "../../../docs/assets/js/calculators/slide-rule.js";

const { tables, cases, own } = JSON.parse(readFileSync(0, "utf8"));
const found = cases.map(({ link, events }) => {
  const texts = Array.isArray(link) ? openLink(tables, link, own) : new Map(Object.entries(link));
  const shown = texts && lookUp(tables, texts, events);
  return shown && { ...shown, params: Object.fromEntries(shown.params) };
});
console.log(JSON.stringify(found));
