// Loads the handheld, and joins the page's parts to it.

import { listenToDialogs } from "./dialogs/dialogs.js";
import { element, onClick, showHalt } from "./elements.js";
import { loadPython } from "./handheld/firmware.js";
import { Runner } from "./handheld/runner.js";
import { View } from "./handheld/view.js";
import { Gamepads } from "./input/gamepads.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { KeyNames } from "./input/names.js";
import { listenToPointers } from "./input/pointers.js";
import { Links } from "./links.js";
import { keepOffline, replacement } from "./offline.js";
import { askForLastingStorage } from "./saves/lasting.js";
import { recall, remember } from "./storage.js";

const model = recall("model") === "oled" ? "oled" : "colour";
document.body.dataset.model = model;
// A newer site may arrive while Python loads.
const replaced = replacement();
const view = new View();
const runner = new Runner(await loadPython(), model);
const names = new KeyNames(runner);
const gamepads = new Gamepads(runner, names);
const links = new Links(runner);
let askedForStorage = false;

runner.onChanges = (changes, firmware) => {
  view.show(changes, firmware);
  if (changes.screen === undefined) return;
  links.onScreen(changes.screen, changes.share);
  if (!askedForStorage && ["pause", "result"].includes(changes.screen)) {
    askedForStorage = true;
    askForLastingStorage();
  }
};

/** @param {number} moment When the frame began. A key that is yet to arrive is later than that. */
function frame(moment) {
  requestAnimationFrame(frame);
  gamepads.poll();
  runner.runTo(moment);
}

function listenToSwitches() {
  const { speaker } = runner;

  function show() {
    document.body.dataset.model = runner.model;
    element("model").ariaChecked = String(runner.model === "oled");
    element("mute").ariaPressed = String(speaker.muted);
  }

  onClick(element("model"), () => {
    runner.pause();
    runner.model = runner.model === "oled" ? "colour" : "oled";
    show();
    runner.restart();
  });
  onClick(element("mute"), () => {
    speaker.muted = !speaker.muted;
    speaker.silence();
    remember("muted", String(speaker.muted));
    show();
  });
  speaker.muted = recall("muted") === "true";
  show();
}

function listenToBrowser() {
  const pause = () => runner.pause();
  for (const type of ["blur", "pagehide", "gamepaddisconnected"]) addEventListener(type, pause);
  document.addEventListener("visibilitychange", pause);
  matchMedia("(orientation: landscape)").addEventListener("change", pause);
  for (const type of ["storage", "pageshow"]) {
    addEventListener(type, () => runner.yieldToOtherTab());
  }
  addEventListener("beforeunload", (event) => runner.store.unsaved && event.preventDefault());
  addEventListener("error", ({ error }) => {
    if (!error) return;
    runner.abandon();
    showHalt("Pocketwell has stopped, through a fault of its own.", "Reload", () =>
      location.reload(),
    );
  });
}

listenToSwitches();
listenToDialogs(runner);
listenToKeyboard(runner, names);
listenToPointers(runner, names);
listenToBrowser();
// Outside this module's loading, a fault of the firmware is not taken for one of the connection.
queueMicrotask(() => runner.restart());
requestAnimationFrame(frame);
keepOffline().catch(console.warn);
replaced.then(() => runner.inUse || location.reload());
