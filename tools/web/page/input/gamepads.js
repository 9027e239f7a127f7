// Passes the buttons, the cross and the left stick of each gamepad to the controls.

import { notify, shortened } from "../elements.js";

/** SDL's names for the buttons of the standard layout, in its order. */
const STANDARD = (
  "a b x y leftshoulder rightshoulder lefttrigger righttrigger back start leftstick rightstick " +
  "dpad_up dpad_down dpad_left dpad_right"
).split(" ");

/**
 * Of a gamepad with no standard layout, only what is the same on most is used. Linux reports the
 * cross as the last two axes, and an Xbox pad as 11 buttons, of which Start is the eighth.
 * @param {Gamepad} gamepad
 */
function layoutOf({ mapping, buttons, axes }) {
  if (mapping === "standard") return { names: STANDARD, steering: [0, 1] };
  const names = STANDARD.slice(0, 6);
  names[buttons.length === 11 ? 7 : 9] = "start";
  const cross = [6, 8].includes(axes.length) ? [axes.length - 2, axes.length - 1] : [];
  return { names, steering: [0, 1, ...cross] };
}

export class Gamepads {
  /** @type {Map<string, number>} The last reading of each button and axis. */
  #readings = new Map();
  /** @type {Set<string>} The axes that have been seen in the middle. A trigger rests at an end. */
  #centred = new Set();
  #runner;
  #names;

  /**
   * @param {import("../handheld/runner.js").Runner} runner
   * @param {import("./names.js").KeyNames} names
   */
  constructor(runner, names) {
    this.#runner = runner;
    this.#names = names;
  }

  /** A browser has no events for these, so this is called in every frame. */
  poll() {
    // Another window may be playing with the same gamepad.
    if (!document.hasFocus() || document.querySelector("dialog[open]")) return;
    for (const gamepad of connected()) {
      if (gamepad) this.#read(gamepad);
    }
  }

  /** @param {Gamepad} gamepad */
  #read(gamepad) {
    const { names, steering } = layoutOf(gamepad);
    if (names !== STANDARD && this.#changed(gamepad.id, 1)) {
      const text = `This page does not know the gamepad “${shortened(gamepad.id)}”.`;
      notify("gamepad", `${text} Its cross and buttons are a guess, so try the stick too.`);
    }
    /** @param {(controls: import("../handheld/firmware.js").Controls) => void} act */
    const send = (act) => {
      this.#names.use("gamepad");
      this.#runner.send(gamepad.timestamp, act);
    };
    names.forEach((name, index) => {
      const source = `gamepad ${gamepad.index} ${name}`;
      const pressed = gamepad.buttons[index]?.pressed ?? false;
      if (!this.#changed(source, Number(pressed))) return;
      send((controls) => (pressed ? controls.gamepad_down(source, name) : controls.let_go(source)));
    });
    for (const axis of steering) {
      const source = `gamepad ${gamepad.index} axis ${axis}`;
      const amount = gamepad.axes[axis] ?? 0;
      if (axis < 2 || amount === 0) this.#centred.add(source);
      // A stick at rest trembles, which is no use of the gamepad.
      const reading = Math.abs(amount) < 0.3 ? 0 : Math.round(amount * 20);
      if (this.#centred.has(source) && this.#changed(source, reading)) {
        send((controls) => controls.tilt(source, axis % 2, amount));
      }
    }
  }

  /** @param {string} source @param {number} reading */
  #changed(source, reading) {
    const before = this.#readings.get(source) ?? 0;
    this.#readings.set(source, reading);
    return reading !== before;
  }
}

/** Some browsers have no gamepads over HTTP, and a page may deny them to its frames. */
function connected() {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}
