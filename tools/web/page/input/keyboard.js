// Passes keys to the controls. A key goes by its place, under the name that it has in the US.

import { element } from "../elements.js";

/** @type {Record<string, string>} The desktop window's names, where they differ from the code. */
const NAMES = { ShiftLeft: "left shift", ShiftRight: "right shift", NumpadEnter: "enter" };

/**
 * @param {import("../handheld/runner.js").Runner} runner
 * @param {import("./names.js").KeyNames} names
 */
export function listenToKeyboard(runner, names) {
  /** @type {Set<string>} The keys that are down, and that the controls have taken. */
  const taken = new Set();

  /** @param {string} code @param {number} moment */
  function release(code, moment) {
    if (taken.delete(code)) runner.send(moment, (controls) => controls.let_go(code));
  }

  window.addEventListener("keydown", (event) => {
    const { code, key, timeStamp } = event;
    // macOS reports no release of a key while Command is down.
    if (event.metaKey) for (const code of taken) release(code, timeStamp);
    if (isForTheBrowser(event) || document.querySelector("dialog[open]")) return;
    const playing = "playing" in document.body.dataset && element("halt").hidden;
    const onButton = event.target instanceof HTMLButtonElement;
    if (onButton && !playing && [" ", "Enter", "Shift"].includes(key)) return;
    if (!event.repeat) {
      release(code, timeStamp);
      if (!event.shiftKey) names.learn(code, key);
      names.use("keyboard");
      if (runner.send(timeStamp, (controls) => controls.key_down(code, nameOf(event)))) {
        taken.add(code);
        element("glass").focus();
      }
    }
    // In play, not even Tab leaves the game. Escape pauses, and then it does.
    if (playing || taken.has(code)) event.preventDefault();
  });
  window.addEventListener("keyup", (event) => release(event.code, event.timeStamp));
}

/** @param {KeyboardEvent} event */
function isForTheBrowser({ ctrlKey, altKey, metaKey, key }) {
  return ctrlKey || altKey || metaKey || /^F\d/.test(key);
}

/** @param {KeyboardEvent} event */
function nameOf({ code, key }) {
  // The number pad has arrows too.
  const place = key.startsWith("Arrow") ? key : code;
  return NAMES[place] ?? place.replace(/^(Key|Arrow)/, "").toLowerCase();
}
