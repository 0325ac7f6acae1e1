// Sorts the table inside <kampf-tabelle> by a tap on a heading. As a custom element it also
// wakes up after instant navigation. Headings carry data-sort, cells data-value.

const collator = new Intl.Collator("de");

/**
 * Return the value that a row is sorted by in this heading's column.
 * @param {HTMLTableRowElement} row
 * @param {HTMLTableCellElement} heading
 */
function valueUnder(row, heading) {
  return row.cells[heading.cellIndex]?.dataset.value ?? "";
}

class SortableTable extends HTMLElement {
  /** The rows in the order in which they came, which breaks ties. @type {Set<HTMLTableRowElement>} */
  #rows = new Set();
  /** @type {HTMLTableCellElement[]} */
  #headings = [];

  connectedCallback() {
    if (this.#headings.length) return;
    this.#headings = [...this.querySelectorAll("th")].filter((cell) => cell.dataset.sort);
    for (const heading of this.#headings) {
      const button = document.createElement("button");
      button.type = "button";
      button.append(...heading.childNodes);
      button.addEventListener("click", () => this.#sortBy(heading));
      heading.append(button);
    }
  }

  /**
   * Sort by a column. Taps cycle through the useful direction (best first, or A to Z), its reverse,
   * and unsorted.
   * @param {HTMLTableCellElement} heading
   */
  #sortBy(heading) {
    const numeric = heading.dataset.sort === "number";
    const cycle = numeric ? ["descending", "ascending"] : ["ascending", "descending"];
    const direction = cycle[cycle.indexOf(heading.getAttribute("aria-sort") ?? "") + 1];
    for (const other of this.#headings) other.removeAttribute("aria-sort");
    // A group's own rows may have come or gone since the last tap.
    for (const row of this.querySelector("tbody")?.rows ?? []) this.#rows.add(row);
    const rows = [...this.#rows].filter((row) => row.isConnected);
    if (direction) {
      heading.setAttribute("aria-sort", direction);
      const sign = direction === "ascending" ? 1 : -1;
      rows.sort((first, second) => {
        const [a, b] = [valueUnder(first, heading), valueUnder(second, heading)];
        return sign * (numeric ? Number(a) - Number(b) : collator.compare(a, b));
      });
    }
    this.querySelector("tbody")?.append(...rows);
  }
}

customElements.define("kampf-tabelle", SortableTable);
