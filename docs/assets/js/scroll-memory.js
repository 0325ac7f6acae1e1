// The theme notes the scroll position in the history even while the next page is on its way,
// which would then open there instead of at its top, its anchor or where it was left.

let shown = location.pathname;
/** @type {{subscribe(onPage: () => void): void} | undefined} */
const pages = Reflect.get(window, "document$");
pages?.subscribe(() => {
  shown = location.pathname;
});

const replaceState = history.replaceState.bind(history);
history.replaceState = (state, unused, url) => {
  if (url || location.pathname === shown) replaceState(state, unused, url);
};
