// Downloads against a stand-in for `fetch`, with a clock that the test turns.

import assert from "node:assert/strict";
import { createHash, webcrypto } from "node:crypto";
import { beforeEach, test } from "node:test";
import { download } from "../../docs/assets/js/runtime/download.js";

globalThis.self = globalThis;
globalThis.crypto ??= webcrypto;

const BYTES = Uint8Array.from({ length: 100 }, (_, index) => index);
const FILE = { sha256: createHash("sha256").update(BYTES).digest("hex"), size: BYTES.length };
const SETTINGS = { root: new URL("http://site.test/regeln/"), stallSeconds: 20 };
const [CDN, OWN] = ["http://cdn.test/a.wasm", "http://site.test/regeln/a.wasm"];

const timers = new Set();
let now = 0;
globalThis.setInterval = (tick, period) => {
  const timer = { tick, period, due: now + period };
  timers.add(timer);
  return timer;
};
globalThis.clearInterval = (timer) => timers.delete(timer);

async function pass(seconds) {
  for (const end = now + seconds * 1000; now < end; now += 100) {
    await new Promise(setImmediate);
    for (const timer of [...timers].filter(({ due }) => due <= now)) {
      timer.due += timer.period;
      timer.tick();
    }
  }
}

/** A response whose body `feed` fills. Like a real one, it fails when the request is aborted. */
const streamed = (feed) => (signal) => {
  const start = (stream) => {
    signal.addEventListener("abort", () => stream.error(signal.reason));
    feed(stream);
  };
  return new Response(new ReadableStream({ start }));
};

const ANSWERS = {
  sound: () => new Response(BYTES),
  down: () => Promise.reject(new TypeError("refused")),
  cut: streamed((stream) => stream.error(new TypeError("terminated"))),
  missing: () => new Response("", { status: 404 }),
  short: () => new Response(BYTES.slice(0, 50)),
  long: () => new Response(Uint8Array.of(...BYTES, 0)),
  altered: () => new Response(BYTES.map((byte) => (byte === 50 ? 0 : byte))),
  portal: () => new Response("<h1>Bitte anmelden</h1>"),
  stall: streamed((stream) => stream.enqueue(BYTES.slice(0, 50))),
  hang: (signal) => new Promise((_, reject) => signal.addEventListener("abort", reject)),
};
const KINDS = {
  down: "network",
  cut: "network",
  missing: "missing",
  short: "damaged",
  long: "damaged",
  altered: "damaged",
  portal: "damaged",
  stall: "stalled",
  hang: "stalled",
};

let asked;
beforeEach(() => {
  asked = [];
});

/** Each request gets the next answer. The outcome is the bytes, or the failure's kind. */
function start(urls, answers, settings = {}) {
  globalThis.fetch = async (url, { cache, signal }) => {
    asked.push(`${url} ${cache}`);
    return answers.shift()(signal);
  };
  return download({ ...FILE, urls }, { ...SETTINGS, ...settings }).then(
    ({ bytes }) => new Uint8Array(bytes),
    ({ kind }) => kind,
  );
}

for (const [fault, kind] of Object.entries(KINDS)) {
  const wrongAnswer = kind === "damaged" || kind === "missing";

  test(`${fault}: the next source delivers`, async () => {
    const outcome = start([CDN, "a.wasm"], [ANSWERS[fault], ANSWERS.sound]);
    await pass(kind === "stalled" ? 22 : 0);
    assert.deepEqual(await outcome, BYTES);
    assert.deepEqual(asked, [`${CDN} default`, `${OWN} default`]);
    assert.equal(timers.size, 0);
  });

  test(`${fault}: at the last source it is named ${kind}`, async () => {
    const outcome = start(["a.wasm"], [ANSWERS[fault], ANSWERS[fault]]);
    await pass(kind === "stalled" ? 22 : 0);
    assert.equal(await outcome, kind);
    assert.deepEqual(asked, [`${OWN} default`, ...(wrongAnswer ? [`${OWN} reload`] : [])]);
    assert.equal(timers.size, 0);
  });
}

test("a bad copy in the browser's cache is passed over", async () => {
  assert.deepEqual(await start(["a.wasm"], [ANSWERS.altered, ANSWERS.sound]), BYTES);
});

test("a silent source gets 4 s if there is another, and the last gets 20 s", async () => {
  let kind;
  start([CDN, "a.wasm"], [ANSWERS.hang, ANSWERS.hang]).then((outcome) => {
    kind = outcome;
  });
  await pass(3.5);
  assert.equal(asked.length, 1);
  await pass(1);
  assert.equal(asked.length, 2);
  await pass(19);
  assert.equal(kind, undefined);
  await pass(2);
  assert.equal(kind, "stalled");
});

test("a download that moves has no time limit, and reports its progress", async () => {
  let line;
  const shares = [];
  const slow = streamed((stream) => {
    line = stream;
  });
  const outcome = start(["a.wasm"], [slow], { onProgress: (share) => shares.push(share) });
  for (let sent = 0; sent < BYTES.length; sent += 20) {
    await pass(15);
    line.enqueue(BYTES.slice(sent, sent + 20));
  }
  line.close();
  assert.deepEqual(await outcome, BYTES);
  assert.deepEqual(shares, [0.2, 0.4, 0.6, 0.8, 1]);
});
