// Draws a link as a QR code. This module and its library load only when somebody shares.

import { encode } from "uqr";

const SVG = "http://www.w3.org/2000/svg";
// Beyond this length the code's squares get too small for a camera to read off a phone's screen.
const LONGEST_URL = 1200;

/**
 * Return the code as an SVG, or a note if the link is too long for one.
 * @param {string} url
 * @returns {Element}
 */
export function qrCode(url) {
  if (url.length > LONGEST_URL) {
    const note = document.createElement("p");
    note.textContent = "Für einen QR-Code ist dieser Link zu lang. Schick ihn als Nachricht.";
    return note;
  }
  const { data, size } = encode(url, { ecc: "L", boostEcc: true, border: 4 });
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", modules.join(""));
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", `0 0 ${size} ${size}`);
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", "QR-Code des Links");
  svg.append(path);
  return svg;
}
