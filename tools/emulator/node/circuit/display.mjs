// The wires to the panel. Each byte takes its time on the bus, and counts as its last bit arrives.

import { GPIOPinState } from 'rp2350js';
import { connectI2C } from './i2c.mjs';

const SPI_FUNCTION = 1;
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
    const { gpio } = chip.mcu;
    const isLow = (pin) => gpio[pin].value === GPIOPinState.Low;
    if ('sda' in wires && 'scl' in wires) {
      connectI2C(chip, pins, wires, i2cAddress, (data, times) =>
        this.#add('i2c', data, times[0], times.at(-1)),
      );
    } else if ('sck' in wires && 'mosi' in wires && 'dc' in wires) {
      this.#connectSPI(chip, isLow);
    }
    if ('reset' in wires) {
      gpio[wires.reset].addListener(() => {
        if (isLow(wires.reset)) this.#add('reset', [], 0, 0);
      });
    }
  }

  /** From 0 to 1. */
  get backlight() {
    return 'backlight' in this.#wires ? this.#pins.duty(this.#wires.backlight) : 1;
  }

  /** What has arrived since the last call: each transfer's kind, bytes, and first and last time. */
  takeTransfers() {
    return this.#transfers.splice(0).map(({ kind, data, first, last }) => [
      kind,
      Buffer.from(data).toString('base64'),
      first,
      last,
    ]);
  }

  #connectSPI({ clock, mcu }, isLow) {
    const { sck, mosi, cs, dc } = this.#wires;
    const spi = mcu.spi[(sck >> 3) & 1]; // The two SPI blocks take turns every eight pins.
    const carriesSPI = (pin) => mcu.gpio[pin].functionSelect === SPI_FUNCTION;
    let byte = 0;
    const arrived = clock.createAlarm(() => {
      // A panel with no CS pin is always selected.
      if (carriesSPI(sck) && carriesSPI(mosi) && (cs === undefined || isLow(cs))) {
        this.#addByte(isLow(dc) ? 'command' : 'data', byte, clock.nanos);
      }
      spi.completeTransmit(0);
    });
    spi.onTransmit = (value) => {
      byte = value;
      arrived.schedule(Math.round((spi.dataBits * 1e9) / spi.clockFrequency));
    };
  }

  #add(kind, data, first, last) {
    this.#transfers.push({ kind, data, first, last });
    this.sent++;
  }

  #addByte(kind, byte, nanos) {
    const transfer = this.#transfers.at(-1);
    if (transfer?.kind === kind && nanos - transfer.last < GAP_NANOS) {
      transfer.data.push(byte);
      transfer.last = nanos;
    } else this.#add(kind, [byte], nanos, nanos);
  }
}
