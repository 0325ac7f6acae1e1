// One question to Python, with the stored document read before it and written after it.

import { python } from "./runtime/python.js";
import { stored } from "./storage/document.js";

/**
 * Both as in widgets/messages.py.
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
 * @property {boolean} hurried
 * @property {string[]} [seen]
 * @property {object | null} [stored]
 *
 * @typedef {object} Reply
 * @property {string} html
 * @property {Record<string, string>} texts
 * @property {Record<string, string>} pinned
 * @property {Record<string, string> | null} readings To be stored.
 * @property {boolean} [edited]
 * @property {string | null} link
 * @property {string} summary
 * @property {string} spoken
 * @property {boolean} complaining
 * @property {boolean} unfinished
 * @property {string} focus
 * @property {[string, string] | null} [download]
 * @property {import("./storage/document.js").Changes | null} [stored]
 * @property {boolean} [resend]
 * @property {boolean} [outdated] Writing has changed what there is to say about the storage.
 */

/**
 * @param {Request} request
 * @param {boolean} aboutStorage Whether the storage matters even while it is empty.
 * @returns {Promise<Reply>}
 */
export async function exchange(request, aboutStorage) {
  for (let withText = false; ; ) {
    // A mere answer does not wait for the disk. It is asked for again if the disk has news.
    if (aboutStorage) await stored.idle;
    const basis = stored.describe(withText);
    const relevant = aboutStorage || !stored.isEmpty || basis.unsaved || basis.failure === "silent";
    const reply = /** @type {Reply} */ (
      await python.call({ ...request, stored: relevant ? basis : null })
    );
    withText = Boolean(reply.resend);
    if (reply.resend || !(await stored.commit(basis, reply.stored))) continue;
    if (!reply.stored) return reply;
    const { failure, aside } = stored.describe(false);
    return { ...reply, outdated: failure !== basis.failure || aside.length !== basis.aside.length };
  }
}
