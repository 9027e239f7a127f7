// Keeps the handheld's clock up with the wall's.

// When the browser stalls for longer than this, the game waits for it.
const LONGEST_CATCH_UP_MS = 250;
// The firmware gets a frame for each millisecond until this much time is used, and then one more.
const WORK_MS = 0.8;
// A key needs no frame before its own if the last one is this recent. The firmware would take a
// much longer gap for a stall.
const RECENT_MS = 20;
// Work that takes this long is an app that loads. As on the board, that time is discarded.
const LOADING_MS = 30;

/** Moments are as `performance.now()` and an event's `timeStamp` give them. */
export class Pacer {
  #switchedOnAt;
  /** The time that keys have taken since the last frame of the display. */
  #spentOnKeys = 0;

  /** @param {import("./firmware.js").Firmware} firmware */
  constructor(firmware) {
    this.firmware = firmware;
    this.#switchedOnAt = performance.now() - firmware.clock.now;
  }

  /**
   * Run the firmware up to a frame of the display, which gives it time to draw and to think.
   * @param {number} moment
   */
  runTo(moment) {
    const began = performance.now();
    const deadline = began + WORK_MS - this.#spentOnKeys;
    this.#spentOnKeys = 0;
    // Keys that have used all of the time have had frames, so the rest waits for the next call.
    if (deadline < began) return;
    let behind = this.#behind(moment);
    for (; behind > 0 && performance.now() < deadline; behind--) this.firmware.wait(1);
    if (behind > 0) this.firmware.skip(behind);
    this.#discardLoading(began);
  }

  /**
   * Bring the handheld straight to a moment, and act there. Its time never goes back.
   * @template T
   * @param {number} moment
   * @param {() => T} act
   */
  at(moment, act) {
    const began = performance.now();
    const behind = this.#behind(moment);
    if (behind > RECENT_MS) this.firmware.skip(behind);
    else if (behind > 0) this.firmware.jump(behind);
    const result = act();
    this.#spentOnKeys += performance.now() - began;
    this.#discardLoading(began);
    return result;
  }

  /** @param {number} moment */
  #behind(moment) {
    const behind = Math.floor(moment - this.#switchedOnAt) - this.firmware.clock.now;
    this.#switchedOnAt += Math.max(0, behind - LONGEST_CATCH_UP_MS);
    return Math.min(behind, LONGEST_CATCH_UP_MS);
  }

  /** @param {number} began */
  #discardLoading(began) {
    const spent = performance.now() - began;
    if (spent > LOADING_MS) this.#switchedOnAt += spent;
  }
}
