// The RP2350: the Cortex-M33 and the peripherals of rp2350js, with their faults mended.

import { RP2350, conditionPassed } from 'rp2350js';
import { bootrom_rp2350_A2 } from 'rp2350js/bootroms';
import { PC, flash, half, halves, locate, ram, registers, rom, view } from '../memory.mjs';
import { DoubleCoprocessor, runGpioCoprocessor } from './coprocessors.mjs';
import { Fpu } from './fpu.mjs';

// The chip is not timed. At this pace it is about as quick as an RP2040.
const CYCLES_AN_INSTRUCTION = 2;
const LONGEST_RUN = 64;
const [WFE, WFI] = [0xbf20, 0xbf30];
const [GPIO, DOUBLES, SINGLES, SINGLE_PAIRS] = [0, 4, 10, 11]; // The coprocessors' numbers.
const FUNCTION_TABLE = 0x14;
const ARM_SECURE = 1 << 2; // A flag of an entry in that table.
const [QMI_STATUS, QMI_SEND, QMI_RECEIVE, QMI_NOTHING_RECEIVED] = [0, 4, 8, 1 << 16];
const [PRIORITIES, PRIORITIES_SIZE, PRIORITIES_MISPLACED_BY] = [0xe400, 0x40, 0x100];

const bitCount = (bits) => (bits ? (bits & 1) + bitCount(bits >> 1) : 0);

export class Rp2350 {
  static bootrom = new Uint8Array(bootrom_rp2350_A2.buffer);
  /** Keys of `mcu.peripherals`. */
  static blocks = { clocks: 0x40010, pll: 0x40050, watchdog: 0x400d8 };
  /** While this is set, code runs and the clock stands still. */
  frozen = false;
  #hasHook;
  #fpu;
  #doubles;
  #raised = new Int32Array(2);

  constructor(hasHook) {
    const mcu = (this.mcu = new RP2350({ coreArch: 'arm' }));
    const core = (this.core = mcu.core0);
    this.#hasHook = hasHook;
    this.#fpu = new Fpu(core.regs);
    this.#doubles = new DoubleCoprocessor(core.regs);
    for (const [name, memory] of Object.entries({ flash, sram: ram })) {
      mcu[name] = memory;
      mcu[`${name}16`] = view(Uint16Array, memory);
      mcu[`${name}32`] = view(Uint32Array, memory);
    }
    mcu.bootrom = view(Uint32Array, rom);
    core.regs.r = registers;
    core.reset();

    mcu.setInterrupt = (number, raised) => {
      if (raised) this.#raised[number >> 5] |= 1 << number;
      else this.#raised[number >> 5] &= ~(1 << number);
      core.setInterrupt(number, raised);
    };

    const { ppb } = mcu;
    const moved = (offset) =>
      offset + ((offset - PRIORITIES) >>> 0 < PRIORITIES_SIZE ? PRIORITIES_MISPLACED_BY : 0);
    for (const name of ['readUint32ViaCore', 'writeUint32ViaCore']) {
      const access = ppb[name].bind(ppb);
      ppb[name] = (offset, ...rest) => access(moved(offset), ...rest);
    }
  }

  get hasInterrupt() {
    const { nvicPending: pending, nvicEnabled: enabled } = this.core.ppb();
    // An interrupt is pending for as long as its line is raised, whoever has cleared it.
    pending[0] |= this.#raised[0];
    pending[1] |= this.#raised[1];
    return ((pending[0] & enabled[0]) | (pending[1] & enabled[1])) !== 0;
  }

  /** The address of the boot ROM's routine with this tag. An entry has one for each flag. */
  routine(tag) {
    for (let at = half(FUNCTION_TABLE); half(at); at += 4 + 2 * bitCount(half(at + 2))) {
      const flags = half(at + 2);
      if (half(at) === tag && flags & ARM_SECURE) {
        return half(at + 4 + 2 * bitCount(flags & (ARM_SECURE - 1)));
      }
    }
    return null;
  }

  /** `exchange` is given each byte that the program sends the flash chip, and gives its answer. */
  connectFlash(exchange) {
    const qmi = this.mcu.peripherals[0x400d0];
    const answers = [];
    const [read, write] = [qmi.readUint32.bind(qmi), qmi.writeUint32.bind(qmi)];
    qmi.readUint32 = (offset) => {
      if (offset === QMI_RECEIVE) return answers.shift() ?? 0;
      const hasAnswer = offset === QMI_STATUS && answers.length;
      return read(offset) & ~(hasAnswer ? QMI_NOTHING_RECEIVED : 0);
    };
    qmi.writeUint32 = (offset, value) => {
      if (offset === QMI_SEND) answers.push(exchange(value & 0xff));
      else write(offset, offset === QMI_STATUS ? value & ~QMI_NOTHING_RECEIVED : value);
    };
  }

  /** Gives a function that puts back what the core holds outside `registers`. */
  saveFlags() {
    const { regs } = this.core;
    const { xpsr, primask, fpscr } = regs;
    const singles = regs.s.slice();
    return () => {
      Object.assign(regs, { xpsr, primask, fpscr });
      regs.s.set(singles);
    };
  }

  /** Run a few instructions. Returns whether `step` has to come next. */
  run() {
    const { core } = this;
    let count = 0;
    let stops = false;
    for (; count < LONGEST_RUN && !core.interruptsUpdated; count++) {
      const pc = registers[PC] & ~1;
      const op = halves[locate(pc) >> 1];
      stops = op === undefined || op === WFI || op === WFE || this.#hasHook(pc);
      if (stops) break;
      this.#execute(pc, op);
    }
    this.#moveClock(count);
    return stops;
  }

  step() {
    this.#execute(registers[PC], half(registers[PC]));
    this.#moveClock(1);
  }

  #moveClock(instructions) {
    const { clock, clkSys } = this.mcu;
    if (!this.frozen) clock.tick((instructions * CYCLES_AN_INSTRUCTION * 1e9) / clkSys);
  }

  #execute(pc, op) {
    if ((op & 0xec00) !== 0xec00 || !this.#runCoprocessor(pc, op)) this.core.executeInstruction();
  }

  /** Run the instruction if it is for a coprocessor that rp2350js gets wrong. */
  #runCoprocessor(pc, op) {
    const { regs } = this.core;
    const second = half(pc + 2);
    const number = (second >> 8) & 15;
    if (![GPIO, DOUBLES, SINGLES, SINGLE_PAIRS].includes(number)) return false;
    const it = regs.itState;
    registers[PC] = pc + 4;
    if (!it || conditionPassed(regs, it >> 4)) {
      const known =
        number === GPIO
          ? runGpioCoprocessor(this.mcu.sio, op, second)
          : (number === DOUBLES ? this.#doubles : this.#fpu).run(op, second);
      if (!known) {
        const [code, place] = [(op << 16) | second, pc].map((x) => (x >>> 0).toString(16));
        throw new Error(`the coprocessor instruction 0x${code} at 0x${place} is not emulated`);
      }
    }
    regs.itState = it & 7 ? (it & 0xe0) | ((it << 1) & 0x1f) : 0;
    return true;
  }
}
