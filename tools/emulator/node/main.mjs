// One emulated Pico. Each line of JSON on stdin is a request, and gets one line in reply.
// Times are nanoseconds since power-on, and bytes are in base64.

import { createInterface } from 'node:readline';
import { bootromB1 } from 'rp2350js/bootroms';
import { Chip } from './chip.mjs';
import { Display } from './display.mjs';
import { Flash } from './flash.mjs';
import { Heap } from './heap.mjs';
import { bytes, locate } from './memory.mjs';
import { Pins } from './pins.mjs';
import { Probes } from './probes.mjs';
import { reachable } from './reachable.mjs';
import { Serial } from './serial.mjs';

const HEAP_SAMPLE_NANOS = 1e6;
// CircuitPython spends its first second watching for a request for safe mode. We skip most of it.
const SAFE_MODE_WATCH = { from: 250e6, nanos: 850e6 };

const decode = (text) => Buffer.from(text, 'base64');
const heap = new Heap();
let chip, flash, pins, display, serial, probes;
let needed = null; // The most that was reachable, once someone has asked.

const requests = {
  power({ bootrom, image, wiring, functions, nvm, usb }) {
    chip = new Chip(bootrom ? decode(bootrom) : new Uint8Array(bootromB1.buffer), decode(image));
    flash = new Flash(chip, nvm);
    pins = new Pins(chip, wiring.keys);
    display = new Display(chip, pins, wiring.display, wiring.i2c_address);
    serial = new Serial(chip, usb);
    probes = new Probes(chip, heap, functions);
    const sample = chip.clock.createAlarm(() => {
      const used = serial.startedAt === null ? 0 : heap.measure();
      if (needed !== null && used > needed) needed = Math.max(needed, reachable(heap));
      sample.schedule(HEAP_SAMPLE_NANOS);
    });
    sample.schedule(0);
    chip.clock.createAlarm(() => chip.stall(SAFE_MODE_WATCH.nanos)).schedule(SAFE_MODE_WATCH.from);
  },

  run({ until, awaited, recording }) {
    Object.assign(probes, { awaited, recording });
    display.recording = recording;
    chip.run(until);
    if (awaited === 'rest' && chip.asleep) probes.awaited = null;
    return {
      now: chip.clock.nanos,
      reached: awaited !== null && probes.awaited === null,
      fault: chip.fault,
      started: serial.startedAt,
      hertz: chip.mcu.clkSys,
      display: display.takeTransfers(),
      backlight: display.backlight,
      frameStarts: probes.frameStarts,
      polls: probes.polls.splice(0),
      serial: Buffer.concat(serial.output.splice(0)).toString('base64'),
      entropy: probes.entropy?.length ?? null,
      nvm: flash.changedNvm()?.toString('base64') ?? null,
      erases: flash.erases,
      programs: flash.programs,
    };
  },

  contact: ({ key, closed, at }) => pins.scheduleContact(key, closed, at),
  drive: ({ pin, level }) => pins.drive(pin, level),
  analog: ({ pin, share }) => pins.setAnalog(pin, share),
  evaluate: ({ source }) => ({ result: probes.evaluate(decode(source))?.toString('base64') ?? null }),
  type: ({ data }) => serial.type(decode(data)),
  entropy: ({ data }) => probes.supplyEntropy(decode(data)),
  heap: () => ({ used: heap.measure(), peak: heap.peak, size: heap.size }),

  needed() {
    heap.measure();
    const most = Math.max(needed, reachable(heap));
    needed = 0;
    return { bytes: most };
  },

  read({ address, count }) {
    return { data: Buffer.from(bytes.buffer, locate(address), count).toString('base64') };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  process.stdout.write(`${JSON.stringify(requests[request.op](request) ?? {})}\n`);
}
