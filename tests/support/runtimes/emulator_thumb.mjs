// Runs random Thumb instructions both translated and in rp2350js, and prints where they differ.
// Its arguments are the URL of the emulator's installed folder, and a file for it to write.

const from = (name) => import(`${process.argv[2]}/${name}.mjs`);
const { Chip } = await from('chips/chip');
const { CALLEES, translate } = await from('translator/thumb');
const { link } = await from('translator/wasm');
const { C, CYCLES, NZ, RAM, RAM_BASE, V, halves, ram, registers, words } = await from('memory');

const CODE = 0x1000;
const EDGES = [0, 1, 2, 31, 32, 33, 255, 0x7fffffff, 0x80000000, 0xffffffff];
let seed = 1;
const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 16;
const pointer = () => RAM_BASE + 0x200 + (random() & 0x1f8);
const number = () => (random() & 1 ? EDGES[random() % EDGES.length] : (random() << 16) | random());

/** Cases that ARM leaves undefined, or in which rp2350js departs from ARM's manual. */
function disputed(op, [a, b]) {
  const shiftsByRegister = op >= 0x4080 && op < 0x4140;
  if (shiftsByRegister) return (b & 255) === 0 || (b & 255) >= 32;
  const usesCarry = op >= 0x4140 && op < 0x41c0;
  if (usesCarry) return a === 0x7fffffff || b === 0x7fffffff;
  const storesItsBase = op >> 11 === 24 && (op >> ((op >> 8) & 7)) & 1;
  const addsPc = (op & 0xff78) === 0x4478;
  const branchesToItself = op === 0xe7fe || (op >> 12 === 13 && (op & 255) === 0xfe);
  const oddBranch = op >> 8 === 0x47 && (op & 7 || op === 0x4778 || op === 0x47f0 || op === 0x47f8);
  return addsPc || storesItsBase || branchesToItself || oddBranch;
}

const { core } = new Chip('RP2040', [], [], process.argv[3]).processor;
const data = ram.subarray(0, 2 * CODE);
const result = (flags, cycles) => `${registers} ${flags.map(Number)} ${cycles}`;
const faults = [];
let compared = 0;

for (let op = 0; op < 0xf800; op += 1 + (random() % (op >> 11 === 8 ? 2 : 40))) {
  const [middle, last] = [(op >> 3) & 7, (op >> 6) & 7];
  const indexed = op >> 12 === 5;
  const usesMemory = (op >= 0x5000 && op < 0x9000) || op >> 12 === 12;
  if (indexed && middle === last) continue;
  halves.set([op, 0xf800 | (random() & 0x7ff)], (RAM + CODE) >> 1);
  const code = link([translate(RAM_BASE + CODE, (pc) => pc !== RAM_BASE + CODE)], CALLEES)[0];
  for (let trial = 0; trial < 6; trial++) {
    for (let i = 0; i < 0x800; i += 4) words[(RAM + i) >> 2] = number();
    for (let i = 0; i < 15; i++) registers[i] = usesMemory || i === 13 ? pointer() : number();
    if (indexed) registers[last] = random() & 0x7c;
    if (disputed(op, [registers[op & 7], registers[middle]])) continue;
    core.PC = RAM_BASE + CODE;
    const [nz, carry, overflow] = [(random() % 3) - 1, random() & 1, random() & 1];
    const [before, dataBefore] = [registers.slice(), data.slice()];

    [words[NZ >> 2], words[C >> 2], words[V >> 2], words[CYCLES >> 2]] = [nz, carry, overflow, 0];
    core.PC = code() & ~1;
    if (!words[CYCLES >> 2]) continue; // It was handed over.
    // biome-ignore lint/correctness/noSelfAssign: the setter clears the two lowest bits.
    core.SP = core.SP;
    const flags = [words[NZ >> 2] < 0, words[NZ >> 2] === 0, words[C >> 2], words[V >> 2]];
    const dataAfter = Buffer.from(data);
    const ours = result(flags, words[CYCLES >> 2]);

    registers.set(before);
    data.set(dataBefore);
    Object.assign(core, { N: nz < 0, Z: nz === 0, C: carry === 1, V: overflow === 1 });
    const pushesLink = op >> 8 === 0xb5; // rp2350js forgets that register's cycle.
    const cycles = core.executeInstruction() + pushesLink;
    const theirs = result([core.N, core.Z, core.C, core.V], cycles);
    compared++;
    if (ours !== theirs || !dataAfter.equals(data)) {
      faults.push({ op, before: `${before}`, ours, theirs });
    }
  }
}
console.log(JSON.stringify({ compared, faults }));
