// Hands files to the visitor, and reads those that he chooses.

import { create } from "./dom.js";

/**
 * Give the visitor a file to save. An iPhone may drop a download that does not come from a tap, and
 * in a home-screen app any. So where a phone can pass a file to its share sheet, it gets a dialog
 * whose buttons act in the tap itself.
 * @param {string} name
 * @param {string} text
 */
export function offerFile(name, text) {
  const file = new File([text], name, { type: "application/json" });
  // Chromium shares no JSON, although its `canShare` says that it does.
  const asText = new File([text], name.replace(/json$/, "txt"), { type: "text/plain" });
  const files = { files: [asText] };
  if (!(matchMedia("(pointer: coarse)").matches && navigator.canShare?.(files))) {
    return download(file);
  }
  const dialog = create("dialog", { className: "md-typeset kr-dialog", ariaLabel: name });
  const lead = create("p", { textContent: "Wohin mit der Datei?", role: "status" });
  const share = () =>
    navigator.share(files).then(
      () => dialog.close(),
      (error) => {
        const cause = error.name === "AbortError" ? "" : " Versuch es mit „Herunterladen“.";
        lead.textContent = `Die Datei ist noch nicht gesichert.${cause}`;
      },
    );
  dialog.append(
    lead,
    button("Teilen oder in „Dateien“ sichern", share, "kr-button kr-button--main"),
    button("Herunterladen", () => {
      download(file);
      lead.textContent = "Sieh in deinen Downloads nach, ob die Datei angekommen ist.";
    }),
    button("Schließen", () => dialog.close()),
  );
  dialog.onclose = () => dialog.remove();
  document.body.appendChild(dialog).showModal();
}

/**
 * Return a button for the dialog.
 * @param {string} textContent
 * @param {() => void} onclick
 */
function button(textContent, onclick, className = "kr-button") {
  return create("button", { type: "button", className, textContent, onclick });
}

/**
 * Start a download of this file.
 * @param {File} file
 */
function download(file) {
  const link = create("a", { href: URL.createObjectURL(file), download: file.name });
  link.click();
  // Safari asks first, and needs the address until the visitor has answered.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}

/**
 * Return the chosen file's size and content as JSON for Python. A file beyond the input's limit is
 * not even opened.
 * @param {HTMLInputElement} input
 * @returns {Promise<string | undefined>}
 */
export async function readChosenFile(input) {
  const file = input.files?.[0];
  if (!file) return undefined;
  const base64 = file.size > Number(input.dataset.limit) ? null : await asBase64(file);
  // Otherwise choosing the same file again would go unnoticed.
  input.value = "";
  return JSON.stringify({ size: file.size, base64 });
}

/**
 * Return a file's content in Base64, or null if it cannot be read.
 * @param {File} file
 * @returns {Promise<string | null>}
 */
function asBase64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}
