// <offline-status>: says whether the site would work without reception.

import { siteRoot } from "../root.js";
import { cachePrefix } from "../runtime/file-cache.js";
import { downloads, startProgress } from "../runtime/files.js";
import { actionButton, create, percent } from "../ui/dom.js";
import { keeper } from "./copy.js";

const SAVING = "Wird offline gespeichert …";
/** The text, and the label of a button. @type {Record<import("./copy.js").State, string[]>} */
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
    keeper.addEventListener("change", this.#show);
    downloads.addEventListener("progress", this.#showProgress);
    this.#show();
    // The browser may have cleared its storage since the last page.
    if (keeper.state === "ready") keeper.check();
  }

  disconnectedCallback() {
    keeper.removeEventListener("change", this.#show);
    downloads.removeEventListener("progress", this.#showProgress);
  }

  #show = () => {
    const [text, action] = WORDS[keeper.state];
    this.dataset.state = keeper.state;
    this.#link.textContent = text;
    this.replaceChildren(
      text && this.#link,
      action ? actionButton(action, () => keeper.save()) : "",
    );
  };

  #showProgress = () => {
    if (keeper.state !== "saving") return;
    const share = startProgress();
    const text = share < 1 ? `${SAVING} ${percent(share)}` : SAVING;
    if (text !== this.#link.textContent) this.#link.textContent = text;
  };
}

customElements.define("offline-status", OfflineStatus);

// <cache-reset>: deletes this site's caches. What visitors saved is in no cache and stays.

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
