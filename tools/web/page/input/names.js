// Names the buttons as the player sees them: on the case, in the legend and in the screen's prompts.

import { recall, remember } from "../storage.js";

/** What is printed for drop, back, hold and pause, as keys' places or else as a gamepad has it. */
const PLACES = ["Space", "KeyZ", "KeyC", "KeyP"];
const LETTERS = ["A", "B", "Y", "Start"];

export class KeyNames {
  /** What is printed on the letter keys of a US keyboard, at the same places on this one. */
  #letters = Array.from(recall("letters") ?? "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  #runner;

  /** @param {import("../handheld/runner.js").Runner} runner */
  constructor(runner) {
    this.#runner = runner;
    this.use(matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard");
    // Only Chromium tells its layout. Elsewhere it is learnt from the keys that are pressed.
    /** @type {Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */
    const { keyboard } = navigator;
    keyboard?.getLayoutMap().then(
      (layout) => {
        for (const [code, key] of layout) this.learn(code, key);
      },
      () => {},
    );
  }

  /** @param {"keyboard" | "touch" | "gamepad"} input What the player has just used. */
  use(input) {
    if (input === document.body.dataset.input) return;
    document.body.dataset.input = input;
    this.#show();
  }

  /**
   * Note what a key types. Keyboards for other scripts have Latin letters too, as in the US.
   * @param {string} code
   * @param {string} key
   */
  learn(code, key) {
    const letter = key.toUpperCase();
    if (!/^Key[A-Z]$/.test(code) || !/^[!-~À-Ý]$/.test(letter)) return;
    const letters = this.#letters;
    const place = code.charCodeAt(3) - 65;
    if (letters[place] === letter) return;
    // AZERTY and QWERTZ swap letters in pairs, so one key also tells its partner.
    const partner = letters.indexOf(letter);
    if (partner >= 0) letters[partner] = letters[place];
    letters[place] = letter;
    remember("letters", letters.join(""));
    this.#show();
  }

  /** @param {string} code */
  #name(code) {
    return code.startsWith("Key") ? this.#letters[code.charCodeAt(3) - 65] : code;
  }

  #show() {
    const keyboard = document.body.dataset.input === "keyboard";
    for (const cap of /** @type {NodeListOf<HTMLElement>} */ (
      document.querySelectorAll("[data-code]")
    )) {
      const { code = "", letter } = cap.dataset;
      cap.textContent = keyboard || letter === undefined ? this.#name(code) : letter;
    }
    const names = keyboard ? PLACES.map((code) => this.#name(code)) : LETTERS;
    // The screen's font has no accents.
    const plain = names.map((name) => name.normalize("NFD").replace(/[^!-~]/g, "") || "?");
    this.#runner.setLabels(["<", ">", "^", "v", ...plain]);
  }
}
