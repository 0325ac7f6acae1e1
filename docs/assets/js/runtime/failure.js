// The ways in which loading or running Python can fail, and a timer that notices silence.

/**
 * @typedef {"network" | "missing" | "stalled" | "damaged" | "unsupported" | "switchedOff"
 *   | "crashed" | "storage"} Cause
 */

/** An error whose cause the visitor can be told. */
export class Failure extends Error {
  /**
   * @param {Cause} kind decides what the visitor is told
   * @param {string} detail for the console
   */
  constructor(kind, detail) {
    super(`${kind}: ${detail}`);
    this.kind = kind;
  }
}

const TICKS = 20;

/**
 * Call `onSilence` once `activity()` has given the same value for `seconds`. It counts timer ticks
 * and not the clock, so the time that a phone spends asleep does not count.
 * @param {number} seconds
 * @param {() => void} onSilence
 * @param {() => number} activity
 * @returns {() => void} stops it
 */
export function watchdog(seconds, onSilence, activity = () => 0) {
  let last = activity();
  let quiet = 0;
  const tick = () => {
    const now = activity();
    quiet = now === last ? quiet + 1 : 0;
    last = now;
    if (quiet < TICKS) return;
    clearInterval(timer);
    onSilence();
  };
  const timer = setInterval(tick, (seconds * 1000) / TICKS);
  return () => clearInterval(timer);
}
