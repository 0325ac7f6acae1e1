// Offers a new release. Nothing changes until the visitor accepts or closes every tab.

import { python } from "../runtime/python.js";
import { isOutdated } from "../runtime/release.js";
import { actionButton, create } from "../ui/dom.js";

/** @type {ServiceWorkerRegistration | undefined} */
let watched;
let accepted = false;
/** @type {HTMLElement | undefined} */
let banner;

/**
 * Look for a new release whenever the tab or the network comes back, and offer it once it is
 * stored.
 * @param {ServiceWorkerRegistration} registration
 */
export function watchForUpdates(registration) {
  if (watched === registration) return;
  watched = registration;
  // A release waits only once all its files are stored.
  const offerIfWaiting = () => registration.waiting && registration.active && offer();
  const follow = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", follow);
  follow();
  offerIfWaiting();

  navigator.serviceWorker.addEventListener("controllerchange", async () => {
    if (accepted) location.reload();
    else if (await isOutdated()) offer();
  });
  const ask = () => document.hidden || registration.update().catch(() => {});
  addEventListener("online", ask);
  document.addEventListener("visibilitychange", ask);
  python.subscribe((phase) => phase === "failed" && ask());
}

/** Switch to the new release, which reloads the page. */
function accept() {
  accepted = true;
  // Another tab may have accepted it already.
  if (watched?.waiting) watched.waiting.postMessage("activate");
  else location.reload();
}

/** Show the banner that offers the new release. */
function offer() {
  if (banner?.isConnected) return;
  banner = create("aside", { className: "kr-update", ariaLabel: "Neue Version" });
  const text = create("span", {
    textContent: "Es gibt eine neue Version. Deine Eingaben bleiben erhalten.",
  });
  text.setAttribute("role", "status");
  const later = actionButton("Später", () => banner?.remove());
  banner.append(text, later, actionButton("Neu laden", accept));
  document.body.append(banner);
}
