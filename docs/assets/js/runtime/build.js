// Describes this build to the scripts. The build replaces the file; see publish/bundle/scripts.py.

/**
 * @typedef {object} Download
 * @property {string[]} urls tried in order; relative ones start at the site's root
 * @property {string} sha256
 * @property {number} size
 * @property {number} [weight] bytes on the wire, for the progress bar
 *
 * @typedef {"loader" | "glue" | "wasm" | "stdlib" | "core"} Role
 *
 * @typedef {object} Build
 * @property {Record<Role, Download>} start what Python needs to start
 * @property {Record<string, Download>} packs what it asks for later
 * @property {string} loader the Python module that answers
 * @property {boolean} offline whether the site has a service worker, which a preview has not
 * @property {number} stallSeconds
 */

export const BUILD = /** @type {Build} */ ({});
