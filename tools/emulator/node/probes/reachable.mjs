// Tells the heap's live blocks from its garbage at any instant, by marking them from outside.
// Whatever looks like a pointer counts as one, so the answer errs on the high side.

import { BLOCK } from './heap.mjs';
import { RAM_BASE, SP, bytes, locate, ram, registers, words } from '../memory.mjs';

const DEAD_STACK = 16 * 1024; // Below the stack pointer lie the frames of calls that have returned.
// A block's two bits in the table.
const HEAD = 1;
const TAIL = 2;

/** The bytes that can be reached from the registers, the stack and all RAM outside the heap. */
export function reachable(heap) {
  const state = new Uint8Array(ram.length / BLOCK);
  const pooled = new Uint8Array(state.length);
  for (const { start, end, table } of heap.areas()) {
    const first = Math.floor((start - RAM_BASE) / BLOCK);
    for (let i = 0; i < (end - start) / BLOCK; i++) {
      state[first + i] = (bytes[table + (i >> 2)] >> (2 * (i & 3))) & 3;
      pooled[first + i] = 1;
    }
  }

  const waiting = [];
  const follow = (pointer) => {
    const offset = pointer - RAM_BASE;
    if (offset < 0 || offset >= ram.length || offset % BLOCK) return;
    if (state[offset / BLOCK] & HEAD) {
      state[offset / BLOCK] = 0;
      waiting.push(offset / BLOCK);
    }
  };
  const base = locate(RAM_BASE) >> 2;
  const scan = (block) => {
    for (let i = 0; i < BLOCK / 4; i++) follow(words[base + (block * BLOCK) / 4 + i]);
  };

  registers.forEach(follow);
  const top = Math.floor((registers[SP] - RAM_BASE) / BLOCK);
  for (let block = 0; block < state.length; block++) {
    if (!pooled[block] && (block >= top || block < top - DEAD_STACK / BLOCK)) scan(block);
  }
  let blocks = 0;
  while (waiting.length) {
    let block = waiting.pop();
    do {
      scan(block++);
      blocks++;
    } while (state[block] === TAIL);
  }
  return blocks * BLOCK;
}
