// Works „Teilen“. It tries the share sheet and then the clipboard, and always shows a field to copy
// from and a QR code.

const PANEL = `
  <div class="kr-heading">
    <p role="status"></p>
    <button type="button" class="kr-button kr-button--quiet">Schließen</button>
  </div>
  <textarea readonly rows="4" aria-label="Text zum Kopieren"></textarea>
  <div class="kr-qr"></div>`;

/** @typedef {{url?: string, text: string}} Message */

/**
 * Return the message that a share button carries in its attributes.
 * @param {Element | null} button
 * @param {URL} root
 * @returns {Message | null}
 */
export function messageOf(button, root) {
  const { text, url } = button instanceof HTMLElement ? button.dataset : {};
  if (!text) return null;
  return url ? { text, url: new URL(url, root).href } : { text };
}

/** <share-panel> shows a message to copy, and its link as a QR code. */
export class SharePanel extends HTMLElement {
  /**
   * Open the panel and share the message. This must be called in the tap itself, or browsers
   * refuse.
   * @param {Message} message
   * @param {Element | null} opener It gets the focus back.
   */
  async share(message, opener) {
    this.#open(opener);
    this.update(message);
    this.scrollIntoView({ block: "nearest" });
    // Without a share sheet nothing is awaited, so the clipboard is still asked within the tap.
    if ("share" in navigator && (await offerToApps(message))) return;
    try {
      await navigator.clipboard.writeText(inOneText(message));
      this.#say(`Kopiert! Füge den ${noun(message)} im Chat ein.`);
    } catch {
      this.querySelector("textarea")?.focus({ preventScroll: true });
    }
  }

  /**
   * Show another message, if the panel is open.
   * @param {Message | null} message Null while the inputs make no link.
   */
  update(message) {
    const field = this.querySelector("textarea");
    if (this.hidden || !field) return;
    const text = message ? inOneText(message) : "";
    if (field.value === text) return;
    field.value = text;
    this.#say(
      message ? `Kopiere den ${noun(message)} und schick ihn weiter.` : "Prüfe erst deine Eingabe.",
    );
    this.#showCode(message?.url);
  }

  /**
   * Load the QR module if need be, and draw the link's code.
   * @param {string | undefined} url
   */
  async #showCode(url) {
    const [place, field] = [this.querySelector(".kr-qr"), this.querySelector("textarea")];
    const text = field?.value;
    place?.replaceChildren();
    if (!url) return;
    try {
      const { qrCode } = await import("./qr.js");
      if (field?.value === text) place?.replaceChildren(qrCode(url));
    } catch {
      place?.replaceChildren("Der QR-Code lädt gerade nicht.");
    }
  }

  /**
   * Show the empty panel.
   * @param {Element | null} opener
   */
  #open(opener) {
    this.innerHTML = PANEL;
    this.hidden = false;
    const field = this.querySelector("textarea");
    field?.addEventListener("focus", () => field.select());
    this.querySelector("button")?.addEventListener("click", () => {
      this.hidden = true;
      if (opener instanceof HTMLElement) opener.focus();
    });
  }

  /**
   * Show a status text in the panel.
   * @param {string} text
   */
  #say(text) {
    this.querySelector("[role=status]")?.replaceChildren(text);
  }
}

/**
 * Join a message's text and link.
 * @param {Message} message
 */
function inOneText({ text, url }) {
  return [text, url].filter(Boolean).join("\n");
}

/**
 * Return the German word for what is being shared.
 * @param {Message} message
 */
function noun({ url }) {
  return url ? "Link" : "Text";
}

/**
 * Open the device's share sheet.
 * @param {Message} message
 * @returns {Promise<boolean>} Whether the share sheet has dealt with it.
 */
async function offerToApps(message) {
  try {
    await navigator.share(message);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

customElements.define("share-panel", SharePanel);
