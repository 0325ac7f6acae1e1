// Checks files against their SHA-256 hash.

/**
 * Return the hash of these bytes in hex.
 * @param {BufferSource} bytes
 */
export async function sha256(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Return whether these bytes have the expected hash.
 * @param {ArrayBuffer} bytes
 * @param {string} expected SHA-256 in hex
 */
export async function hasChecksum(bytes, expected) {
  if (crypto.subtle) return (await sha256(bytes)) === expected;
  // Plain http, as on a home network, has no crypto.subtle. Subresource integrity still works.
  const raw = expected.replace(/../g, (pair) => String.fromCharCode(Number.parseInt(pair, 16)));
  const url = URL.createObjectURL(new Blob([bytes]));
  try {
    return (await fetch(url, { integrity: `sha256-${btoa(raw)}` })).ok;
  } catch {
    return false;
  } finally {
    URL.revokeObjectURL(url);
  }
}
