// WebAssembly for the Cortex-M0+'s arithmetic and its flags.

import { REGISTERS } from '../memory.mjs';
import { add, and, choose, eq, geU, gtU, load, lt, ltU, mul, not, or, set } from './wasm.mjs';
import { shl, shr, shrU, store, sub, variables, when, xor } from './wasm.mjs';

const [a, b, result, nz, c, v] = variables;
/** The variables that hold the flags, as the words NZ, C and V do outside translated code. */
export const FLAGS = [nz, c, v];

export const register = (number) => load(REGISTERS + 4 * number);
export const assign = (number, value) => store(REGISTERS + 4 * number, 0, value);

// Each operation sets the flags, and then gives its result.

export const logical = (value) => [set(result, value), set(nz, result), result];

export const plus = (x, y, carry = 0) => [
  set(a, x),
  set(b, y),
  set(result, add(add(a, b), carry)),
  set(c, shrU(or(and(a, b), and(or(a, b), xor(result, -1))), 31)),
  set(v, shrU(and(xor(a, result), xor(b, result)), 31)),
  logical(result),
];

export const minus = (x, y) => [
  set(a, x),
  set(b, y),
  set(result, sub(a, b)),
  set(c, geU(a, b)),
  set(v, shrU(and(xor(a, b), xor(a, result)), 31)),
  logical(result),
];

/** `shift` is shl, shr or shrU. It goes in two steps, because the last bit out is the carry. */
export function shifted(shift, x, by) {
  const lastStep = [
    set(c, shift === shl ? shrU(a, 31) : and(a, 1)),
    set(a, shift(a, 1)),
  ];
  if (by === 0) return logical(x);
  if (typeof by === 'number') return [set(a, shift(x, by - 1)), lastStep, logical(a)];
  const firstStep = choose(gtU(b, 32), shift === shr ? shr(a, 31) : 0, shift(a, sub(b, 1)));
  return [set(a, x), set(b, and(by, 255)), when(b, set(a, firstStep), lastStep), logical(a)];
}

/** The sixteen operations on two registers, in the order of their codes. */
export const OPERATIONS = [
  { code: (x, y) => logical(and(x, y)) },
  { code: (x, y) => logical(xor(x, y)) },
  { code: (x, y) => shifted(shl, x, y) },
  { code: (x, y) => shifted(shrU, x, y) },
  { code: (x, y) => shifted(shr, x, y) },
  { code: (x, y) => plus(x, y, c) },
  { code: (x, y) => plus(x, xor(y, -1), c) },
  null, // Rotation is rare.
  { code: (x, y) => logical(and(x, y)), compares: true },
  { code: (_x, y) => minus(0, y) },
  { code: minus, compares: true },
  { code: plus, compares: true },
  { code: (x, y) => logical(or(x, y)) },
  { code: (x, y) => logical(mul(x, y)) },
  { code: (x, y) => logical(and(x, xor(y, -1))) },
  { code: (_x, y) => logical(xor(y, -1)) },
];

const nonzero = ltU(0, nz);
const negative = lt(nz, 0);
const notLess = eq(negative, v);

/** EQ, NE, CS, CC, MI, PL, VS, VC, HI, LS, GE, LT, GT and LE. */
export const CONDITIONS = [
  not(nonzero),
  c,
  negative,
  v,
  and(c, nonzero),
  notLess,
  and(nonzero, notLess),
].flatMap((condition) => [condition, not(condition)]);
