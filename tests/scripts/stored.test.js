// The stored document, when another tab writes and the browser has not yet said so.

import assert from "node:assert/strict";
import { test } from "node:test";

const page = new EventTarget();
let text = null;
globalThis.addEventListener = page.addEventListener.bind(page);
globalThis.dispatchEvent = page.dispatchEvent.bind(page);
globalThis.document = new EventTarget();
globalThis.localStorage = { getItem: () => text };

const { stored, STORED_CHANGED } = await import("../../docs/assets/js/calculator/stored.js");

let announced = 0;
page.addEventListener(STORED_CHANGED, () => announced++);

const firstToSee = {
  "the storage event": () => {},
  "a question to Python": () => stored.describe(false),
  "Python's reply": (basis) => stored.commit(basis, null),
};

for (const [name, look] of Object.entries(firstToSee)) {
  test(`a change is announced once if ${name} sees it first`, () => {
    const basis = stored.describe(false);
    announced = 0;
    text = name;
    look(basis);
    page.dispatchEvent(new Event("storage"));
    assert.equal(announced, 1);
  });
}
