// Drops the second tap of a double tap if either of the two would trigger an action. It is
// recognised by time and place, since the first may have put another button under the finger.

const WITHIN_MS = 400;
const WITHIN_PX = 32;
const ACTING = "[data-action], [data-clear], [data-roll], [data-reset], [data-unreset]";

/** @typedef {{time: number, x: number, y: number, acts: boolean}} Tap */

/** @type {Tap | null} */
let last = null;
/** A label passes its click on to its input, so one tap can be two clicks. @type {Tap | null} */
let current = null;

addEventListener(
  "pointerdown",
  ({ timeStamp, clientX, clientY }) => {
    current = { time: timeStamp, x: clientX, y: clientY, acts: false };
  },
  { capture: true },
);

addEventListener(
  "click",
  (event) => {
    const { target, detail, isTrusted } = event;
    // Keys and scripts click without a pointer.
    if (!current || current === last || !detail || !isTrusted) return;
    if (!(target instanceof Element)) return;
    current.acts = Boolean((target.closest("label")?.control ?? target).closest(ACTING));
    if (last && (last.acts || current.acts) && isSecondTap(current, last)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = current;
    }
  },
  { capture: true },
);

/**
 * Return whether a tap came soon after the one before, and close to it.
 * @param {Tap} tap
 * @param {Tap} before
 */
function isSecondTap(tap, before) {
  const near = Math.hypot(tap.x - before.x, tap.y - before.y) < WITHIN_PX;
  return near && tap.time - before.time < WITHIN_MS;
}
