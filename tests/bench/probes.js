// Runs in every measured page before its own scripts. The page takes all times itself.

window.layoutShift = 0;
new PerformanceObserver((list) => {
  for (const shift of list.getEntries()) window.layoutShift += shift.value;
}).observe({ type: "layout-shift" });

const isAnswered = (calculator) =>
  calculator.dataset.state === "live" &&
  !calculator.hasAttribute("data-stale") &&
  calculator.querySelector("[data-key]");

/** Resolves with the time at which `test` first holds. */
function when(test) {
  return new Promise((resolve) => {
    const look = () => {
      if (!test()) return;
      observer.disconnect();
      resolve(performance.now());
    };
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    look();
  });
}

function answered() {
  return when(() => {
    const calculators = [...document.querySelectorAll("kampf-rechner")];
    return calculators.length && calculators.every(isAnswered);
  });
}

answered().then((time) => {
  window.liveAt = time;
});

window.painted = new Promise((resolve) => {
  new PerformanceObserver((list) => {
    for (const paint of list.getEntriesByName("first-contentful-paint")) resolve(paint.startTime);
  }).observe({ type: "paint", buffered: true });
});

// The first chance on show, and when: in the task after its frame, or at the first paint if later.
requestAnimationFrame(function lookForHeadline() {
  const figure = document.querySelector(".kr-verdict :is([data-key=chance], [data-key=treffer])");
  if (figure?.checkVisibility({ visibilityProperty: true })) {
    const { value } = figure.dataset;
    setTimeout(async () => {
      window.headline = { value, at: Math.max(performance.now(), await window.painted) };
    });
  } else if (document.readyState !== "complete") {
    requestAnimationFrame(lookForHeadline);
  }
});

/** Milliseconds from each text's input event to its answer, laid out. */
window.timeInputs = async (name, texts, paced) => {
  const times = [];
  for (const text of texts) {
    if (paced) await new Promise((resolve) => setTimeout(resolve, 50));
    const field = document.querySelector(`kampf-rechner [name="${name}"]`);
    field.focus();
    field.value = text;
    field.setSelectionRange(1, 1);
    const start = performance.now();
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await answered();
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
    if (document.activeElement !== field || field.selectionStart !== 1) {
      throw new Error(`${name} lost its focus or caret`);
    }
  }
  return times;
};

/** Milliseconds from an input to the first estimate on show, and to the final one. */
window.timeEstimate = async (name, text) => {
  const calculator = document.querySelector("kampf-rechner");
  const field = calculator.querySelector(`[name="${name}"]`);
  field.value = text;
  const start = performance.now();
  field.dispatchEvent(new Event("input", { bubbles: true }));
  await when(
    () => !calculator.hasAttribute("data-stale") && calculator.querySelector(".kr-lead b"),
  );
  document.body.getBoundingClientRect();
  const first = performance.now() - start;
  return [first, (await answered()) - start];
};

/** Milliseconds from a tap on a link to the other page's live answers. */
window.timeVisit = async (address) => {
  const before = document.querySelector("article");
  const link = document.body.appendChild(
    Object.assign(document.createElement("a"), { href: address }),
  );
  const start = performance.now();
  link.click();
  link.remove();
  await when(() => !before.isConnected);
  return (await answered()) - start;
};
