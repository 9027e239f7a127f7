// The RP2350's own coprocessors for GPIO and for doubles. Each `run` takes an instruction's two
// halves, and returns whether it knows it. The names are those of the Pico SDK's headers.

import { PC, registers } from '../memory.mjs';
import { comparison, toInteger, withFlags } from './fpu.mjs';

/** The fields of MCR, MRC and CDP, which move one register or none, and of MCRR and MRRC. */
function decode(op, second) {
  const pair = (op & 0x0fe0) === 0x0c40;
  const moves = pair || (second & 0x10) !== 0;
  return {
    pair,
    moves,
    reads: moves && (op & 0x10) !== 0,
    operation: pair ? (second >> 4) & 15 : (op >> 5) & 7,
    detail: (second >> 5) & 7,
    target: second & 15,
    low: second >> 12,
    high: op & 15,
  };
}

// For each target: OUT, OE and IN in the SIO block. The upper pins' register is the next.
const GPIO_REGISTERS = { 0: 0x10, 1: 0x14, 4: 0x30, 5: 0x34, 8: 0x04, 9: 0x08 };
const [PUT, SET, CLEAR] = [0, 2, 3];
const ALIASES = [0, 0x18, 0x08, 0x10]; // For put, xor, set and clear.

export function runGpioCoprocessor(sio, op, second) {
  const { pair, moves, reads, operation, target, low, high } = decode(op, second);
  const register = GPIO_REGISTERS[target];
  if (!moves || register === undefined) return false;
  const write = (kind, bank, value) =>
    sio.writeUint32(register + 4 * bank + ALIASES[kind], value, 0);
  const [first, other] = [registers[low], registers[high]];
  const kind = operation & 3;
  if (reads) {
    registers[low] = sio.readUint32(register, 0);
    if (pair) registers[high] = sio.readUint32(register + 4, 0);
  } else if (operation < 4) {
    write(kind, 0, first);
    if (pair) write(kind, 1, other);
  } else if (operation >= 8) {
    write(kind, other & 1, first);
  } else if (kind === PUT) {
    write(other ? SET : CLEAR, first >> 5, 1 << first);
  } else if (!pair || other) {
    write(kind, first >> 5, 1 << first);
  }
  return true;
}

const double = new Float64Array(1);
const single = new Float32Array(1);
const doubleWords = new Uint32Array(double.buffer);
const singleWord = new Uint32Array(single.buffer);

const [WXUP, WXUC, WXIC, WXDC] = [1, 6, 7, 8];
const WRITES_OF_STEPS = [2, 3, 4, 5]; // WXMS, WXMO, WXDD and WXDQ.
const READS_OF_STEPS = [1, 4, 5]; // By target: RXYH, RYMR and RXMQ; RXMS; RYMS.
const [STATUS, TO_SINGLE, TO_INTEGER] = [0, 2, 3]; // The targets of the reads of one register.
const [RDFG, NRDC] = [5, 0xee800460];
/** RDDA, RDDS, RDDM, RDDD and RDDQ. */
const RESULTS = {
  1: (x, y) => x + y,
  3: (x, y) => x - y,
  5: (x, y) => x * y,
  7: (x, y) => x / y,
  9: Math.sqrt,
};

/**
 * The SDK works out each result in a fixed sequence of small steps, and reads it with an
 * instruction that names the operation. So this keeps the operands, and computes at that read.
 */
export class DoubleCoprocessor {
  #regs;
  #operands = [0, 0];
  #lastStep = 0;

  constructor(regs) {
    this.#regs = regs;
  }

  run(op, second) {
    const fields = decode(op, second);
    if (!fields.moves) {
      this.#lastStep = ((op << 16) | second) >>> 0;
      return true;
    }
    if (fields.pair) return fields.reads ? this.#readPair(fields) : this.#writePair(fields);
    return fields.reads && this.#readOne(fields);
  }

  #writePair({ operation, target, low, high }) {
    doubleWords.set([registers[low], registers[high]]);
    if (operation === WXUP && target < 2) this.#operands[target] = double[0];
    else if (operation === WXDC) this.#operands = [double[0], 0];
    else if (operation === WXUC) this.#operands = [registers[low], 0];
    else if (operation === WXIC) this.#operands = [registers[low] | 0, 0];
    else return WRITES_OF_STEPS.includes(operation);
    return true;
  }

  #readPair({ operation, target, low, high }) {
    if (READS_OF_STEPS.includes(target)) return true;
    if (target || !RESULTS[operation]) return false;
    double[0] = RESULTS[operation](...this.#operands);
    [registers[low], registers[high]] = doubleWords;
    return true;
  }

  #readOne({ detail, target, low }) {
    const [x, y] = this.#operands;
    if (target === STATUS && detail === 1) {
      // The flag N would say that an interrupt has come in the middle of a sequence.
      const flags = comparison(x, y) & 0b0111;
      if (low === PC) this.#regs.xpsr = withFlags(this.#regs.xpsr, flags);
      else registers[low] = withFlags(0, flags);
    } else if (target === TO_SINGLE && detail === RDFG) {
      single[0] = x;
      registers[low] = singleWord[0];
    } else if (target === TO_INTEGER && this.#lastStep !== NRDC) {
      registers[low] = toInteger(Math.trunc(x), !detail);
    } else return false;
    return true;
  }
}
