// A phone cannot hover, so a tap on an abbreviation shows its meaning beside it.

const MARGIN = 8;

const bubble = document.createElement("div");
bubble.className = "kr-meaning";
bubble.setAttribute("role", "status");
document.body.append(bubble);

/** @type {HTMLElement | null} */
let explained = null;

/**
 * Show the meaning below an abbreviation, or hide it if there is none.
 * @param {HTMLElement | null} abbreviation
 */
function explain(abbreviation) {
  explained = abbreviation;
  bubble.textContent = abbreviation ? `${abbreviation.textContent}: ${abbreviation.title}` : "";
  bubble.style.inset = "0 auto auto 0";
  if (!abbreviation) return;
  const word = abbreviation.getBoundingClientRect();
  const centred = word.left + (word.width - bubble.offsetWidth) / 2;
  const rightmost = document.documentElement.clientWidth - bubble.offsetWidth - MARGIN;
  bubble.style.left = `${Math.max(MARGIN, Math.min(centred, rightmost)) + scrollX}px`;
  bubble.style.top = `${word.bottom + MARGIN / 2 + scrollY}px`;
}

// This listens for "pointerup", as iOS sends no click to the document for a tap on plain text.
document.addEventListener("pointerup", ({ target }) => {
  const plain = target instanceof HTMLElement && !target.closest("a, button, label, summary");
  explain(plain && target.matches("abbr[title]") && target !== explained ? target : null);
});

for (const type of ["keydown", "popstate", "resize"]) addEventListener(type, () => explain(null));
