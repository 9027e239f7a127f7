// The chip's memories and registers in one buffer, which JavaScript and WebAssembly both reach.
// Each memory has the largest size that any of the boards has.

export const ROM_SIZE = 0x8000;
export const FLASH_BASE = 0x10000000;
export const FLASH_SIZE = 0x1000000;
export const RAM_BASE = 0x20000000;
export const RAM_SIZE = 0x82000;
export const CACHE_SETS = 1024;
export const CODE_SPAN = 0x200000; // No memory has code beyond this.

// Where each thing starts in the buffer.
export const REGISTERS = 0;
export const NZ = 64; // N and Z are kept as the last result.
export const C = 68;
export const V = 72;
export const CYCLES = 76; // Counts up, and translated code stops once it has reached 0.
export const OPERAND = 80; // The word that a peripheral has given.
export const PRIMASK = 84;
export const PENDING = 88; // Nonzero while an interrupt waits to be taken.
export const DIVIDER = 96; // The eight registers of the RP2040's divider.
export const CACHE = 128;
export const ROM = CACHE + CACHE_SETS * 8;
export const RAM = ROM + ROM_SIZE;
export const FLASH = RAM + RAM_SIZE;
export const ENTRIES = FLASH + FLASH_SIZE; // For each `slotOf`, the number of its translation.

export const memory = new WebAssembly.Memory({ initial: ((ENTRIES + 4 * CODE_SPAN) >> 16) + 1 });
export const bytes = new Uint8Array(memory.buffer);
export const halves = new Uint16Array(memory.buffer);
export const words = new Int32Array(memory.buffer);

export const registers = new Uint32Array(memory.buffer, REGISTERS, 16);
export const [SP, LR, PC] = [13, 14, 15];
export const rom = bytes.subarray(ROM, ROM + ROM_SIZE);
export const flash = bytes.subarray(FLASH, FLASH + FLASH_SIZE);
export const ram = bytes.subarray(RAM, RAM + RAM_SIZE);

/** One of the three memories as another kind of array. */
export const view = (Kind, { buffer, byteOffset, length }) =>
  new Kind(buffer, byteOffset, length / (Kind.BYTES_PER_ELEMENT ?? 1));

export const inFlash = (address) => address >= FLASH_BASE && address < FLASH_BASE + FLASH_SIZE;

/** Squeezes the addresses of code in the ROM, the flash and the RAM into one range. */
export const slotOf = (pc) => ((pc >>> 7) & (3 * CODE_SPAN)) | (pc & (CODE_SPAN - 1));

/** The index in the buffer of an address, or -1 if it is not plain memory. */
export function locate(address) {
  if (address >= RAM_BASE) return address < RAM_BASE + RAM_SIZE ? address - RAM_BASE + RAM : -1;
  if (inFlash(address)) return address - FLASH_BASE + FLASH;
  return address >= 0 && address < ROM_SIZE ? address + ROM : -1;
}

export const half = (address) => halves[locate(address) >> 1];
export const word = (address) => words[locate(address) >> 2];
