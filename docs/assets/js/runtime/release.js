// Notices that the running scripts belong to an earlier release than the site's.

import { scriptsRoot, siteRoot } from "../root.js";

const OWN_SCRIPTS = scriptsRoot.href;

/**
 * Return whether a reload would bring other scripts. The service worker, if any, answers this
 * request too.
 */
export async function isOutdated() {
  try {
    const signal = AbortSignal.timeout(10_000);
    const response = await fetch(new URL("release.json", siteRoot), { cache: "no-store", signal });
    const { scripts } = await response.json();
    return typeof scripts === "string" && new URL(`${scripts}/`, siteRoot).href !== OWN_SCRIPTS;
  } catch {
    return false;
  }
}

/**
 * Reload when the theme swaps in a page of another release, which must not run on this release's
 * Python and style sheet.
 */
export function reloadOnOtherRelease() {
  const release = () => document.querySelector("meta[name=kr-release]")?.getAttribute("content");
  const own = release();
  new MutationObserver(() => {
    if (release() !== own) location.reload();
  }).observe(document.head, { childList: true });
}
