// Runs the PIO state machines, which rp2350js leaves to its caller. A machine is run only while
// that can show: while it has words to take, or its pins are being recorded.

import { afterWrite } from './peripherals.mjs';

// They catch up this often, which is soon enough for DMA to keep the queue of a sound full.
const BATCH_NANOS = 50_000;
const STEADY_WORDS = 16;
const WHOLE_STEP = 256; // A machine's clock divider counts in 256ths.

export class StateMachines {
  /** While this is a list: the time of each change of a PIO's pins, and their levels as bits. */
  changes = null;
  #mcu;
  #alarm;
  #caughtUp = null; // When they last ran, or null while all rest.
  /** For each machine: the steps that it owes, those since it took a word, and how steady it is. */
  #paces = new Map();

  constructor(mcu) {
    this.#mcu = mcu;
    this.#alarm = mcu.clock.createAlarm(() => this.#catchUp());
    for (const pio of mcu.pio) {
      afterWrite(pio, () => this.wake());
      for (const machine of pio.machines) {
        this.#paces.set(machine, { owed: 0, steps: 0, stepsAWord: 0, repeats: 0 });
      }
    }
  }

  wake() {
    if (this.#caughtUp !== null) return;
    this.#caughtUp = this.#mcu.clock.nanos;
    this.#alarm.schedule(BATCH_NANOS);
  }

  #catchUp() {
    let running = false;
    for (const pio of this.#mcu.pio) {
      for (const machine of pio.machines) {
        if (!machine.enabled || (machine.txFIFO.empty && !this.changes)) continue;
        this.#run(pio, machine);
        running = true;
      }
      pio.checkChangedPins();
    }
    this.#caughtUp = null;
    if (running) this.wake();
  }

  #run(pio, machine) {
    const { clock, clkSys } = this.#mcu;
    const stepNanos = ((machine.clockDiv || WHOLE_STEP << 16) * 1e9) / WHOLE_STEP / clkSys;
    const pace = this.#paces.get(machine);
    const queue = machine.txFIFO;
    pace.owed += (clock.nanos - this.#caughtUp) / stepNanos;
    if (!queue.full) pace.repeats = 0;
    if (pace.repeats >= STEADY_WORDS && !this.changes) {
      // It takes a stream at a steady pace, and after each word it is where it was before.
      for (; pace.owed >= pace.stepsAWord; pace.owed -= pace.stepsAWord) queue.pull();
      machine.updateDMATx();
      return;
    }
    while (pace.owed >= 1) {
      const [levels, queued] = [pio.pinValues, queue.itemCount];
      machine.curClockPhase = machine.clockDiv - WHOLE_STEP;
      machine.step();
      pace.owed--;
      pace.steps++;
      if (queue.itemCount < queued) {
        pace.repeats = pace.steps === pace.stepsAWord ? pace.repeats + 1 : 0;
        [pace.stepsAWord, pace.steps] = [pace.steps, 0];
      }
      if (pio.pinValues === levels) continue;
      this.changes?.push([clock.nanos - pace.owed * stepNanos, pio.pinValues]);
    }
  }
}
