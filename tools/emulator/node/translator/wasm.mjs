// Just enough of WebAssembly's binary format. Code is nested arrays of bytes, all values are
// 32-bit integers, and wherever a value is wanted a plain number stands for that constant.

import { memory } from '../memory.mjs';

const I32 = 0x7f;
const END = 0x0b;
const NO_RESULT = 0x40;
const MOST_ARGUMENTS = 3;

function leb128(number) {
  const rest = number >> 7;
  const last = rest === (number & 0x40 ? -1 : 0);
  return last ? [number & 0x7f] : [(number & 0x7f) | 0x80, leb128(rest)];
}

const value = (x) => (typeof x === 'number' ? [0x41, leb128(x | 0)] : x);
const operator = (code) => (...operands) => [operands.map(value), code];

export const [eq, ne, lt, ltU, gt, gtU] = [0x46, 0x47, 0x48, 0x49, 0x4a, 0x4b].map(operator);
export const [not, geU, add, sub, mul] = [0x45, 0x4f, 0x6a, 0x6b, 0x6c].map(operator);
export const [div, divU] = [0x6d, 0x6e].map(operator);
export const [and, or, xor, shl, shr, shrU] = [0x71, 0x72, 0x73, 0x74, 0x75, 0x76].map(operator);
export const [signedByte, signedHalf, leave, drop] = [0xc0, 0xc1, 0x0f, 0x1a].map(operator);
export const choose = (condition, yes, no) => operator(0x1b)(yes, no, condition);

const loader = (code) => (base, index = 0) => [value(index), code, 0, leb128(base)];
const storer = (code) => (base, index, x) => [value(index), value(x), code, 0, leb128(base)];
export const [load, loadS8, load8, loadS16, load16] = [0x28, 0x2c, 0x2d, 0x2e, 0x2f].map(loader);
export const [store, store8, store16] = [0x36, 0x3a, 0x3b].map(storer);

/** Every function has these variables, of which the first are its arguments. */
export const variables = Array.from({ length: 9 }, (_, index) => [0x20, index]);
export const set = ([, index], x) => [value(x), 0x21, index];

// `goTo` leaves the `block` with that label, or starts the `loop` with it again.
export const block = (label, ...body) => ({ opcode: 0x02, label, body });
export const loop = (label, ...body) => [{ opcode: 0x03, label, body }, 0x00];
export const goTo = (target) => ({ target });
export const when = (condition, ...body) => [value(condition), { opcode: 0x04, body }];
export const either = (condition, yes, no) => when(condition, yes, 0x05, no);

/** Call a function that `compile` made, or one of JavaScript's. */
export const call = (callee, ...values) => [values.map(value), 0x10, callee];
export const callFromTable = (number) => [value(number), 0x11, 0, 0];

/** Append code to a list of bytes. A function in it becomes its index among `callees`. */
function flatten(code, into, callees, labels = []) {
  if (typeof code === 'number') into.push(code);
  else if (Array.isArray(code)) for (const part of code) flatten(part, into, callees, labels);
  else if (typeof code === 'function') {
    into.push(callees.includes(code) ? callees.indexOf(code) : callees.push(code) - 1);
  } else if (code.body) {
    into.push(code.opcode, NO_RESULT);
    labels.push(code.label);
    flatten(code.body, into, callees, labels).push(END);
    labels.pop();
  } else flatten([0x0c, leb128(labels.length - 1 - labels.lastIndexOf(code.target))], into);
  return into;
}

const encode = (code, callees) => Buffer.from(flatten(code, [], callees));
const sized = (data) => Buffer.concat([encode(leb128(data.length)), data]);
const list = (entries) => [leb128(entries.length), entries];
const name = (text) => list([...Buffer.from(text)]);
const section = (id, data) => Buffer.concat([encode(id), sized(data)]);
const PREAMBLE = encode([0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);
const [TYPES, IMPORTS, FUNCTIONS, EXPORTS, CODE] = [1, 2, 3, 7, 10];
// A function's type is the number of its arguments.
const SIGNATURES = Array.from({ length: MOST_ARGUMENTS + 1 }, (_, count) => [
  0x60,
  list(Array(count).fill(I32)),
  list([I32]),
]);

/** The bytes of a function. What it calls is added to `callees`. */
export const assemble = (body, callees) =>
  sized(encode([1, variables.length, I32, body, END], callees));

/** Make one module of assembled functions, and give them. Only `callFromTable` needs a `table`. */
export function link(functions, callees, argumentCount = 0, table = null) {
  const imports = [
    ...callees.map((callee, index) => [name('callees'), name(`${index}`), 0, callee.length]),
    [name('shared'), name('memory'), 2, 0, 0],
    ...(table ? [[name('shared'), name('table'), 1, 0x70, 0, 0]] : []),
  ];
  const exports = functions.map((_, i) => [name(`${i}`), 0, leb128(callees.length + i)]);
  const module = new WebAssembly.Module(
    Buffer.concat([
      PREAMBLE,
      section(TYPES, encode(list(SIGNATURES))),
      section(IMPORTS, encode(list(imports))),
      section(FUNCTIONS, encode(list(functions.map(() => argumentCount)))),
      section(EXPORTS, encode(list(exports))),
      section(CODE, Buffer.concat([encode(leb128(functions.length)), ...functions])),
    ]),
  );
  return new WebAssembly.Instance(module, { callees, shared: { memory, table } }).exports;
}

/** A function with this body. */
export function compile(argumentCount, ...body) {
  const callees = [];
  return link([assemble(body, callees)], callees, argumentCount)[0];
}
