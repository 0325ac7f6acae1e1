// What the page makes of an address before Python has read it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Query } from "../../docs/assets/js/inputs/query.js";

const { linkRules } = JSON.parse(process.env.FACTS);
const encoded = encodeURIComponent;
const SHOT = "kw=92&rp=36&schaden=1W6%2B2&v=1";
const TRACKED = `ref_url=${encoded("https://example.org/a%20b?kw=1&v=1")}`;

const WHOLE = [
  SHOT,
  "kw=92&rp=3",
  `name1=${encoded("Tom & Jörg")}&name2=${encoded("a&v=1")}&name3=${encoded("100 %")}&v=1`,
  `${SHOT}&${TRACKED}`,
  `${SHOT}&igsh=MTc4Mg%3D%3D`,
  `igsh=MTc4Mg==&${SHOT}`,
];
const MANGLED = [
  SHOT.replaceAll("&", "&amp;"),
  SHOT.replaceAll("&", "&amp%3B"),
  SHOT.replaceAll("&", "%26"),
  SHOT.replace("&", "%26"),
  SHOT.replace("=", "%3D"),
  SHOT.replace("%2B", "%252B"),
  encoded(SHOT),
  encoded(encoded(SHOT)),
  encoded(SHOT).replace("%3D", "="),
  `${encoded(SHOT)}%26fbclid=x`,
  encoded(`utm_source=chat&${SHOT}`),
  encoded(`${SHOT}&fbclid`),
  `utm_source=chat&${SHOT}`.replaceAll("&", "%26"),
];

const read = (query) => new Query(`?${query}`, linkRules);
const isLink = (query) => read(query).isLink((name) => ["kw", "rp"].includes(name));

test("a whole link takes input at once, whatever its names and trackers hold", () => {
  assert.deepEqual(
    WHOLE.filter((query) => read(query).isMangled || !isLink(query)),
    [],
  );
});

test("a re-encoded link is a link, and waits for Python", () => {
  assert.deepEqual(
    MANGLED.filter((query) => !(read(query).isMangled && read(query).hasContent && isLink(query))),
    [],
  );
});

test("trackers alone say nothing", () => {
  for (const query of ["", "fbclid=x", "igsh=MTc4Mg%3D%3D", TRACKED]) {
    assert.deepEqual([read(query).hasContent, read(query).isMangled], [false, false], query);
  }
});
