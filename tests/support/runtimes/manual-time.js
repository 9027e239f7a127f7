// Stops a page's clock, so that a test gives the same result on any computer. `time.pass` moves it.

const FRAME_MS = 16;
let waiting = [];

window.time = {
  now: 0,
  /** How long before their delivery the next events happened. */
  lag: 0,
  pass(ms) {
    const end = time.now + ms;
    do {
      time.now = Math.min(time.now + FRAME_MS, end);
      const callbacks = waiting;
      waiting = [];
      for (const callback of callbacks) callback(time.now);
    } while (time.now < end);
  },
};
performance.now = () => time.now;
window.requestAnimationFrame = (callback) => waiting.push(callback);
Object.defineProperty(Event.prototype, "timeStamp", { get: () => time.now - time.lag });
