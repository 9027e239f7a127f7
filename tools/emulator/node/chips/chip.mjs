// An RP2040 or RP2350 that is switched on, with hooks on its functions.

import { LR, PC, RAM_BASE, ROM, ROM_SIZE } from '../memory.mjs';
import { bytes, flash, half, locate, ram, registers, rom } from '../memory.mjs';
import { completePeripherals } from './peripherals.mjs';
import { Rp2040 } from './rp2040.mjs';
import { Rp2350 } from './rp2350.mjs';

const PROCESSORS = { RP2040: Rp2040, RP2350: Rp2350 };
const [WFE, WFI] = [0xbf20, 0xbf30];
const [SPINLOCKS, SPINLOCKS_SIZE] = [0xd0000100, 0x80];
// An exception that escapes from a call lands in the firmware, which then runs for ever. So a call
// is given up after this much of the computer's processor time, many times what one needs.
const CALL_LIMIT_MICROSECONDS = 3e6;
// Where a function is sent to return when we wait for its result. No code is there.
const LANDING = ROM_SIZE - 2;
const HOOK_FILTER = 0xffff;

export class Chip {
  /** Why it can run no further, once that is so. */
  fault = null;
  /** Whether it waits for an interrupt. */
  asleep = false;
  #paused = false;
  #stalledUntil = 0;
  #hooks = new Map();
  #mayHaveHook = new Uint8Array(HOOK_FILTER + 1); // A quick test, by the low bits of an address.
  #returns = [];

  /** Without a `bootrom` it has the one of rp2350js. The flash beyond the image is blank. */
  constructor(name, bootrom, flashImage, translationsPath) {
    const Processor = PROCESSORS[name];
    bytes.fill(0, 0, flash.byteOffset);
    rom.set(bootrom.length ? bootrom : Processor.bootrom);
    flash.fill(0xff).set(flashImage);
    const hasHook = (pc) => this.#mayHaveHook[pc & HOOK_FILTER] === 1 && this.#hooks.has(pc);
    this.processor = new Processor(hasHook, translationsPath);
    this.mcu = this.processor.mcu;
    this.clock = this.mcu.clock;
    completePeripherals(this.mcu, Processor.blocks, (reason) => (this.fault ??= reason));
    this.hook(LANDING, () => this.#returns.pop()());
  }

  /** Call `action` whenever the code at this address is about to run. Hook before `run`. */
  hook(address, action) {
    this.#hooks.set(address & ~1, action);
    this.#mayHaveHook[address & ~1 & HOOK_FILTER] = 1;
  }

  /** From a hook on a function: return at once. */
  skip() {
    registers[PC] = registers[LR] & ~1;
  }

  /** From a hook on a function: call `action` with its result. */
  onReturn(action) {
    const caller = registers[LR];
    registers[LR] = LANDING | 1;
    this.#returns.push(() => {
      registers[PC] = caller & ~1;
      action(registers[0]);
    });
  }

  /** Between two functions or in a sleep: run another function, then `action`, and then go on. */
  detour(address, action) {
    const saved = registers.slice();
    this.onReturn(() => {
      registers.set(saved);
      action();
    });
    registers[PC] = address & ~1;
    this.asleep = false;
  }

  /**
   * Let `action` call functions with the clock stopped, and with no effect on the peripherals or
   * the hooks. Then put the registers, the flash cache and the RAM back as they were.
   */
  isolate(action) {
    const { processor, mcu } = this;
    const restoreFlags = processor.saveFlags();
    const { spinLock } = mcu.sio;
    const [registersAndCache, oldRam] = [bytes.slice(0, ROM), ram.slice()];
    const write = mcu.writeUint32;
    mcu.writeUint32 = (address, value) => {
      const within = (start, size) => (address - start) >>> 0 < size;
      if (within(RAM_BASE, ram.length) || within(SPINLOCKS, SPINLOCKS_SIZE)) {
        write.call(mcu, address, value);
      }
    };
    processor.frozen = true;
    try {
      return action();
    } finally {
      mcu.writeUint32 = write;
      mcu.sio.spinLock = spinLock;
      processor.frozen = false;
      restoreFlags();
      processor.core.interruptsUpdated = true;
      bytes.set(registersAndCache);
      ram.set(oldRam);
    }
  }

  /** Within `isolate`: a function's result, or null if it does not return. */
  call(address, ...values) {
    const { processor } = this;
    registers.set(values);
    registers[LR] = LANDING | 1;
    registers[PC] = address & ~1;
    const start = process.cpuUsage();
    for (let slice = 1; locate(registers[PC]) >= 0; slice++) {
      if (slice % 256 === 0 && process.cpuUsage(start).user > CALL_LIMIT_MICROSECONDS) break;
      processor.core.interruptsUpdated = false;
      if (!processor.run(Infinity)) continue;
      if ((registers[PC] &= ~1) === LANDING) return registers[0];
      if (half(registers[PC]) === WFI) break;
      processor.step();
    }
    return null;
  }

  /** Hold the processor still while the peripherals go on. */
  stall(nanos) {
    this.#stalledUntil = this.clock.nanos + nanos;
  }

  /** Make `run` return early. */
  pause() {
    this.#paused = true;
  }

  run(until) {
    const { clock, processor } = this;
    const { core } = processor;
    this.#paused = false;
    try {
      while (clock.nanos < until && !this.#paused && !this.fault) {
        // An interrupt ends WFI even while it is masked, which rp2350js overlooks.
        if (this.asleep && processor.hasInterrupt) this.asleep = false;
        if (this.asleep) {
          clock.tick(Math.min(until, clock.nextAlarm?.nanos ?? until) - clock.nanos);
        } else if (clock.nanos < this.#stalledUntil) {
          clock.tick(Math.min(until, this.#stalledUntil) - clock.nanos);
        } else {
          if (processor.hasInterrupt) core.checkForInterrupts();
          core.interruptsUpdated = false;
          if (processor.run(until) && !core.interruptsUpdated) this.#step();
        }
      }
    } catch (error) {
      this.fault ??= error.message;
    }
  }

  #step() {
    const pc = (registers[PC] &= ~1);
    if (locate(pc) < 0) throw new Error('the processor jumped out of memory');
    this.#hooks.get(pc)?.();
    if (registers[PC] !== pc) return;
    const op = half(pc);
    if (op === WFI || op === WFE) {
      this.asleep = op === WFI; // WFE may always return at once.
      registers[PC] = pc + 2;
    } else {
      this.processor.step();
    }
  }
}
