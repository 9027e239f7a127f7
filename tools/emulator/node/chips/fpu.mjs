// The Cortex-M33's floating-point unit, in its default rounding mode and without exception flags.
// That of rp2350js lacks instructions, and spoils integers that look like a NaN.

import { PC, locate, registers, words } from '../memory.mjs';

const toEven = (x) => (Math.abs(x % 1) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x));
const awayFromZero = (x) => Math.sign(x) * Math.round(Math.abs(x));
const ROUNDINGS = [awayFromZero, toEven, Math.ceil, Math.floor];
const { fround } = Math;

/** By three bits of the first half and one of the second. `d` is the destination's old value. */
const ARITHMETIC = {
  0: (d, n, m) => d + fround(n * m),
  1: (d, n, m) => d - fround(n * m),
  2: (d, n, m) => fround(n * m) - d,
  3: (d, n, m) => -fround(n * m) - d,
  4: (_d, n, m) => n * m,
  5: (_d, n, m) => -(n * m),
  6: (_d, n, m) => n + m,
  7: (_d, n, m) => n - m,
  8: (_d, n, m) => n / m,
  10: (d, n, m) => n * m - d,
  11: (d, n, m) => -(n * m) - d,
  12: (d, n, m) => d + n * m,
  13: (d, n, m) => d - n * m,
};
/** By the first half's low four bits and one of the second. */
const UNARY = { 1: Math.abs, 2: (x) => -x, 3: Math.sqrt, 12: toEven, 13: Math.trunc, 14: toEven };

/** The flags N, Z, C and V. */
export const comparison = (x, y) => (x < y ? 0b1000 : x === y ? 0b0110 : x > y ? 0b0010 : 0b0011);
export const withFlags = (status, flags) => (status & 0x0fffffff) | (flags << 28);

export function toInteger(x, signed) {
  const [least, most] = signed ? [-(2 ** 31), 2 ** 31 - 1] : [0, 2 ** 32 - 1];
  return Math.min(most, Math.max(least, x)) || 0;
}

export class Fpu {
  #regs;
  #floats;
  #bits;

  constructor(regs) {
    this.#regs = regs;
    this.#floats = regs.s;
    this.#bits = new Int32Array(regs.s.buffer);
  }

  /** Run the instruction with these two halves. Returns whether it is known. */
  run(op, second) {
    const inPairs = (second & 0x100) !== 0;
    const number = (field, bit) => (inPairs ? (field << 1) | (bit << 5) : (field << 1) | bit);
    const d = number(second >> 12, (op >> 6) & 1);
    const n = number(op & 15, (second >> 7) & 1);
    const m = number(second & 15, (second >> 5) & 1);
    if ((op & 0xffe0) === 0xec40) {
      this.#move(op, second >> 12, m);
      return this.#move(op, op & 15, m + 1);
    }
    if (op >> 9 === 0x76) return this.#transfer(op, second & 255, d, inPairs);
    if (inPairs) return false;
    if (op >> 8 === 0xfe) return this.#unconditional(op, second, d, n, m);
    if (second & 0x10) {
      if ((op & 0xef) === 0xe1) return this.#moveStatus(op, second >> 12);
      return this.#move(op, second >> 12, n);
    }
    const kind = ((op >> 4) & 8) | ((op >> 3) & 6) | ((second >> 6) & 1);
    if (kind === 14) return this.#constant(d, ((op & 15) << 4) | (second & 15));
    if (kind === 15) return this.#unary(((op & 15) << 1) | ((second >> 7) & 1), d, m);
    const s = this.#floats;
    if (ARITHMETIC[kind]) s[d] = ARITHMETIC[kind](s[d], s[n], s[m]);
    return kind in ARITHMETIC;
  }

  #move(op, register, single) {
    if (op & 0x10) registers[register] = this.#bits[single];
    else this.#bits[single] = registers[register];
    return true;
  }

  #moveStatus(op, register) {
    const regs = this.#regs;
    if (!(op & 0x10)) regs.fpscr = registers[register];
    else if (register === PC) regs.xpsr = withFlags(regs.xpsr, regs.fpscr >>> 28);
    else registers[register] = regs.fpscr;
    return true;
  }

  /** VLDR, VSTR, VLDM and VSTM. */
  #transfer(op, amount, d, inPairs) {
    const [base, movesBase] = [op & 15, op & 0x20];
    const start = base === PC ? registers[PC] & ~3 : registers[base];
    const end = start + (op & 0x80 ? 4 : -4) * amount;
    const count = op & 0x100 && !movesBase ? 1 + inPairs : amount;
    const at = locate(op & 0x100 ? end : start) >> 2;
    if (at < 0) return false;
    if (op & 0x10) this.#bits.set(words.subarray(at, at + count), d);
    else words.set(this.#bits.subarray(d, d + count), at);
    if (movesBase) registers[base] = end;
    return true;
  }

  #constant(d, byte) {
    const exponent = byte & 0x40 ? 0x3e000000 : 0x40000000;
    this.#bits[d] = ((byte & 0x80) << 24) | exponent | ((byte & 0x3f) << 19);
    return true;
  }

  #unary(kind, d, m) {
    const [s, bits] = [this.#floats, this.#bits];
    const scale = 2 ** (32 - m); // Of the fixed-point conversions, which have no second register.
    switch (kind) {
      case 0: bits[d] = bits[m]; break;
      case 8: case 9: this.#compare(s[d], s[m]); break;
      case 10: case 11: this.#compare(s[d], 0); break;
      case 16: s[d] = bits[m] >>> 0; break;
      case 17: s[d] = bits[m]; break;
      case 21: s[d] = bits[d] / scale; break;
      case 23: s[d] = (bits[d] >>> 0) / scale; break;
      case 24: case 26: bits[d] = toInteger(toEven(s[m]), kind & 2); break;
      case 25: case 27: bits[d] = toInteger(Math.trunc(s[m]), kind & 2); break;
      case 29: case 31: bits[d] = toInteger(Math.trunc(s[d] * scale), kind === 29); break;
      default:
        if (!UNARY[kind]) return false;
        s[d] = UNARY[kind](s[m]);
    }
    return true;
  }

  #compare(x, y) {
    this.#regs.fpscr = withFlags(this.#regs.fpscr, comparison(x, y));
  }

  /** VSEL, VMAXNM, VMINNM, and VRINT and VCVT with a rounding of their own. */
  #unconditional(op, second, d, n, m) {
    const [s, bits] = [this.#floats, this.#bits];
    const { N, Z, V } = this.#regs;
    if (!(op & 0x80)) {
      bits[d] = bits[[Z, V, N === V, !Z && N === V][(op >> 4) & 3] ? n : m];
    } else if (!(op & 0x30)) {
      const numbers = [s[n], s[m]].filter((x) => !Number.isNaN(x));
      s[d] = numbers.length ? (second & 0x40 ? Math.min : Math.max)(...numbers) : NaN;
    } else if ((op & 0x3c) === 0x38) {
      s[d] = ROUNDINGS[op & 3](s[m]);
    } else if ((op & 0x3c) === 0x3c) {
      bits[d] = toInteger(ROUNDINGS[op & 3](s[m]), second & 0x80);
    } else return false;
    return true;
  }
}
