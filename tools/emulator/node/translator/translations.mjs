// The translations of one image of CircuitPython. Code is translated when it is first reached, and
// also added to a file, from which later processes link it all as one module: that runs far faster.

import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { CODE_SPAN, CYCLES, ENTRIES, RAM_BASE } from '../memory.mjs';
import { bytes, flash, halves, locate, slotOf } from '../memory.mjs';
import { CALLEES, translate } from './thumb.mjs';
import * as w from './wasm.mjs';

// Before each translation in the file: its address, its length and its checksum.
const HEADER_BYTES = 12;
const COMPARED_BYTES = 16;

const [pc, entry] = w.variables;
const slot = w.or(w.and(w.shrU(pc, 7), 3 * CODE_SPAN), w.and(pc, CODE_SPAN - 1));

const table = new WebAssembly.Table({ element: 'anyfunc', initial: 1 << 16 });
const dispatcher = w.loop(
  'next',
  w.set(entry, w.load16(ENTRIES, slot)),
  w.when(w.not(entry), w.leave(pc)),
  w.set(pc, w.callFromTable(entry)),
  w.when(w.or(w.and(pc, 1), w.gt(w.load(CYCLES), -1)), w.leave(pc)),
  w.goTo('next'),
);

/** Run from an address until the cycles are spent or there is no translation. Gives the next. */
export const dispatch = w.link([w.assemble(dispatcher, [])], [], 1, table)[0];

/** Code in RAM stays as it is if it was copied from the flash. The SDK also makes some itself. */
function mayChange(address) {
  if (address < RAM_BASE) return false;
  const code = bytes.subarray(locate(address), locate(address) + COMPARED_BYTES);
  return !Buffer.from(flash.buffer, flash.byteOffset, CODE_SPAN).includes(code);
}

function checksum(data) {
  let sum = 0;
  for (let i = 0; i < data.length; i++) sum = (Math.imul(sum, 31) + data[i]) | 0;
  return sum;
}

/** The file's records by address, up to the first that a crash has left torn. */
function readRecords(path) {
  const data = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
  const records = new Map();
  for (let at = 0; at + HEADER_BYTES <= data.length; ) {
    const [address, length, sum] = [0, 4, 8].map((i) => data.readInt32LE(at + i));
    const code = data.subarray(at + HEADER_BYTES, at + HEADER_BYTES + length);
    if (length <= 0 || checksum(code) !== sum) break;
    records.set(address, code);
    at += HEADER_BYTES + length;
  }
  return records;
}

export class Translations {
  #path;
  #stored;
  #count = 0;

  constructor(path) {
    this.#path = path;
    const records = [...readRecords(path)];
    const linked = w.link(records.map(([, code]) => code), CALLEES);
    this.#stored = new Map(records.map(([address], i) => [address, linked[i]]));
  }

  /** Make sure that `dispatch` finds a translation for this address. */
  provide(address, hasHook) {
    const index = (ENTRIES + slotOf(address)) >> 1;
    if (halves[index]) return;
    table.set(++this.#count, this.#stored.get(address) ?? this.#translate(address, hasHook));
    halves[index] = this.#count;
  }

  #translate(address, hasHook) {
    const code = translate(address, mayChange(address) ? () => true : hasHook);
    const header = Int32Array.of(address, code.length, checksum(code));
    appendFileSync(this.#path, Buffer.concat([Buffer.from(header.buffer), code]));
    return w.link([code], CALLEES)[0];
  }
}
