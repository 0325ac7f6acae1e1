// Makes a live tree look like new markup while keeping its nodes, and with them focus and caret.

/**
 * Patch the content of `root` to match `html`.
 * @param {HTMLElement} root
 * @param {string} html Markup from Python's escaping builder.
 */
export function morph(root, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  morphChildren(root, template.content);
  showRenderedValues(root);
  if (focused && focused !== document.activeElement) refocus(root, focused);
}

/**
 * Make the children of `parent` match those of `model`, reusing nodes with the same key.
 * @param {Element} parent
 * @param {ParentNode} model
 */
function morphChildren(parent, model) {
  const wanted = [...model.childNodes];
  const keys = new Set(wanted.map(keyOf));
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const old of [...parent.childNodes]) {
    const key = keyOf(old);
    if (!keys.has(key)) old.remove();
    else if (!spare.get(key)?.push(old)) spare.set(key, [old]);
  }
  const kept = wanted.map((node) => spare.get(keyOf(node))?.shift());
  // Removing first spares the kept nodes a move, which would cost them the focus.
  for (const unused of [...spare.values()].flat()) unused.remove();
  let next = parent.firstChild;
  wanted.forEach((node, index) => {
    const old = kept[index];
    if (old && old === next) next = old.nextSibling;
    else parent.insertBefore(old ?? node, next);
    if (old) morphNode(old, node);
  });
}

/**
 * Return the key by which an old node is matched with a new one.
 * @param {Node} node
 */
function keyOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName}#${node.getAttribute("id")}`;
}

/**
 * Copy the new node's text, attributes and children to the old one.
 * @param {ChildNode} old
 * @param {ChildNode} node
 */
function morphNode(old, node) {
  if (old.isEqualNode(node)) return;
  if (!(old instanceof Element && node instanceof Element)) {
    old.nodeValue = node.nodeValue;
    return;
  }
  if (old.hasAttribute("data-keep")) return;
  if (node.hasAttribute("data-later")) {
    // The new content comes later. Until then the old one is hidden but keeps its space.
    old.setAttribute("data-later", "");
    return;
  }
  for (const name of old.getAttributeNames()) {
    // The visitor has opened that fold, and the focus may rest on that block.
    const visitors = name === "open" || (name === "tabindex" && old.localName === "div");
    if (!visitors && !node.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morphChildren(old, node);
}

/**
 * Make controls show the values in their markup, which they stop doing once they are touched.
 * @param {HTMLElement} root
 */
function showRenderedValues(root) {
  for (const input of root.querySelectorAll("input")) {
    if (!input.name) continue;
    if (input.checked !== input.defaultChecked) input.checked = input.defaultChecked;
    if (input.type === "text" && input.value !== input.defaultValue) {
      input.value = input.defaultValue;
    }
  }
  for (const area of root.querySelectorAll("textarea")) {
    if (area.name && area.value !== area.defaultValue) area.value = area.defaultValue;
  }
  for (const select of root.querySelectorAll("select")) {
    const index = [...select.options].findIndex((option) => option.defaultSelected);
    if (select.selectedIndex !== index) select.selectedIndex = Math.max(index, 0);
  }
}

/**
 * Focus the element with this id, and scroll it into view if needed.
 * @param {string} id Empty to leave the focus where it is.
 */
export function moveFocus(id) {
  const target = id ? document.getElementById(id) : null;
  if (!target) return;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  const { top, bottom } = target.getBoundingClientRect();
  const margin = Number.parseFloat(getComputedStyle(target).scrollMarginTop);
  // Of a tall element, the start is what has to be seen.
  if (
    target.hasAttribute("data-to-top") ||
    top < margin ||
    top > innerHeight / 2 ||
    (bottom > innerHeight && bottom - top < innerHeight / 2)
  ) {
    const small = bottom - top < innerHeight / 2 && !target.hasAttribute("data-to-top");
    target.scrollIntoView({ block: small ? "nearest" : "start" });
  }
}

/**
 * Give the focus back to a control that was moved, or to the successor of one that is gone.
 * @param {HTMLElement} root
 * @param {Element} lost
 */
function refocus(root, lost) {
  const typedIn = lost instanceof HTMLInputElement && lost.type === "text";
  const same = typedIn ? ["name"] : ["name", "data-action", "value"];
  const twin = lost.isConnected
    ? lost
    : [...root.querySelectorAll(lost.localName)].find((candidate) =>
        same.every((name) => candidate.getAttribute(name) === lost.getAttribute(name)),
      );
  // Saved fighters fold a side's values away, but not from under the visitor's fingers.
  if (twin !== lost && lost.hasAttribute("name"))
    twin?.closest("details")?.setAttribute("open", "");
  root.tabIndex = -1;
  (twin instanceof HTMLElement ? twin : root).focus({ preventScroll: true });
  if (typedIn && twin instanceof HTMLInputElement) {
    twin.setSelectionRange(lost.selectionStart, lost.selectionEnd);
  }
}
