// Keeps the answer in view above an on-screen keyboard, and lets arrow keys move through a table.

const view = window.visualViewport;

/**
 * Tell the style sheet how far the keyboard has pushed the page up. An iPhone pushes the sticky
 * answer out of view with it, and the style sheet moves it down again. Android resizes the page
 * instead.
 */
function follow() {
  // A visitor who has zoomed in is looking at something else, so the answer stays put.
  const hidden = view && view.scale < 1.01 ? view.offsetTop : 0;
  document.documentElement.style.setProperty("--kr-pushed-up", `${hidden}px`);
}

view?.addEventListener("resize", follow);
view?.addEventListener("scroll", follow);

// A table of buttons is one stop for the Tab key. The arrow keys lead from cell to cell.

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

document.addEventListener("keydown", (event) => {
  const { target } = event;
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey || !(target instanceof HTMLButtonElement)) return;
  const [table, row, cell] = [target.closest("table"), target.closest("tr"), target.closest("td")];
  if (!table?.hasAttribute("data-arrow-keys") || !row || !cell) return;
  event.preventDefault();
  const neighbour = table.rows[row.rowIndex + step[0]]?.cells[cell.cellIndex + step[1]];
  const button = neighbour?.querySelector("button");
  if (!button) return;
  for (const other of table.querySelectorAll("button")) other.tabIndex = other === button ? 0 : -1;
  button.focus();
});
