// A panel on SPI. Each byte takes its time on the bus, and counts as its last bit arrives.

import { GPIOPinState } from 'rp2350js';
import { bytes, locate } from '../memory.mjs';

const SPI_FUNCTION = 1;
const DATA_REGISTER = 8;
const INCREMENTS_READS = 1 << 4;

/** `onBytes` is given their kind, the bytes, and the times of the first and the last. */
export function connectSPI({ clock, mcu }, { sck, mosi, cs, dc }, onBytes) {
  const spi = mcu.spi[(sck >> 3) & 1]; // The two SPI blocks take turns every eight pins.
  const isLow = (pin) => mcu.gpio[pin].value === GPIOPinState.Low;
  const carriesSPI = (pin) => mcu.gpio[pin].functionSelect === SPI_FUNCTION;
  const byteNanos = () => Math.round((spi.dataBits * 1e9) / spi.clockFrequency);
  const arrive = (data, first) => {
    // A panel with no CS pin is always selected.
    if (carriesSPI(sck) && carriesSPI(mosi) && (cs === undefined || isLow(cs))) {
      onBytes(isLow(dc) ? 'command' : 'data', data, first, clock.nanos);
    }
  };

  let byte = 0;
  const arrived = clock.createAlarm(() => {
    arrive([byte], clock.nanos);
    spi.completeTransmit(0);
  });
  spi.onTransmit = (value) => {
    byte = value;
    arrived.schedule(byteNanos());
  };

  // DMA keeps the bus busy without a gap. So its whole transfer is made one step, at its end.
  const isData = (at) => mcu.findPeripheral(at) === spi && (at & 0xfff) === DATA_REGISTER;
  for (const channel of mcu.dma.channels) {
    const scheduleByte = channel.scheduleTransfer.bind(channel);
    channel.scheduleTransfer = () => {
      const { readAddr, writeAddr, transCount, transferFn } = channel;
      const sends = isData(writeAddr) && channel.ctrl & INCREMENTS_READS;
      if (channel.dataSize > 1 || !(sends || isData(readAddr))) return scheduleByte();
      const [start, first] = [locate(readAddr), clock.nanos + byteNanos()];
      channel.transCount = 1;
      channel.transferFn = () => {
        channel.transferFn = transferFn;
        if (sends) arrive(bytes.slice(start, start + transCount), first);
      };
      return channel.transferAlarm.schedule(transCount * byteNanos());
    };
  }
}
