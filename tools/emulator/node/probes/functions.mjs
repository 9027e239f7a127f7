// Uses CircuitPython's built-in functions from outside, in no emulated time.

import { SP, bytes, locate, registers, word, words } from '../memory.mjs';

const BYTES_LENGTH = 8;
const BYTES_DATA = 12;

const smallInteger = (value) => (value << 1) | 1;

function contents(bytesObject) {
  const at = locate(word(bytesObject + BYTES_DATA));
  return bytes.subarray(at, at + word(bytesObject + BYTES_LENGTH));
}

export class Functions {
  /** The result of an `os.urandom` call, while it waits for `supplyEntropy`. */
  entropy = null;
  #chip;
  #addresses;

  constructor(chip, addresses) {
    this.#chip = chip;
    this.#addresses = addresses;
    chip.hook(addresses.urandom, () =>
      chip.onReturn((result) => {
        this.entropy = contents(result);
        chip.pause();
      }),
    );
  }

  /** What Python's `eval` makes of this source, which must be bytes. Null if it raises. */
  evaluate(source) {
    const chip = this.#chip;
    return chip.isolate(() => {
      const argumentList = (registers[SP] = (registers[SP] & ~7) - 8);
      // `os.urandom` is only the way to a new bytes object of the right length.
      const text = chip.call(this.#addresses.urandom, smallInteger(source.length));
      if (text === null) return null;
      contents(text).set(source);
      words[locate(argumentList) >> 2] = text;
      const result = chip.call(this.#addresses.eval, 1, argumentList);
      return result === null ? null : Buffer.from(contents(result));
    });
  }

  /** Call `supervisor.reload`, which takes the path that a computer's write to the drive does. */
  reload() {
    this.#chip.detour(this.#addresses.reload, () => {});
  }

  supplyEntropy(data) {
    this.entropy.set(data);
    this.entropy = null;
  }
}
