// Files that leave and enter the page.

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  // Safari asks first, and needs the address until the visitor has answered.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}

/**
 * The chosen file for Python. One beyond the input's limit is not even opened.
 * @param {HTMLInputElement} input
 * @returns {Promise<string | undefined>}
 */
export async function upload(input) {
  const file = input.files?.[0];
  if (!file) return undefined;
  const base64 = file.size > Number(input.dataset.limit) ? null : await asBase64(file);
  // Or choosing the same file again would go unnoticed.
  input.value = "";
  return JSON.stringify({ size: file.size, base64 });
}

/**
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
