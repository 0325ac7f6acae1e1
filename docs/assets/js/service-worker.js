// Serves one release from the file cache. The build appends the call of `serve`.

import { storeAll } from "./offline/store-files.js";
import { FileCache } from "./runtime/file-cache.js";

/**
 * @typedef {object} Release
 * @property {Record<string, [string, number]>} pages hash and size by address
 * @property {Record<string, string>} cards the address that each preview card stands for
 * @property {import("./runtime/build.js").Download[]} python
 * @property {number} stallSeconds
 */

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", scope.location.href);
const CACHE = new FileCache(ROOT);
/** Each page's hash and size, by its address. @type {Map<string, [string, number]>} */
let pages;
/** @type {Map<string, string>} */
let cards;

/**
 * Install the event listeners that store and serve this release.
 * @param {Release} release
 */
export function serve(release) {
  pages = new Map(Object.entries(release.pages));
  cards = new Map(Object.entries(release.cards));
  const files = [
    ...Array.from(pages, ([path, [sha256, size]]) => ({ urls: [`./${path}`], sha256, size })),
    ...release.python,
  ];
  // If one file is missing the installation fails, and the earlier release stays.
  scope.addEventListener("install", (event) => {
    event.waitUntil(storeAll(CACHE, files, { root: ROOT, stallSeconds: release.stallSeconds }));
  });
  scope.addEventListener("activate", (event) => {
    event.waitUntil(Promise.all([scope.clients.claim(), deleteAllBut(files)]));
  });
  scope.addEventListener("message", (event) => {
    if (event.data === "activate") scope.skipWaiting();
    if (event.data === "files") event.ports[0].postMessage(files);
  });
  scope.addEventListener("fetch", onFetch);
}

/**
 * Answer a request for one of the site's files from the cache, however its address is spelt.
 * @param {FetchEvent} event
 */
function onFetch(event) {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(ROOT.href)) return;
  const path = decoded(url.pathname.slice(ROOT.pathname.length)).replace(
    /(^|\/)index\.html$/,
    "$1",
  );
  const shared = cards.get(path);
  if (shared) {
    event.respondWith(Response.redirect(new URL(shared, url)));
  } else if (pages.has(path)) {
    event.respondWith(stored(path).then((response) => response ?? fromNetwork(request)));
  } else if (request.mode === "navigate" && pages.has(`${path}/`)) {
    url.pathname += "/";
    event.respondWith(Response.redirect(url));
  } else if (request.mode === "navigate") {
    event.respondWith(fetch(request).catch(notFound));
  }
}

/**
 * Delete the cached files that this release does not use.
 * @param {{sha256: string}[]} files
 */
async function deleteAllBut(files) {
  // A later release that is already on its way needs its files, and tidies up in its turn.
  if (scope.registration.installing || scope.registration.waiting) return;
  const unused = await CACHE.hashes();
  for (const file of files) unused.delete(file.sha256);
  await Promise.all(Array.from(unused, (hash) => CACHE.delete(hash)));
}

/**
 * Decode a path, or return it as it is if its encoding is broken.
 * @param {string} path
 */
function decoded(path) {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/**
 * Return the cached response for a path, if there is one.
 * @param {string} path
 */
async function stored(path) {
  const entry = pages.get(path);
  return entry && CACHE.get(entry[0]);
}

/**
 * Fetch a file that should have been in the cache.
 * @param {Request} request
 */
function fromNetwork(request) {
  return request.mode === "navigate" ? fetch(request).catch(evictedPage) : fetch(request);
}

/** Return the site's 404 page while there is no network. */
async function notFound() {
  const page = await stored("404.html");
  return page ? new Response(page.body, { status: 404, headers: page.headers }) : evictedPage();
}

/** Return a page that says that the browser has deleted the offline copy. */
function evictedPage() {
  const html = `<!doctype html><html lang="de"><meta name="viewport" content="width=device-width">
<title>Kein Empfang – Kampfregeln</title><h1>Kein Empfang</h1>
<p>Dein Browser hat die gespeicherten Kampfregeln gelöscht. Sobald du Empfang hast, kannst du sie neu laden.
<p><a href="">Erneut versuchen</a>`;
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return new Response(html, { status: 503, headers });
}
