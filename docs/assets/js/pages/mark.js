// Marks the passage that the address points to. `:target` would not do, as it stays behind when a
// script changes the address.

/** Mark the element that the address's anchor names, and return it if there is one. */
export function markAnchor() {
  document.querySelector("[data-marked]")?.removeAttribute("data-marked");
  const anchor = document.getElementById(location.hash.slice(1));
  anchor?.setAttribute("data-marked", "");
  return anchor;
}
