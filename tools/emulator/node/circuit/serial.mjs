// The USB port. If it is plugged in, the computer has the serial console open.

import { USBCDC } from 'rp2350js';

export class Serial {
  /** What the board has written, in pieces. */
  output = [];
  /** When the board switched USB on, which CircuitPython does just before it starts code.py. */
  startedAt = null;
  #usb;
  #input = Buffer.alloc(0);
  #request = null;

  constructor(chip, plugged) {
    const usb = (this.#usb = chip.mcu.usbCtrl);
    const cdc = new USBCDC(usb);
    cdc.onSerialData = (data) => this.output.push(data);
    // With a host that never waits, the console is open in time for a program's first line.
    usb.writeDelayMicroseconds = 0;
    usb.onUSBEnabled = () => {
      this.startedAt ??= chip.clock.nanos;
      if (plugged) usb.resetAlarm.schedule(0);
    };
    // A read waits for data. The stock host answers it with empty packets, which starves Python.
    usb.onEndpointRead = (endpoint, size) => {
      if (endpoint !== cdc.outEndpoint) return;
      this.#request = { endpoint, size };
      this.#deliver();
    };
  }

  type(data) {
    this.#input = Buffer.concat([this.#input, data]);
    this.#deliver();
  }

  #deliver() {
    if (!this.#request || !this.#input.length) return;
    const { endpoint, size } = this.#request;
    this.#request = null;
    this.#usb.endpointReadDone(endpoint, this.#input.subarray(0, size));
    this.#input = this.#input.subarray(size);
  }
}
