// The flash cache: 16 KB in two ways of 8-byte lines. Each set keeps its newer line first.

import { CACHE, CACHE_SETS, CYCLES, bytes } from '../memory.mjs';
import { add, and, call, compile, drop, load, ne, set, shl, shrU, store } from './wasm.mjs';
import { variables, when } from './wasm.mjs';

// The flash is clocked at a quarter of the processor's speed, so a miss costs the same number of
// cycles at any speed.
const MISS_CYCLES = 112;
const NEWER = CACHE;
const OLDER = CACHE + 4;

const [address, line, place] = variables;

/** Read a flash address through the cache, which adds to the cycles if it misses. */
export const readThroughCache = compile(
  1,
  set(line, shrU(address, 3)),
  set(place, shl(and(line, CACHE_SETS - 1), 3)),
  when(
    ne(load(NEWER, place), line),
    when(ne(load(OLDER, place), line), store(CYCLES, 0, add(load(CYCLES), MISS_CYCLES))),
    store(OLDER, place, load(NEWER, place)),
    store(NEWER, place, line),
  ),
  address,
);

/** Code that does the same for a fixed address. It looks at the newer line without a call. */
export function cacheCode(address) {
  const line = address >> 3;
  const read = drop(call(readThroughCache, address));
  return when(ne(load(NEWER, (line % CACHE_SETS) << 3), line), read);
}

export function flushCache() {
  bytes.fill(0, CACHE, CACHE + CACHE_SETS * 8);
}
