// A panel on I2C, with its own pull-ups. It acknowledges its address and every byte.

import { afterWrite } from '../chips/peripherals.mjs';

const [RAW_INTERRUPTS, SPIKE_LENGTH] = [0x34, 0xa0];
const TX_EMPTY = 1 << 4;
const BITS_A_BYTE = 9; // With the acknowledgement.
// The cycles that the controller adds to its two counts in each bit (RP2040 datasheet, 4.3.14).
const EXTRA_CYCLES = 8;

/** `onWrite` is given the bytes of each write, and the time at which each arrived. */
export function connectI2C(chip, pins, { sda, scl }, address, onWrite) {
  pins.addPullUp(sda);
  pins.addPullUp(scl);
  answerProbes(pins, sda, scl, address);

  const { clock, mcu } = chip;
  const i2c = mcu.i2c[(sda >> 1) & 1]; // The two I2C blocks take turns every two pins.
  let [data, times] = [[], []];
  let next = null;
  let spikeLength = 0;
  afterWrite(i2c, (offset, value) => offset === SPIKE_LENGTH && (spikeLength = value));
  const finished = clock.createAlarm(() => next());
  const after = (bits, action) => {
    const cycles = i2c.sclHighPeriod + i2c.sclLowPeriod + spikeLength + EXTRA_CYCLES;
    next = action;
    finished.schedule(Math.round((bits * cycles * 1e9) / mcu.clkSys));
  };
  let shifting = false;

  i2c.onStart = () => after(1, () => i2c.completeStart());
  i2c.onConnect = (target) => after(BITS_A_BYTE, () => i2c.completeConnect(target === address));
  i2c.onWriteByte = (byte) => {
    shifting = true;
    after(BITS_A_BYTE, () => {
      shifting = false;
      data.push(byte);
      times.push(clock.nanos);
      i2c.completeWrite(true);
    });
  };
  i2c.onStop = () => {
    if (data.length) onWrite(data, times);
    [data, times] = [[], []];
    after(1, () => i2c.completeStop());
  };

  // The SDK has TX_EMPTY wait until a byte has left the wire, which rp2350js does not model.
  const read = i2c.readUint32.bind(i2c);
  i2c.readUint32 = (offset) => {
    if (offset !== RAW_INTERRUPTS) return read(offset);
    return (read(offset) & ~TX_EMPTY) | (i2c.txFIFO.empty && !shifting ? TX_EMPTY : 0);
  };
}

/** The I2C block cannot send an address alone, so CircuitPython probes by toggling the pins. */
function answerProbes(pins, sda, scl, address) {
  let bits = null; // Those since the start condition.
  pins.watch(sda, (high) => {
    if (pins.isHigh(scl)) bits = high ? null : [];
  });
  pins.watch(scl, (high) => {
    if (high) {
      bits?.push(Number(pins.isHigh(sda)));
    } else {
      const called = bits?.length === 8 && parseInt(bits.join(''), 2) >> 1 === address;
      pins.drive(sda, called ? false : null);
    }
  });
}
