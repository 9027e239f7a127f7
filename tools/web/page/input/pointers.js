// Passes fingers and the mouse on the case's buttons to the controls.

import { element } from "../elements.js";

// In the middle of the cross, this share of its width presses nothing.
const HUB = 0.12;

/**
 * @param {import("../handheld/runner.js").Runner} runner
 * @param {import("./names.js").KeyNames} names
 */
export function listenToPointers(runner, names) {
  /** @type {Map<number, { button: string, onCross: boolean }>} */
  const pointers = new Map();
  const handheld = element("handheld");
  const cross = element("cross");

  window.addEventListener("pointerdown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (target.closest("dialog")) return;
    if (event.pointerType === "touch") names.use("touch");
    // A touch that is kept from scrolling gives no focus, which a frame needs for keys and pads.
    if (!document.hasFocus()) window.focus();
    const onCross = cross.contains(target);
    const key = target.closest("[data-key]")?.getAttribute("data-key");
    const button = onCross ? armAt(cross, event) : (key ?? "");
    if (event.button !== 0 || !button) runner.send(event.timeStamp, (controls) => controls.touch());
    if (event.button !== 0 || !(onCross || key)) return;
    pointers.set(event.pointerId, { button, onCross });
    runner.send(event.timeStamp, (controls) => controls.pointer_down(nameOf(event), button));
  });

  // A thumb that began on the cross keeps steering, however far it strays.
  window.addEventListener("pointermove", (event) => {
    const pointer = pointers.get(event.pointerId);
    if (!pointer?.onCross) return;
    const button = armAt(cross, event);
    if (button === pointer.button) return;
    pointer.button = button;
    runner.send(event.timeStamp, (controls) => controls.pointer_down(nameOf(event), button));
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    window.addEventListener(type, (event) => {
      if (pointers.delete(event.pointerId)) {
        runner.send(event.timeStamp, (controls) => controls.pointer_up(nameOf(event)));
      }
    });
  }

  handheld.addEventListener("contextmenu", (event) => event.preventDefault());
  // Safari zooms on a double tap and magnifies on a long press, whatever `touch-action` says.
  handheld.addEventListener(
    "touchstart",
    (event) => {
      if (!(/** @type {Element} */ (event.target).closest("button"))) event.preventDefault();
    },
    { passive: false },
  );
}

/** @param {PointerEvent} event */
function nameOf(event) {
  return `pointer ${event.pointerId}`;
}

/**
 * @param {HTMLElement} cross
 * @param {PointerEvent} event
 */
function armAt(cross, event) {
  const box = cross.getBoundingClientRect();
  const x = (event.clientX - box.left) / box.width - 0.5;
  const y = (event.clientY - box.top) / box.height - 0.5;
  if (Math.hypot(x, y) < HUB / 2) return "";
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}
