// How translated code reaches all that is not RAM. Each access is told how many cycles the code has
// spent without counting them yet, so that a peripheral sees the right time.

import { DIVIDER, FLASH, FLASH_BASE, FLASH_SIZE, OPERAND, ROM, ROM_SIZE } from '../memory.mjs';
import { readThroughCache } from './cache.mjs';
import * as w from './wasm.mjs';

/** The chip that is on provides `read(address, late)` and `write(address, value, late)`. */
export const bus = { chip: null };
/** The low bits of a write's `late` are its size in bytes. */
export const SIZE_BITS = 3;

// The RP2040's divider is here and not among the peripherals, as every look at the time uses it.
const DIVIDER_BASE = 0xd0000060;
const [DIVIDEND, DIVISOR, SIGNED, QUOTIENT, REMAINDER, STATUS] = [0, 4, 8, 16, 20, 24];
const [READY, DIRTY] = [1, 2];
const divider = (register) => w.load(DIVIDER + register);
const setDivider = (register, value) => w.store(DIVIDER + register, 0, value);

const [address, second, third, offset] = w.variables;
const ifDivider = (...body) => [
  w.set(offset, w.sub(address, DIVIDER_BASE)),
  w.when(w.ltU(offset, STATUS + 4), body),
];
const isOperand = w.ltU(offset, QUOTIENT);

function divide() {
  const [dividend, divisor] = [divider(DIVIDEND), divider(DIVISOR)];
  const signed = w.and(offset, SIGNED);
  const quotient = (value) => setDivider(QUOTIENT, value);
  // WebAssembly traps on a division by 0, and on the one by -1 that overflows.
  const bySigned = w.either(
    w.eq(divisor, -1),
    quotient(w.sub(0, dividend)),
    quotient(w.div(dividend, divisor)),
  );
  return [
    w.either(
      divisor,
      w.either(signed, bySigned, quotient(w.divU(dividend, divisor))),
      quotient(w.choose(w.mul(signed, w.lt(dividend, 0)), 1, -1)),
    ),
    setDivider(REMAINDER, w.sub(dividend, w.mul(divider(QUOTIENT), divisor))),
  ];
}

/** (address, late): the index in the buffer at which the address's bytes can be read. */
export const locateForRead = w.compile(
  2,
  w.when(
    w.ltU(w.sub(address, FLASH_BASE), FLASH_SIZE),
    w.leave(w.add(w.call(readThroughCache, address), FLASH - FLASH_BASE)),
  ),
  w.when(w.ltU(address, ROM_SIZE), w.leave(w.add(address, ROM))),
  ifDivider(
    w.when(w.eq(offset, QUOTIENT), setDivider(STATUS, READY)),
    w.leave(w.add(w.choose(isOperand, w.and(offset, DIVISOR), offset), DIVIDER)),
  ),
  w.store(OPERAND, 0, w.call((at, late) => bus.chip.read(at, late), w.and(address, ~3), second)),
  w.add(w.and(address, 3), OPERAND),
);

/** (address, value, late) */
export const write = w.compile(
  3,
  ifDivider(
    w.either(
      isOperand,
      [w.store(DIVIDER, w.and(offset, DIVISOR), second), divide()],
      w.store(DIVIDER, offset, second),
    ),
    setDivider(STATUS, READY | DIRTY),
    w.leave(0),
  ),
  w.call((at, value, late) => bus.chip.write(at, value, late), address, second, third),
);
