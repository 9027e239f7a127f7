// Emulated boards, one after another, all with the same CircuitPython. Each line of JSON on stdin
// is a request, and gets one line in reply. Times are nanoseconds since power-on, and bytes base64.

import { createInterface } from 'node:readline';
import { Chip } from './chips/chip.mjs';
import { Flash } from './chips/flash.mjs';
import { StateMachines } from './chips/pio.mjs';
import { Display } from './circuit/display.mjs';
import { Pins } from './circuit/pins.mjs';
import { Serial } from './circuit/serial.mjs';
import { bytes, locate } from './memory.mjs';
import { Frames } from './probes/frames.mjs';
import { Functions } from './probes/functions.mjs';
import { Heap } from './probes/heap.mjs';
import { reachable } from './probes/reachable.mjs';

const HEAP_SAMPLE_NANOS = 1e6;
// CircuitPython spends its first second watching for a request for safe mode. We skip most of it.
const SAFE_MODE_WATCH = { from: 250e6, nanos: 850e6 };

const decode = (text) => Buffer.from(text, 'base64');
let chip, flash, machines, pins, display, serial, heap, frames, functions;
let needed; // The most that was reachable, once someone has asked.

const requests = {
  power({ name, bootrom, image, flashSize, wiring, addresses, usb, translations }) {
    chip = new Chip(name, decode(bootrom), decode(image), translations);
    flash = new Flash(chip, flashSize);
    machines = new StateMachines(chip.mcu);
    pins = new Pins(chip, wiring.keys);
    display = new Display(chip, pins, wiring.display, wiring.i2c_address);
    serial = new Serial(chip, usb);
    heap = new Heap();
    frames = new Frames(chip, heap, addresses, { pins, display });
    functions = new Functions(chip, addresses);
    needed = null;
    const sample = chip.clock.createAlarm(() => {
      const used = serial.startedAt === null ? 0 : heap.measure();
      if (needed !== null && used > needed) needed = Math.max(needed, reachable(heap));
      sample.schedule(HEAP_SAMPLE_NANOS);
    });
    sample.schedule(0);
    chip.clock.createAlarm(() => chip.stall(SAFE_MODE_WATCH.nanos)).schedule(SAFE_MODE_WATCH.from);
  },

  run({ until, skipsUntil, awaited, recording }) {
    Object.assign(frames, { awaited, recording, skipsUntil });
    chip.run(until);
    if (awaited === 'rest' && chip.asleep) frames.awaited = null;
    return {
      now: chip.clock.nanos,
      reached: awaited !== null && frames.awaited === null,
      fault: chip.fault,
      started: serial.startedAt,
      hertz: chip.mcu.clkSys,
      display: display.takeTransfers(),
      backlight: display.backlight,
      frameStarts: frames.starts,
      polls: frames.polls.splice(0),
      serial: Buffer.concat(serial.output.splice(0)).toString('base64'),
      entropy: functions.entropy?.length ?? null,
      writes: flash.takeWrites(),
      erases: flash.erases,
      programs: flash.programs,
    };
  },

  contact: ({ key, closed, at }) => pins.scheduleContact(key, closed, at),
  drive: ({ pin, level }) => pins.drive(pin, level),
  analog: ({ pin, share }) => pins.setAnalog(pin, share),
  evaluate: ({ source }) => ({
    result: functions.evaluate(decode(source))?.toString('base64') ?? null,
  }),
  reload: () => functions.reload(),
  type: ({ data }) => serial.type(decode(data)),
  entropy: ({ data }) => functions.supplyEntropy(decode(data)),
  heap: () => ({ used: heap.measure(), peak: heap.peak, size: heap.size }),

  /** Start or stop recording the pins that PIO drives, and give what has been recorded. */
  pio({ recording }) {
    const { changes } = machines;
    machines.changes = recording ? [] : null;
    machines.wake();
    return { changes };
  },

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
