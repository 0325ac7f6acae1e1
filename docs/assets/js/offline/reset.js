// <cache-reset>: deletes this site's caches. What visitors saved is in no cache and stays.

import { siteRoot } from "../root.js";
import { actionButton, create } from "../runtime/dom.js";
import { cachePrefix } from "../runtime/store.js";

/** Without a server to load from, a reset would leave nothing. */
async function siteIsReachable() {
  try {
    // The service worker answers for every other file itself.
    const signal = AbortSignal.timeout(15_000);
    const response = await fetch(new URL("sw.js", siteRoot), { cache: "no-store", signal });
    return response.ok && /javascript/.test(response.headers.get("Content-Type") ?? "");
  } catch {
    return false;
  }
}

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
