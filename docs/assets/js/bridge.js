// Sends one request to Python's bridge, with the stored document read before it and written after
// it.

import { python } from "./runtime/python.js";
import { storedDocument } from "./storage/document.js";

/**
 * These two types mirror Python's `Request` and `Reply`.
 * @typedef {object} Request
 * @property {string} name
 * @property {string} uid
 * @property {string} root
 * @property {string[]} focus
 * @property {boolean} standalone
 * @property {string} [link]
 * @property {boolean} [earlier]
 * @property {Record<string, string>} texts
 * @property {Record<string, string>} [pinned]
 * @property {import("./inputs/draft.js").Change[]} events
 * @property {object | null} readings
 * @property {Record<string, string>} preferences
 * @property {boolean} skipPictures
 * @property {string[]} [seen]
 * @property {object | null} [stored]
 *
 * @typedef {object} Reply
 * @property {string} html
 * @property {Record<string, string>} texts
 * @property {Record<string, string>} pinned
 * @property {Record<string, string> | null} readings The visitor's readings, if they have changed.
 * @property {boolean} [edited]
 * @property {string | null} link
 * @property {string} summary
 * @property {string} spoken
 * @property {boolean} complaining
 * @property {boolean} unfinished
 * @property {string} focus
 * @property {[string, string] | null} [download]
 * @property {import("./storage/document.js").Changes | null} [stored]
 * @property {Record<string, number>} [chipRows]
 * @property {object} [book]
 * @property {boolean} [resend]
 * @property {boolean} [outdated] Writing has changed the storage's state, so ask again.
 */

/**
 * Return Python's reply, after storing the changes that it made to the document. The request is
 * sent again if Python needs the document's text, or if another tab has written first.
 * @param {Partial<Request>} request
 * @param {boolean} aboutStorage Whether the storage matters even while it is empty.
 * @returns {Promise<Reply>}
 */
export async function askPython(request, aboutStorage) {
  for (let withText = false; ; ) {
    // A plain calculation does not wait for the disk. It is repeated if the disk turns out to have
    // news.
    if (aboutStorage) await storedDocument.idle;
    const basis = storedDocument.describe(withText);
    const relevant =
      aboutStorage || !storedDocument.isEmpty || basis.unsaved || basis.failure === "silent";
    const reply = /** @type {Reply} */ (
      await python.call({ ...request, stored: relevant ? basis : null })
    );
    withText = Boolean(reply.resend);
    if (reply.resend || !(await storedDocument.commit(basis, reply.stored))) continue;
    if (!reply.stored) return reply;
    const { failure, aside } = storedDocument.describe(false);
    return { ...reply, outdated: failure !== basis.failure || aside.length !== basis.aside.length };
  }
}
