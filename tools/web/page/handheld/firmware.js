// Loads MicroPython and the drive, and runs the firmware. board/page.py is the other side of this.

import { loadMicroPython } from "./micropython.js";

/**
 * @typedef {{ size: number, line: number }} Layout
 *   `line` is the length in pixels of a line of colour RAM, and 0 for the OLED.
 * @typedef {{ text: string, fragment: string }} Share
 * @typedef {[number, number, number]} Tone
 *   The handheld's time, the hertz or 0 for silence, and the loudness from 0 to 1.
 * @typedef {object} Changes
 * @property {Layout} [picture]
 * @property {number} [light] How bright the glass is, from 0 to 1.
 * @property {boolean} [saves]
 * @property {Tone[]} [tones]
 * @property {string[]} [held]
 * @property {string} [screen]
 * @property {boolean} [playing] Whether the keys steer a piece on that screen.
 * @property {Record<string, string>} [actions] What each button does there.
 * @property {Record<string, string>} [playActions] What each does in play.
 * @property {Share} [share]
 * @typedef {{ randomHex(count: number): string, today(): number[] }} Host
 * @typedef {object} Controls The class of that name in tools/models/controls.py.
 * @property {(source: string, name: string) => boolean} key_down
 * @property {(source: string, name: string) => void} gamepad_down
 * @property {(source: string, axis: number, amount: number) => void} tilt
 * @property {(source: string) => void} let_go
 * @property {(pointer: string, button: string) => void} pointer_down
 * @property {(pointer: string) => void} pointer_up
 * @property {() => boolean} touch
 * @property {() => void} pause
 */

// A major number that none of Emscripten's own devices has.
const PICTURE_DEVICE = 100;

/** @type {Host} */
const BROWSER = {
  randomHex: (count) => toHex(crypto.getRandomValues(new Uint8Array(count))),
  today() {
    const now = new Date();
    return [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  },
};

/** @param {Uint8Array} bytes */
function toHex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A page can load only one, as MicroPython keeps its state in globals. */
export async function loadPython() {
  const url = new URL("micropython.wasm", import.meta.url).href;
  const [python, drive] = await Promise.all([
    loadMicroPython({ heapsize: 2 << 20, pystack: 16 << 10, url }),
    fetchDrive(),
  ]);
  let at = drive.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(drive.subarray(0, at)))) {
    python.FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
    python.FS.writeFile(`/${path}`, drive.subarray(at, at + size));
    at += size;
  }
  addPictureDevice(python.FS);
  return python;
}

/** What Python last wrote to picture.bin. It is a view of Python's own memory, and no copy. */
let picture = new Uint8Array();

/** @param {import("./micropython.js").MicroPython["FS"]} files */
function addPictureDevice(files) {
  const device = files.makedev(PICTURE_DEVICE, 0);
  files.registerDevice(device, {
    write(_stream, memory, offset, length) {
      picture = new Uint8Array(memory.buffer, offset, length);
      return length;
    },
  });
  files.mkdev("/browser/picture.bin", device);
}

async function fetchDrive() {
  const response = await fetch(new URL("../drive.bin", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`drive.bin gave status ${response.status}`);
  const unpacked = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/** A handheld that is on. Its time passes only in `wait`, `skip`, `jump` and its controls. */
export class Firmware {
  /**
   * @param {import("./micropython.js").MicroPython} python
   * @param {string} model
   * @param {Uint8Array} saves
   * @param {Host} host
   */
  constructor(python, model, saves, host = BROWSER) {
    this.files = python.FS;
    this.files.writeFile("/browser/saves.bin", saves);
    this.page = python.pyimport("code").Page(model, host);
    // Each look-up of a Python member makes a proxy, so those of every frame are made once.
    const handheld = this.page.handheld;
    /** @type {{ now: number }} */
    this.clock = handheld.clock;
    /** @type {(ms: number) => void} */
    this.wait = handheld.wait;
    /** @type {(ms: number) => void} */
    this.skip = handheld.skip;
    /** @type {(ms: number) => void} */
    this.jump = handheld.jump;
    /** @type {Controls} */
    this.controls = this.page.controls;
    this.changesAsJson = this.page.changes;
  }

  /** @returns {Changes} */
  changes() {
    return JSON.parse(this.changesAsJson());
  }

  /** The controller's RAM, as of the last `changes`. Read it before Python runs again. */
  picture() {
    return picture;
  }

  /** The save memory, as of the last `changes`. */
  saves() {
    return this.files.readFile("/browser/saves.bin");
  }

  /**
   * @param {Uint8Array} saves
   * @returns {string} Why these bytes cannot be used, or nothing.
   */
  faultOf(saves) {
    this.files.writeFile("/browser/upload.bin", saves);
    return this.page.upload_fault();
  }

  /**
   * @param {string} text A link, its words alone, or a line from a handheld.
   * @returns {string} What is wrong with the link, or nothing.
   */
  followLink(text) {
    return this.page.follow_link(text.toWellFormed());
  }

  /** @param {string[]} labels What is printed on each button, for the screen's prompts. */
  setLabels(labels) {
    this.page.set_labels(labels.join(" "));
  }

  switchOff() {
    this.page.close();
  }
}
