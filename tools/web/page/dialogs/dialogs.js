// Opens and closes the page's two dialogs.

import { element, onClick } from "../elements.js";
import { showRisk } from "../saves/lasting.js";
import { showDevices } from "./devices.js";
import { listenToSaveButtons } from "./saves.js";

/** @param {import("../handheld/runner.js").Runner} runner */
export function listenToDialogs(runner) {
  const dialogs = document.querySelectorAll("dialog");

  /** @param {string} id */
  function open(id) {
    runner.inUse = true;
    runner.pause();
    for (const dialog of dialogs) dialog.close();
    /** @type {HTMLDialogElement} */ (element(id)).showModal();
    if (id === "sheet") showRisk();
    else showDevices();
  }

  function openByLink() {
    if (location.hash !== "#handheld") return;
    history.replaceState(null, "", location.pathname);
    open("devices");
  }

  for (const button of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("[data-opens]")
  )) {
    onClick(button, () => open(button.dataset.opens ?? ""));
  }
  for (const dialog of dialogs) {
    dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
    });
  }
  listenToSaveButtons(runner);
  addEventListener("hashchange", openByLink);
  openByLink();
}
