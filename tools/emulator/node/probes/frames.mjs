// Follows the firmware's loop by its looks at the key queue, and skips the time in which it idles.

const TRUE = 0x3e;
const KEPT_STARTS = 8;
// A frame is idle if it draws nothing, is short, and is hardly longer than the shortest of late.
const LONGEST_IDLE_NANOS = 1.5e6;
const IDLE_SPREAD = 1.25;
const KEPT_LENGTHS = 64;
// The processor is held for so long after an idle frame. The firmware only sees a slower loop.
const SKIP_NANOS = 15e6;
// Nothing is skipped for so long before a contact moves or a wait ends. The spread keeps the
// firmware's own cycles, of up to 4 ms, from being in step with the keys.
const LEAD_NANOS = 4e6;
const LEAD_SPREAD_NANOS = 4e6;
const GOLDEN_SECTION = 0.618034;

export class Frames {
  /** While `recording`: each frame's start, the heap in use, whether a key waited, and the skip. */
  polls = [];
  recording = false;
  /** When the last few frames that found no key event began. */
  starts = [];
  /**
   * What to pause for: 'frame' (a whole one), 'idle' (the end of an idle frame), 'collection' (made
   * at the next poll), 'rest' (the end of a poll that finds nothing), or null.
   */
  awaited = null;
  /** Idle time before this is skipped. */
  skipsUntil = 0;
  #chip;
  #heap;
  #circuit;
  #inAwaitedFrame = false;
  #drained = true;
  #frame = { start: 0, sent: 0, keyed: false };
  #lengths = [];

  /** `circuit` has the `pins` and the `display`. */
  constructor(chip, heap, functions, circuit) {
    this.#chip = chip;
    this.#heap = heap;
    this.#circuit = circuit;
    chip.hook(functions.get_into, () => {
      if (this.awaited === 'collection') {
        chip.detour(functions.collect, () => this.#reach('collection'));
        return;
      }
      if (this.#inAwaitedFrame) this.#reach('frame');
      chip.onReturn((result) => this.#polled(result === TRUE));
    });
  }

  #reach(event) {
    if (this.awaited !== event) return;
    this.awaited = null;
    this.#inAwaitedFrame = false;
    this.#chip.pause();
  }

  #polled(keyed) {
    if (this.#drained) this.#beginFrame(keyed);
    this.#drained = !keyed;
    if (keyed) return;
    this.#inAwaitedFrame = this.awaited === 'frame';
    this.#reach('rest');
  }

  #beginFrame(keyed) {
    const { nanos } = this.#chip.clock;
    const idle = this.#wasIdle(nanos) && !keyed;
    const skipped = idle && !this.awaited ? this.#skip(nanos) : 0;
    if (idle) this.#reach('idle');
    if (this.recording) this.polls.push([nanos, this.#heap.measure(), keyed, skipped]);
    if (!keyed && this.starts.push(nanos) > KEPT_STARTS) this.starts.shift();
    this.#frame = { start: nanos + skipped, sent: this.#circuit.display.sent, keyed };
  }

  #wasIdle(end) {
    const { start, sent, keyed } = this.#frame;
    const length = end - start;
    // The screen after a key may take longer over an idle frame than the one before it did.
    if (keyed) this.#lengths = [];
    if (this.#lengths.push(length) > KEPT_LENGTHS) this.#lengths.shift();
    if (sent !== this.#circuit.display.sent || this.#lengths.length < 4) return false;
    return length < Math.min(LONGEST_IDLE_NANOS, IDLE_SPREAD * Math.min(...this.#lengths));
  }

  #skip(now) {
    const end = Math.min(this.skipsUntil, this.#circuit.pins.nextMove(now - LEAD_NANOS));
    const lead = LEAD_NANOS + LEAD_SPREAD_NANOS * (((end / 1e6) * GOLDEN_SECTION) % 1);
    const nanos = Math.round(Math.max(0, Math.min(SKIP_NANOS, end - lead - now)));
    this.#chip.stall(nanos);
    return nanos;
  }
}
