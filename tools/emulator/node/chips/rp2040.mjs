// The RP2040: the peripherals of rp2350js round a Cortex-M0+ whose code runs as WebAssembly.

import { RP2040 } from 'rp2350js';
import { bootromB1 } from 'rp2350js/bootroms';
import { C, CYCLES, FLASH_BASE, NZ, PC, PENDING, PRIMASK, V } from '../memory.mjs';
import { flash, half, inFlash, locate, ram, registers, rom, view, words } from '../memory.mjs';
import { SIZE_BITS, bus } from '../translator/bus.mjs';
import { readThroughCache } from '../translator/cache.mjs';
import { Translations, dispatch } from '../translator/translations.mjs';

const LONGEST_RUN = 1 << 20;
const FUNCTION_TABLE = 0x14;
const SSI_DATA = 0x60;
const [TIME_HIGH, TIME_LOW, TIME_EXTRA_CYCLES] = [0x40054024, 0x40054028, 2];

let translations; // They outlast a power cut.

export class Rp2040 {
  static bootrom = new Uint8Array(bootromB1.buffer);
  /** Keys of `mcu.peripherals`. */
  static blocks = { clocks: 0x40008, pll: 0x40028, watchdog: 0x40058 };
  /** While this is set, code runs and the clock stands still. */
  frozen = false;
  #clock;
  #hasHook;
  #until = 0;
  #cycleNanos = 0;
  #counted = 0; // The value of CYCLES up to which the clock has been moved.

  constructor(hasHook, translationsPath) {
    translations ??= new Translations(translationsPath);
    bus.chip = this;
    const mcu = (this.mcu = new RP2040());
    const core = (this.core = mcu.core0);
    this.#clock = mcu.clock;
    this.#hasHook = hasHook;
    Object.assign(mcu, { flash, flashView: view(DataView, flash) });
    Object.assign(mcu, { sram: ram, sramView: view(DataView, ram) });
    mcu.bootrom = view(Uint32Array, rom);
    core.registers = registers;
    Object.defineProperty(core, 'PM', {
      get: () => words[PRIMASK >> 2] === 1,
      set: (masked) => (words[PRIMASK >> 2] = Number(masked)),
    });
    for (const name of ['readUint8', 'readUint16', 'readUint32']) {
      core[name] = (address) => {
        if (inFlash(address)) readThroughCache(address);
        return mcu[name](address);
      };
    }
    core.reset();
    core.PC = FLASH_BASE;
    // BOOTSEL shares the flash's chip select, and would read as pressed.
    mcu.qspi[1].padValue |= 0x40;
    mcu.qspi[1].rawInputValue = true;
  }

  get hasInterrupt() {
    return (this.core.pendingInterrupts & this.core.enabledInterrupts) !== 0;
  }

  /** The address of the boot ROM's routine with this tag. */
  routine(tag) {
    for (let at = half(FUNCTION_TABLE); half(at); at += 4) {
      if (half(at) === tag) return half(at + 2);
    }
    return null;
  }

  /** `exchange` is given each byte that the program sends the flash chip, and gives its answer. */
  connectFlash(exchange) {
    const ssi = this.mcu.peripherals[0x18000];
    const answers = [];
    const read = ssi.readUint32.bind(ssi);
    ssi.readUint32 = (offset) => (offset === SSI_DATA ? (answers.shift() ?? 0) : read(offset));
    ssi.writeUint32 = (offset, value) => offset === SSI_DATA && answers.push(exchange(value));
  }

  /** Gives a function that puts back what the core holds outside `registers`. */
  saveFlags() {
    const { N, Z, C, V, PM } = this.core;
    return () => Object.assign(this.core, { N, Z, C, V, PM });
  }

  /** Run translated code, at most until about a time. Returns whether `step` has to come next. */
  run(until) {
    const { core } = this;
    words[NZ >> 2] = core.Z ? 0 : core.N ? -1 : 1;
    words[C >> 2] = core.C ? 1 : 0;
    words[V >> 2] = core.V ? 1 : 0;
    this.#until = until;
    this.#setBudget();
    let next = registers[PC] & ~1;
    do {
      if (locate(next) < 0) next |= 1;
      else {
        translations.provide(next, this.#hasHook);
        next = dispatch(next);
      }
    } while (!(next & 1) && words[CYCLES >> 2] < 0);
    registers[PC] = next & ~1;
    core.N = words[NZ >> 2] < 0;
    core.Z = words[NZ >> 2] === 0;
    core.C = words[C >> 2] === 1;
    core.V = words[V >> 2] === 1;
    this.#moveClock(0);
    return (next & 1) === 1;
  }

  /** Run one instruction in rp2350js. */
  step() {
    this.#counted = words[CYCLES >> 2] = 0;
    this.#moveClock(this.core.executeInstruction());
  }

  read(address, late) {
    if (address === TIME_HIGH || address === TIME_LOW) {
      // Most reads are of the time, and these need no alarm to go off.
      const cycles = words[CYCLES >> 2] + late - this.#counted;
      const micros = (this.#clock.nanos + cycles * this.#cycleNanos) / 1000;
      words[CYCLES >> 2] += TIME_EXTRA_CYCLES;
      return (address === TIME_LOW ? micros : micros / 2 ** 32) | 0;
    }
    this.#moveClock(late);
    const value = this.mcu.readUint32(address >>> 0);
    this.#resume(late, this.core.cyclesIO(address));
    return value | 0;
  }

  write(address, value, lateAndSize) {
    const { mcu } = this;
    const [late, size] = [lateAndSize >> SIZE_BITS, lateAndSize & 7];
    this.#moveClock(late);
    if (size === 4) mcu.writeUint32(address >>> 0, value >>> 0);
    else if (size === 2) mcu.writeUint16(address >>> 0, value & 0xffff);
    else mcu.writeUint8(address >>> 0, value & 0xff);
    this.#resume(late, this.core.cyclesIO(address, true));
    return 0;
  }

  #moveClock(late) {
    this.#clock.tick((words[CYCLES >> 2] + late - this.#counted) * this.#cycleNanos);
  }

  /** Go on after an access to a peripheral. The code counts one cycle for it, and `late`. */
  #resume(late, cycles) {
    this.#setBudget();
    // With the clock stopped, a loop that polls a peripheral would renew its budget for ever.
    if (this.frozen) this.#counted = words[CYCLES >> 2] = 0;
    words[CYCLES >> 2] += cycles - 1 - late;
  }

  /** Translated code may run up to the next alarm, but must stop for an interrupt. */
  #setBudget() {
    const { nanos, nextAlarm } = this.#clock;
    const end = nextAlarm && nextAlarm.nanos < this.#until ? nextAlarm.nanos : this.#until;
    this.#cycleNanos = this.frozen ? 0 : 1e9 / this.mcu.clkSys;
    const budget = Math.min(Math.ceil((end - nanos) / this.#cycleNanos), LONGEST_RUN);
    this.#counted = words[CYCLES >> 2] = this.core.interruptsUpdated ? 0 : -budget | 0;
    words[PENDING >> 2] = this.hasInterrupt ? 1 : 0;
  }
}
