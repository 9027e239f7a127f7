// What both chips' peripherals need beyond rp2350js: their clocks, a stop at a reset, and speed.

const CRYSTAL_HERTZ = 12e6;
const USB_HERTZ = 48e6;
const [FEEDBACK_DIVIDER, POST_DIVIDERS] = [0x08, 0x0c];
const PERIPHERAL_CLOCK = 0x48;
const FROM_USB_PLL = 2;
const RESET_REQUEST = 0xd0c;
const INPUT_ENABLE = 0x40;

/** Call `action` after each write to a peripheral. */
export function afterWrite(peripheral, action) {
  const write = peripheral.writeUint32.bind(peripheral);
  peripheral.writeUint32 = (offset, value) => {
    write(offset, value);
    action(offset, value);
  };
}

/** `blocks` has the keys of some peripherals, and `fail` is told why the chip has to stop. */
export function completePeripherals(mcu, blocks, fail) {
  mcu.logger = { debug() {}, info() {}, warn() {}, error() {} };
  mcu.onBreak = () => fail('the processor met a breakpoint');
  const reset = () => fail('the board reset itself');
  mcu.peripherals[blocks.watchdog].onWatchdogTrigger = reset;
  const writeSystem = mcu.ppb.writeUint32ViaCore.bind(mcu.ppb);
  mcu.ppb.writeUint32ViaCore = (offset, ...rest) =>
    (offset & 0xfff) === RESET_REQUEST ? reset() : writeSystem(offset, ...rest);
  followClocks(mcu, mcu.peripherals[blocks.pll], mcu.peripherals[blocks.clocks]);

  // These two are quicker than those of rp2350js.
  const peripherals = new Map(Object.entries(mcu.peripherals).map(([key, it]) => [key >> 2, it]));
  mcu.findPeripheral = (address) => peripherals.get(address >>> 14);
  const pins = mcu.gpio.slice(0, 30);
  mcu.gpioValues = (first) => {
    let levels = 0;
    for (let i = first; i < pins.length; i++) {
      if (pins[i].rawInputValue && pins[i].padValue & INPUT_ENABLE) levels |= 1 << i;
    }
    return levels;
  };
}

/** Keep `clkSys` and `clkPeri` at what the program has set. */
function followClocks(mcu, pll, clocks) {
  let [feedback, control] = [0, 0];
  const update = () => {
    mcu.clkPeri = ((control >> 5) & 7) === FROM_USB_PLL ? USB_HERTZ : mcu.clkSys;
  };
  afterWrite(pll, (offset, value) => {
    if (offset === FEEDBACK_DIVIDER) feedback = value;
    if (offset !== POST_DIVIDERS) return;
    mcu.clkSys = (CRYSTAL_HERTZ * feedback) / ((value >> 16) & 7) / ((value >> 12) & 7);
    update();
  });
  afterWrite(clocks, (offset, value) => {
    if (offset === PERIPHERAL_CLOCK) control = value;
    update();
  });
  const read = clocks.readUint32.bind(clocks);
  clocks.readUint32 = (offset) => (offset === PERIPHERAL_CLOCK ? control : read(offset));
}
