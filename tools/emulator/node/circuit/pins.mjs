// The level at every pin: from the chip's own drive and pulls, the keys, and the other parts.

import { GPIOPinState } from 'rp2350js';

const { Low, High, InputPullUp } = GPIOPinState;
const FIRST_ANALOG_PIN = 26;
const ADC_MAX = 4095;
const PWM_FUNCTION = 4;

export class Pins {
  #chip;
  #keys;
  #driven = new Map(); // The level that a part outside the chip holds a pin at.
  #pulledUp = new Set();
  #watchers = new Map();
  #moves = []; // When contacts move, or lately did.

  /** Each key has a diode. Its ends are the cathode's pin, or null for ground, and the anode's. */
  constructor(chip, keys) {
    const { gpio, pwm } = chip.mcu;
    this.#chip = chip;
    this.#keys = keys.map(([cathode, anode]) => ({
      cathode: cathode === null ? null : gpio[cathode],
      anode: gpio[anode],
      closed: false,
    }));
    for (const pin of gpio) pin.addListener(() => this.#changed(pin));
    // Only the duty of a PWM output matters, and its edges would slow the emulator down.
    for (const { alarmA, alarmB, alarmBottom } of pwm.channels) {
      alarmA.enable = alarmB.enable = alarmBottom.enable = false;
    }
  }

  /** Close or open a key's contact at a time to come. A key that is not wired does nothing. */
  scheduleContact(number, closed, nanos) {
    const { clock } = this.#chip;
    const key = this.#keys[number];
    if (!key) return;
    const change = () => {
      key.closed = closed;
      if (key.cathode) this.#update(key.cathode);
      this.#update(key.anode);
    };
    this.#moves.push(Math.max(nanos, clock.nanos));
    if (nanos <= clock.nanos) change();
    else clock.createAlarm(change).schedule(nanos - clock.nanos);
  }

  /** When a contact first moves after a time. The times that are asked about must not go back. */
  nextMove(after) {
    this.#moves = this.#moves.filter((nanos) => nanos > after);
    return Math.min(...this.#moves);
  }

  /** Hold a pin high or low from outside, or with null let it go. */
  drive(number, level) {
    const pin = this.#chip.mcu.gpio[number];
    this.#driven.set(pin, level);
    this.#update(pin);
  }

  addPullUp(number) {
    const pin = this.#chip.mcu.gpio[number];
    this.#pulledUp.add(pin);
    this.#update(pin);
  }

  /** Put a share of the supply's voltage on an analog pin. */
  setAnalog(number, share) {
    const reading = Math.min(ADC_MAX, Math.round(share * (ADC_MAX + 1)));
    this.#chip.mcu.adc.channelValues[number - FIRST_ANALOG_PIN] = reading;
  }

  isHigh(number) {
    return this.#chip.mcu.gpio[number].rawInputValue;
  }

  /** The share of the time for which the chip drives a pin high. */
  duty(number) {
    const { gpio, pwm } = this.#chip.mcu;
    if (gpio[number].functionSelect !== PWM_FUNCTION) return gpio[number].value === High ? 1 : 0;
    const { cc, top, csr } = pwm.channels[(number >> 1) & 7];
    return csr & 1 ? Math.min(1, (number & 1 ? cc >>> 16 : cc & 0xffff) / (top + 1)) : 0;
  }

  /** Call `action` with the new level whenever a pin's changes. */
  watch(number, action) {
    this.#watchers.set(this.#chip.mcu.gpio[number], action);
  }

  #changed(pin) {
    this.#update(pin);
    for (const { cathode, anode, closed } of this.#keys) {
      if (closed && cathode === pin) this.#update(anode);
      if (closed && cathode && anode === pin) this.#update(cathode);
    }
  }

  #update(pin) {
    const level = this.#level(pin);
    if (level === pin.rawInputValue) return;
    pin.setInputValue(level);
    this.#watchers.get(pin)?.(level);
  }

  #level(pin) {
    const state = pin.value;
    if (state === Low || state === High) return state === High;
    for (const { cathode, anode, closed } of this.#keys) {
      if (closed && anode === pin && (!cathode || cathode.value === Low)) return false;
      if (closed && cathode === pin && anode.value === High) return true;
    }
    return this.#driven.get(pin) ?? (state === InputPullUp || this.#pulledUp.has(pin));
  }
}
