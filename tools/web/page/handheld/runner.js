// Runs the handheld: switches it on and off, gives it time and input, and stores what it saves.

import { element, notify, showHalt } from "../elements.js";
import { SaveStore } from "../saves/store.js";
import { remember } from "../storage.js";
import { Firmware } from "./firmware.js";
import { Pacer } from "./pacer.js";
import { Speaker } from "./speaker.js";

export class Runner {
  store = new SaveStore();
  speaker = new Speaker();
  /** Whether the player has pressed or opened anything, which a reload would lose. */
  inUse = false;
  /** @type {(changes: import("./firmware.js").Changes, firmware: Firmware) => void} */
  onChanges = () => {};
  /** @type {Pacer | undefined} It has the firmware, while the handheld is on. */
  #pacer;
  #storageWorks = true;
  /** @type {string[]} */
  #labels = [];

  /**
   * @param {import("./micropython.js").MicroPython} python
   * @param {string} model
   */
  constructor(python, model) {
    this.python = python;
    this.model = model;
  }

  /**
   * Switch on afresh, with the saves that the browser has now.
   * @param {() => void} [changeSaves] Called while the handheld is off.
   */
  restart(changeSaves) {
    this.#switchOff();
    if (!this.store.read()) {
      this.#offerRestart();
      return;
    }
    changeSaves?.();
    if (this.store.unreadable) {
      notify("saves", "The saves in this browser cannot be read, so they are not used.", {
        stays: true,
      });
    }
    const firmware = new Firmware(this.python, this.model, this.store.bytes);
    firmware.setLabels(this.#labels);
    this.#pacer = new Pacer(firmware);
    element("halt").hidden = true;
    this.#report();
    const kept = !this.store.unsaved || this.store.write(this.store.bytes);
    this.#checkStored(kept && remember("model", this.model));
  }

  /** @param {string[]} labels What is printed on each button. */
  setLabels(labels) {
    if (String(labels) !== String(this.#labels)) this.#pacer?.firmware.setLabels(labels);
    this.#labels = labels;
  }

  /** After a fault, nothing more is asked of Python. */
  abandon() {
    this.#pacer = undefined;
    this.speaker.silence();
  }

  /** @param {number} moment When a frame of the display began. */
  runTo(moment) {
    this.#pacer?.runTo(moment);
    this.#report();
  }

  /**
   * Act on the controls at an event's own time. It does nothing while the handheld is off.
   * @template T
   * @param {number} moment
   * @param {(controls: import("./firmware.js").Controls) => T} act
   */
  send(moment, act) {
    if (!this.#pacer) return undefined;
    this.inUse = true;
    this.speaker.unlock();
    const { controls } = this.#pacer.firmware;
    return this.#pacer.at(Math.min(moment, performance.now()), () => act(controls));
  }

  /**
   * Act on the firmware now, and pass on what that changes. It does nothing while it is off.
   * @template T
   * @param {(firmware: Firmware) => T} act
   */
  call(act) {
    const pacer = this.#pacer;
    const result = pacer?.at(performance.now(), () => act(pacer.firmware));
    this.#report();
    return result;
  }

  /** Release every key, pause a game, and save it now, as a hidden tab gets no more frames. */
  pause() {
    this.call((firmware) => firmware.controls.pause());
    this.speaker.silence();
  }

  /**
   * @param {Uint8Array} saves
   * @returns {string} Why these bytes cannot be used, or nothing.
   */
  faultOf(saves) {
    if (!this.#pacer) this.restart();
    return this.#pacer?.firmware.faultOf(saves) ?? "was not loaded";
  }

  /** Stop if another tab has saved. */
  yieldToOtherTab() {
    if (!this.#pacer || !this.store.stale) return;
    this.#switchOff();
    this.#offerRestart();
  }

  #offerRestart() {
    const aside = this.store.unsaved ? " What only this tab has will be set aside." : "";
    const text = `Pocketwell has saved in another tab, so this one has stopped.${aside}`;
    showHalt(text, "Play here", () => this.restart());
  }

  #switchOff() {
    this.#pacer?.firmware.switchOff();
    this.abandon();
  }

  /** Pass on whatever the firmware has changed. */
  #report() {
    if (!this.#pacer) return;
    const { firmware } = this.#pacer;
    const changes = firmware.changes();
    if (changes.tones) this.speaker.play(changes.tones, firmware.clock.now);
    if (changes.saves) this.#checkStored(this.store.write(firmware.saves()));
    this.onChanges(changes, firmware);
  }

  /** @param {boolean} stored Whether the browser has taken a write. */
  #checkStored(stored) {
    this.yieldToOtherTab();
    if (!this.#pacer) return;
    if (this.#storageWorks && !stored) {
      const text = "This browser's storage is blocked or full, so saves end with the page.";
      notify("storage", `${text} Download them from ☰.`, { stays: true });
    }
    this.#storageWorks = stored;
  }
}
