// Reads CircuitPython's heap from outside, at no cost to the program.

import { RAM_BASE, bytes, locate, word } from '../memory.mjs';

export const BLOCK = 16;
const BLOCKS_A_BYTE = 4;
const STATICS_END = RAM_BASE + 0x20000;

// The heap is a list of areas. Each has a table with two bits a block, both 0 if it is free.
const NEXT = 0;
const TABLE = 4;
const TABLE_LENGTH = 8;
// The pool's start and end follow one more table in CircuitPython 9, and two in 10.
const POOL_OFFSETS = [16, 20];

const usedBlocks = Uint8Array.from({ length: 256 }, (_, entry) =>
  [3, 12, 48, 192].filter((mask) => entry & mask).length,
);

function poolOffset(area) {
  const size = word(area + TABLE_LENGTH) * BLOCKS_A_BYTE * BLOCK;
  return POOL_OFFSETS.find((offset) => word(area + offset + 4) - word(area + offset) === size);
}

function isArea(address) {
  if (address < RAM_BASE || locate(address) < 0) return false;
  const length = word(address + TABLE_LENGTH);
  const table = word(address + TABLE);
  return length > 0 && table >= RAM_BASE && locate(table) >= 0 && poolOffset(address) > 0;
}

export class Heap {
  /** The bytes that the heap has grown to. */
  size = 0;
  /** The most that `measure` has found in use. */
  peak = 0;
  #first = 0;

  /** The bytes in use, garbage included: what `gc.mem_alloc()` would say. */
  measure() {
    for (let address = RAM_BASE; !this.#first && address < STATICS_END; address += 4) {
      if (isArea(address)) this.#first = address;
    }
    let blocks = 0;
    this.size = 0;
    for (let area = this.#first; isArea(area); area = word(area + NEXT)) {
      const table = locate(word(area + TABLE));
      const length = word(area + TABLE_LENGTH);
      for (let i = 0; i < length; i++) blocks += usedBlocks[bytes[table + i]];
      this.size += length * BLOCKS_A_BYTE * BLOCK;
    }
    this.peak = Math.max(this.peak, blocks * BLOCK);
    return blocks * BLOCK;
  }

  /** Each area's pool, and where in `bytes` its table is. Call `measure` first. */
  *areas() {
    for (let area = this.#first; isArea(area); area = word(area + NEXT)) {
      const pool = area + poolOffset(area);
      yield { start: word(pool), end: word(pool + 4), table: locate(word(area + TABLE)) };
    }
  }
}
