// Translates a stretch of Thumb code to a WebAssembly function, which returns the address to go on
// from. That is odd if the instruction there is one for rp2350js, because it is rare or has a hook.
//
// A stretch is what can be reached from its start by forward branches. It may loop to its start.

import { C, CYCLES, NZ, PENDING, PRIMASK, RAM, RAM_BASE, RAM_SIZE, V } from '../memory.mjs';
import { LR, PC, SP, half, inFlash, locate } from '../memory.mjs';
import { CONDITIONS, FLAGS, OPERATIONS } from './alu.mjs';
import { assign, logical, minus, plus, register, shifted } from './alu.mjs';
import { SIZE_BITS, locateForRead, write } from './bus.mjs';
import { cacheCode, readThroughCache } from './cache.mjs';
import * as w from './wasm.mjs';

/** All that a translation calls. */
export const CALLEES = [readThroughCache, locateForRead, write];

const LONGEST = 80;
const [next, at, base] = w.variables.slice(-3);

// By their codes in the instructions with a register offset.
const ACCESSES = [w.store, w.store16, w.store8, w.loadS8, w.load, w.load16, w.load8, w.loadS16];
const STORED_BYTES = [4, 2, 1];
const EXTENSIONS = [w.signedHalf, w.signedByte, (x) => w.and(x, 0xffff), (x) => w.and(x, 0xff)];
const [CPSIE, CPSID, NOP, SEV] = [0xb662, 0xb672, 0xbf00, 0xbf40];
const [MSR, MRS, BARRIER, OF_PRIMASK] = [0xf380, 0xf3ef, 0xf3bf, 0x10];

/** The assembled function for the code at `start`, which must never change. */
export function translate(start, hasHook) {
  const stretch = new Stretch(start);
  for (let count = 0; stretch.goOn(); count++) {
    const { pc } = stretch;
    if (hasHook(pc) || locate(pc) < 0) stretch.end(stretch.handOver());
    else if (count >= LONGEST) stretch.end(stretch.exit(pc));
    else stretch.addInstruction();
  }
  const body = [
    [NZ, C, V].map((place, i) => w.set(FLAGS[i], w.load(place))),
    w.block('exit', w.loop('start', stretch.code)),
    [NZ, C, V].map((place, i) => w.store(place, 0, FLAGS[i])),
    next,
  ];
  return w.assemble(body, CALLEES);
}

const spend = (cycles) => (cycles ? w.store(CYCLES, 0, w.add(w.load(CYCLES), cycles)) : []);
const listed = (bits) => [0, 1, 2, 3, 4, 5, 6, 7].filter((number) => (bits >> number) & 1);
const inRam = (address) => w.add(address, RAM - RAM_BASE);

class Stretch {
  code = [];
  #start;
  #targets = new Set(); // Of the forward branches, until their code is added.
  #cycles = 0; // Those that the code up to `pc` has yet to count.
  #line = -1;

  constructor(start) {
    this.pc = this.#start = start;
  }

