// The wires to the panel, and what has come over them.

import { GPIOPinState } from 'rp2350js';
import { connectI2C } from './i2c.mjs';
import { connectSPI } from './spi.mjs';

const GAP_NANOS = 5000; // A longer pause ends a transfer, so that its bytes are evenly spaced.

export class Display {
  /** How many transfers there have been. */
  sent = 0;
  #pins;
  #wires;
  #transfers = [];

  constructor(chip, pins, wires, i2cAddress) {
    this.#pins = pins;
    this.#wires = wires;
    if ('sda' in wires && 'scl' in wires) {
      connectI2C(chip, pins, wires, i2cAddress, (data, times) =>
        this.#add('i2c', data, times[0], times.at(-1)),
      );
    } else if ('sck' in wires && 'mosi' in wires && 'dc' in wires) {
      connectSPI(chip, wires, (...transfer) => this.#add(...transfer));
    }
    chip.mcu.gpio[wires.reset]?.addListener((state) => {
      if (state === GPIOPinState.Low) this.#add('reset', [], 0, 0);
    });
  }

  /** From 0 to 1. */
  get backlight() {
    return 'backlight' in this.#wires ? this.#pins.duty(this.#wires.backlight) : 1;
  }

  /** What has arrived since the last call: each transfer's kind, bytes, and first and last time. */
  takeTransfers() {
    const encode = (data) => Buffer.from(data).toString('base64');
    return this.#transfers.splice(0).map((it) => [it.kind, encode(it.data), it.first, it.last]);
  }

  #add(kind, data, first, last) {
    const latest = this.#transfers.at(-1);
    const goesOn = latest?.kind === kind && first - latest.last < GAP_NANOS;
    if (goesOn && data.length === 1 && Array.isArray(latest.data)) {
      latest.data.push(data[0]);
      latest.last = last;
    } else {
      this.#transfers.push({ kind, data, first, last });
      this.sent++;
    }
  }
}
