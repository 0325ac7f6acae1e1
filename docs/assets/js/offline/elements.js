// <offline-status> says whether the site would work without reception. <cache-reset> deletes the
// offline copy.

import { siteRoot } from "../root.js";
import { cachePrefix } from "../runtime/file-cache.js";
import { downloads, startProgress } from "../runtime/files.js";
import { actionButton, create, percent } from "../ui/dom.js";
import { offlineCopy } from "./copy.js";

const SAVING = "Wird offline gespeichert …";
/**
 * Each state's text, and the label of its button if it has one.
 * @type {Record<import("./copy.js").State, string[]>}
 */
const WORDS = {
  unknown: [""],
  off: ["Vorschau: nur online"],
  unsupported: ["In diesem Browser nur online"],
  paused: ["Datensparmodus: nur online", "Offline speichern"],
  saving: [SAVING],
  ready: ["offline bereit"],
  failed: ["Nur online: Das Speichern wurde unterbrochen", "Erneut versuchen"],
  full: ["Nur online: Der Speicher ist voll oder gesperrt", "Erneut versuchen"],
};

class OfflineStatus extends HTMLElement {
  #link = create("a", { href: new URL("offline/", siteRoot).href });

  connectedCallback() {
    offlineCopy.addEventListener("change", this.#show);
    downloads.addEventListener("progress", this.#showProgress);
    this.#show();
    // The browser may have cleared its storage since the last page.
    if (offlineCopy.state === "ready") offlineCopy.check();
  }

  disconnectedCallback() {
    offlineCopy.removeEventListener("change", this.#show);
    downloads.removeEventListener("progress", this.#showProgress);
  }

  #show = () => {
    const [text, action] = WORDS[offlineCopy.state];
    this.dataset.state = offlineCopy.state;
    this.#link.textContent = text;
    this.replaceChildren(
      text && this.#link,
      action ? actionButton(action, () => offlineCopy.save()) : "",
    );
  };

  #showProgress = () => {
    if (offlineCopy.state !== "saving") return;
    const share = startProgress();
    const text = share < 1 ? `${SAVING} ${percent(share)}` : SAVING;
    if (text !== this.#link.textContent) this.#link.textContent = text;
  };
}

customElements.define("offline-status", OfflineStatus);

/** Return whether the server answers. Without it, a reset would leave the visitor with nothing. */
async function siteIsReachable() {
  try {
    // This asks for sw.js, as the service worker answers for every other file itself.
    const signal = AbortSignal.timeout(15_000);
    const response = await fetch(new URL("sw.js", siteRoot), { cache: "no-store", signal });
    return response.ok && /javascript/.test(response.headers.get("Content-Type") ?? "");
  } catch {
    return false;
  }
}

/**
 * Remove this site's service worker and caches. What visitors have saved is in no cache and stays.
 */
async function deleteCaches() {
  const registration = await navigator.serviceWorker?.getRegistration(siteRoot);
  if (registration?.scope === siteRoot.href) await registration.unregister();
  const names = (await self.caches?.keys()) ?? [];
  const ours = names.filter((name) => name.startsWith(cachePrefix(siteRoot)));
  await Promise.all(ours.map((name) => caches.delete(name)));
}

class CacheReset extends HTMLElement {
  #message = create("span");

  connectedCallback() {
    this.#message.setAttribute("role", "alert");
    const button = actionButton("Kopie löschen und neu laden", () => this.#reset());
    this.replaceChildren(button, this.#message);
  }

  async #reset() {
    this.#message.textContent = "Einen Moment …";
    if (!(await siteIsReachable())) {
      this.#message.textContent = "Dafür brauchst du Empfang. Es wurde nichts gelöscht.";
      return;
    }
    try {
      await deleteCaches();
      location.reload();
    } catch {
      this.#message.textContent = "Dieser Browser sperrt den Speicher. Es gibt nichts zu löschen.";
    }
  }
}

customElements.define("cache-reset", CacheReset);