  /** Move `pc` to the lowest address that is still to be translated, if there is one. */
  goOn() {
    const target = Math.min(...this.#targets);
    if (this.pc !== null && this.pc < target) return true;
    if (target === Infinity) return false;
    if (this.pc !== null) this.code.push(this.#branch(this.pc, 0, true));
    this.#targets.delete(target);
    this.code = [w.block(target, this.code)];
    [this.pc, this.#cycles, this.#line] = [target, 0, -1];
    return true;
  }

  exit(target, moreCycles = 0) {
    return [spend(this.#cycles + moreCycles), w.set(next, target), w.goTo('exit')];
  }

  handOver() {
    return this.exit(this.pc | 1);
  }

  end(...code) {
    this.code.push(code);
    this.pc = null;
  }

  addInstruction() {
    const { pc } = this;
    const op = this.#fetch(pc);
    const [low, middle, high] = [op & 7, (op >> 3) & 7, (op >> 8) & 7];
    const [small, byte] = [(op >> 6) & 31, op & 255];
    const [source, literals] = [register(middle), (pc + 4) & ~3];

    switch (op >> 11) {
      case 0: return this.#next(assign(low, shifted(w.shl, source, small)));
      case 1: return this.#next(assign(low, shifted(w.shrU, source, small || 32)));
      case 2: return this.#next(assign(low, shifted(w.shr, source, small || 32)));
      case 3: {
        const operand = op & 0x400 ? small & 7 : register(small & 7);
        return this.#next(assign(low, (op & 0x200 ? minus : plus)(source, operand)));
      }
      case 4: return this.#next(assign(high, logical(byte)));
      case 5: return this.#next(w.drop(minus(register(high), byte)));
      case 6: return this.#next(assign(high, plus(register(high), byte)));
      case 7: return this.#next(assign(high, minus(register(high), byte)));
      case 8: return small < 16 ? this.#operate(OPERATIONS[small], low, source) : this.#wide(op);
      case 9: return this.#literal(high, literals + byte * 4);
      case 10:
      case 11: return this.#single(ACCESSES[(op >> 9) & 7], low, source, register(small & 7));
      case 12: return this.#single(w.store, low, source, small * 4);
      case 13: return this.#single(w.load, low, source, small * 4);
      case 14: return this.#single(w.store8, low, source, small);
      case 15: return this.#single(w.load8, low, source, small);
      case 16: return this.#single(w.store16, low, source, small * 2);
      case 17: return this.#single(w.load16, low, source, small * 2);
      case 18: return this.#next(w.store(byte * 4, inRam(register(SP)), register(high)), 2);
      case 19: return this.#next(assign(high, w.load(byte * 4, inRam(register(SP)))), 2);
      case 20: return this.#next(assign(high, literals + byte * 4));
      case 21: return this.#next(assign(high, w.add(register(SP), byte * 4)));
      case 24: return this.#many(w.store, listed(byte), high);
      case 25: return this.#many(w.load, listed(byte), high);
      case 28: return this.end(this.#branch(pc + 4 + ((op << 21) >> 20), 2));
      case 30: return this.#long(op, this.#fetch(pc + 2));
    }
    if (op >> 8 === 0xb0) {
      return this.#next(assign(SP, w.add(register(SP), (op & 127) * (op & 128 ? -4 : 4))));
    }
    if (op >> 8 === 0xb2) return this.#next(assign(low, EXTENSIONS[small & 3](source)));
    if (op >> 9 === 0x5a) return this.#push(listed(byte).concat(op & 256 ? LR : []));
    if (op >> 9 === 0x5e) return this.#pop(listed(byte), (op >> 8) & 1);
    if (op >= 0xd000 && op < 0xde00) {
      const branch = this.#branch(pc + 4 + ((op << 24) >> 23), 2);
      return this.#next(w.when(CONDITIONS[(op >> 8) & 15], branch));
    }
    if (op === CPSID) return this.#next(w.store(PRIMASK, 0, 1));
    if (op === CPSIE) return this.#next(this.#setMask(0));
    return op === NOP || op === SEV ? this.#next([]) : this.end(this.handOver());
  }

  #fetch(address) {
    if (inFlash(address) && address >> 3 !== this.#line) this.code.push(cacheCode(address));
    this.#line = address >> 3;
    return half(address);
  }

  #next(code, cycles = 1, length = 2) {
    this.code.push(code);
    this.#cycles += cycles;
    this.pc += length;
  }

  #branch(target, cycles, forward = target > this.pc) {
    const count = spend(this.#cycles + cycles);
    if (forward) {
      this.#targets.add(target);
      return [count, w.goTo(target)];
    }
    const again = target === this.#start ? w.when(w.lt(w.load(CYCLES), 0), w.goTo('start')) : [];
    return [count, again, w.set(next, target), w.goTo('exit')];
  }

  #operate(operation, d, operand) {
    if (!operation) return this.end(this.handOver());
    const result = operation.code(register(d), operand);
    return this.#next(operation.compares ? w.drop(result) : assign(d, result));
  }

  /** The instructions of four bytes. */
  #long(op, second) {
    if (second >> 11 === 31) {
      const target = this.pc + 4 + ((op << 21) >> 9) + (second & 0x7ff) * 2;
      return this.end(assign(LR, (this.pc + 4) | 1), this.exit(target, 3));
    }
    if (op === BARRIER) return this.#next([], 3, 4);
    if (second >> 12 === 8 && (second & 255) === OF_PRIMASK) {
      if (op === MRS) return this.#next(assign((second >> 8) & 15, w.load(PRIMASK)), 3, 4);
      if ((op & ~15) === MSR) return this.#next(this.#setMask(w.and(register(op & 15), 1)), 3, 4);
    }
    return this.end(this.handOver());
  }

  #setMask(value) {
    return [w.when(w.load(PENDING), this.handOver()), w.store(PRIMASK, 0, value)];
  }

  /** ADD, CMP, MOV, BX and BLX, which reach all sixteen registers. */
  #wide(op) {
    const read = (number) => (number === PC ? this.pc + 4 : register(number));
    const kind = (op >> 8) & 3;
    const d = (op & 7) | ((op >> 4) & 8);
    const operand = read((op >> 3) & 15);
    if (kind === 1) return this.#next(w.drop(minus(read(d), operand)));
    if (kind === 3) return this.#jump(operand, op & 0x80 ? assign(LR, (this.pc + 2) | 1) : [], 2);
    const value = kind === 0 ? w.add(read(d), operand) : operand;
    return d === PC ? this.#jump(value, [], 2) : this.#next(assign(d, value));
  }

  /** A negative target is a return from an interrupt. */
  #jump(target, effects, cycles) {
    this.end(
      w.set(base, w.and(target, ~1)),
      w.when(w.lt(base, 0), this.handOver()),
      effects,
      this.exit(base, cycles),
    );
  }

