// Shows on the case what the firmware reports: its picture, its buttons and what they do.

import { clearPassingNotices, element } from "../elements.js";
import { Screen } from "./screen.js";

export class View {
  #screen = new Screen(/** @type {HTMLCanvasElement} */ (element("screen")));
  #buttons = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-key]"));
  #legend = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-does]"));

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(element("room"));
    this.#watchPixelRatio();
  }

  /**
   * @param {import("./firmware.js").Changes} changes
   * @param {import("./firmware.js").Firmware} firmware
   */
  show({ picture, light, held, actions, playActions, screen, playing, share }, firmware) {
    const { body } = document;
    if (picture) this.#screen.paint(firmware.picture(), picture);
    if (light !== undefined) {
      this.#screen.dim(light);
      element("asleep").hidden = light > 0;
    }
    for (const button of held || actions ? this.#buttons : []) {
      const key = button.dataset.key ?? "";
      const label = button.querySelector("span");
      if (held) button.classList.toggle("down", held.includes(key));
      if (actions && label) label.textContent = actions[key] || "Up";
    }
    for (const words of playActions ? this.#legend : []) {
      words.textContent = playActions?.[words.dataset.does ?? ""].toLowerCase() ?? "";
    }
    if (screen !== undefined) {
      body.dataset.screen = screen;
      body.toggleAttribute("data-playing", playing);
      this.#screen.canvas.ariaLabel = `The screen: ${share?.text ?? screen}`;
      if (playing) clearPassingNotices();
    }
  }

  #fit() {
    this.#screen.fit(element("room").getBoundingClientRect().width);
  }

  /** The ratio changes when the window is zoomed, or moved to another display. */
  #watchPixelRatio() {
    this.#fit();
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", () => this.#watchPixelRatio(), { once: true });
  }
}
