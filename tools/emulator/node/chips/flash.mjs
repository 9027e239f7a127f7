// The flash chip, behind the boot ROM's routines. The times are a W25Q16JV's typical ones.

import { bytes, flash, locate, registers } from '../memory.mjs';
import { flushCache } from '../translator/cache.mjs';

const ERASE_NANOS_A_BYTE = 45e6 / 4096;
const PROGRAM_NANOS_A_BYTE = 0.4e6 / 256;
const READ_ID = 0x9f;
const MAKER_AND_TYPE = [0xef, 0x40];

export class Flash {
  erases = 0;
  programs = 0;
  #chip;
  #job = null;
  #finished;
  #writes = [];

  constructor(chip, size) {
    this.#chip = chip;
    this.#finished = chip.clock.createAlarm(() => this.#catchUp());
    const replace = (name, action) => {
      const address = chip.processor.routine(Buffer.from(name).readUInt16LE());
      if (!address) throw new Error(`the boot ROM has no routine ${name}`);
      chip.hook(address, () => {
        action();
        chip.skip();
      });
    };
    // CircuitPython asks the chip for its size. All other commands are answered with zeros.
    let answers = null;
    chip.processor.connectFlash((byte) => {
      answers ??= byte === READ_ID ? [0, ...MAKER_AND_TYPE, Math.log2(size)] : [];
      return answers.shift() ?? 0;
    });
    replace('EX', () => (answers = null));
    for (const name of ['IF', 'CX']) replace(name, () => {});
    replace('FC', flushCache);
    replace('RE', () => {
      this.erases++;
      this.#begin(registers[0], new Uint8Array(registers[1]).fill(0xff), ERASE_NANOS_A_BYTE);
    });
    replace('RP', () => {
      this.programs++;
      const [offset, source, count] = [registers[0], locate(registers[1]), registers[2]];
      // Programming can only clear bits.
      const result = bytes.slice(source, source + count).map((byte, i) => byte & flash[offset + i]);
      this.#begin(offset, result, PROGRAM_NANOS_A_BYTE);
    });
  }

  /** The offset and the bytes of each write since the last call, as far as it has come. */
  takeWrites() {
    this.#catchUp();
    return this.#writes.splice(0);
  }

  /** Bring the contents up to this moment. Bytes change in order, so a power cut tears a write. */
  #catchUp() {
    if (!this.#job) return;
    const { offset, result, began, nanos } = this.#job;
    const share = Math.min(1, (this.#chip.clock.nanos - began + 1) / nanos);
    const written = result.subarray(0, Math.floor(share * result.length));
    flash.set(written, offset);
    this.#writes.push([offset, Buffer.from(written).toString('base64')]);
    if (share === 1) this.#job = null;
  }

  #begin(offset, result, nanosAByte) {
    const nanos = Math.round(result.length * nanosAByte);
    this.#job = { offset, result, nanos, began: this.#chip.clock.nanos };
    this.#finished.schedule(nanos);
    this.#chip.stall(nanos);
  }
}
