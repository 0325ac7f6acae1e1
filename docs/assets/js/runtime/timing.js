// When it is polite to download.

export function savesData() {
  return Boolean(/** @type {any} */ (navigator).connection?.saveData);
}

/** Settles once the page, its styles and its pictures are there. @type {Promise<unknown>} */
export const pageLoaded = new Promise((resolve) => {
  if (document.readyState === "complete") resolve(null);
  else addEventListener("load", resolve, { once: true });
});