  #literal(d, address) {
    const wait = inFlash(address) ? cacheCode(address) : [];
    this.#next([wait, assign(d, w.load(Math.max(0, locate(address))))], 2);
  }

  #access(access, number, address) {
    const size = STORED_BYTES[ACCESSES.indexOf(access)];
    const outside = [w.set(at, inRam(address)), w.geU(w.sub(at, RAM), RAM_SIZE)];
    const whole = w.add(at, RAM_BASE - RAM);
    if (!size) {
      const found = w.set(at, w.call(locateForRead, whole, this.#cycles));
      return [w.when(outside, found), assign(number, access(0, at))];
    }
    const sent = w.call(write, whole, register(number), (this.#cycles << SIZE_BITS) | size);
    return w.either(outside, w.drop(sent), access(0, at, register(number)));
  }

  #single(access, number, address, offset) {
    this.#next(this.#access(access, number, w.add(address, offset)), 2);
  }

  #many(access, numbers, pointer) {
    const moved = assign(pointer, w.add(base, 4 * numbers.length));
    const moves = numbers.map((number, i) => this.#access(access, number, w.add(base, 4 * i)));
    const code = access === w.load ? [moved, moves] : [moves, moved];
    this.#next([w.set(base, register(pointer)), code], 1 + numbers.length);
  }

  #push(numbers) {
    const code = [
      assign(SP, w.sub(register(SP), 4 * numbers.length)),
      w.set(at, inRam(register(SP))),
      numbers.map((number, i) => w.store(4 * i, at, register(number))),
    ];
    this.#next(code, 1 + numbers.length);
  }

  /** `returns` is 1 if the PC is popped too. */
  #pop(numbers, returns) {
    const count = numbers.length;
    this.code.push(w.set(at, inRam(register(SP))));
    const code = [
      assign(SP, w.add(register(SP), 4 * (count + returns))),
      numbers.map((number, i) => assign(number, w.load(4 * i, at))),
    ];
    if (returns) this.#jump(w.load(4 * count, at), code, 3 + count);
    else this.#next(code, 1 + count);
  }
}
