// The theme never lets go of a page's sidebar, and through it would keep every page that was left.

const CONTAINER = "[data-md-component=container]";
// The frames stay, since the theme may still measure them.
const CONTENTS = "[data-md-component=content], .md-sidebar__inner, .md-footer";

export function emptyLeftPages() {
  const parent = document.querySelector(CONTAINER)?.parentElement;
  if (!parent) return;
  new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.removedNodes])) {
      if (!(node instanceof Element) || node.isConnected || !node.matches(CONTAINER)) continue;
      for (const part of node.querySelectorAll(CONTENTS)) part.replaceChildren();
    }
  }).observe(parent, { childList: true });
}
