// Runs the PIO state machines, which rp2350js leaves to its caller. A machine is run only while
// that can show: while it has words to take, or its pins are being recorded.

import { afterWrite } from './peripherals.mjs';

// They catch up this often, which is soon enough for DMA to keep the queue of a sound full.
const BATCH_NANOS = 50_000;
const WHOLE_STEP = 256; // A machine's clock divider counts in 256ths.

export class StateMachines {
  /** While this is a list: the time of each change of a PIO's pins, and their levels as bits. */
  changes = null;
  #mcu;
  #alarm;
  #caughtUp = null; // When they last ran, or null while all rest.
  #owed = new Map(); // For each machine, the fraction of a step that it has yet to make.

  constructor(mcu) {
    this.#mcu = mcu;
    this.#alarm = mcu.clock.createAlarm(() => this.#catchUp());
    for (const pio of mcu.pio) afterWrite(pio, () => this.wake());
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
    let steps = (this.#owed.get(machine) ?? 0) + (clock.nanos - this.#caughtUp) / stepNanos;
    while (steps >= 1) {
      steps--;
      const levels = pio.pinValues;
      machine.curClockPhase = machine.clockDiv - WHOLE_STEP;
      machine.step();
      if (pio.pinValues === levels) continue;
      this.changes?.push([clock.nanos - steps * stepNanos, pio.pinValues]);
    }
    this.#owed.set(machine, steps);
  }
}
