// A test taps faster than a finger, and the page would take that for double taps. So by the page's
// clock a second passes between two taps, unless the test sets `hurried`.
{
  const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  let taps = 0;
  addEventListener("pointerdown", () => window.hurried || taps++, { capture: true });
  Object.defineProperty(PointerEvent.prototype, "timeStamp", {
    get() {
      return real.call(this) + 1000 * taps;
    },
  });
}
