// Follows the page's link or a pasted challenge, and copies what a screen offers to share.

import { element, notify, onClick, shortened } from "./elements.js";

// This is far past the firmware's own limit, which then names the fault.
const MOST_LETTERS = 20_000;

export class Links {
  #runner;
  #waits = true;

  /** @param {import("./handheld/runner.js").Runner} runner */
  constructor(runner) {
    this.#runner = runner;
    addEventListener("hashchange", () => this.#followAddress());
    document.addEventListener("paste", ({ clipboardData }) => {
      if (document.querySelector("dialog[open]") || "playing" in document.body.dataset) return;
      this.#follow(clipboardData?.getData("text") ?? "");
    });
    const field = /** @type {HTMLInputElement} */ (element("challenge"));
    field.form?.addEventListener("submit", () => {
      this.#follow(field.value);
      field.value = "";
    });
  }

  /**
   * @param {string} screen The name of the screen that has come to the front.
   * @param {import("./handheld/firmware.js").Share} [share] What it offers.
   */
  onScreen(screen, share) {
    // What was offered last can be copied until the next game or the home menu.
    if (share) onClick(element("copy"), () => copy(share));
    if (share || ["play", "home"].includes(screen)) element("copy").hidden = !share;
    // A notice about the saves comes before the home menu, and so before a link.
    if (this.#waits && screen === "home") this.#followAddress();
  }

  /** A link has its words after `#` or `?`. They then leave the address, so that it opens once. */
  #followAddress() {
    const words = [location.hash, location.search].find((part) =>
      /\b(game|date)(=|%3D)/i.test(part),
    );
    this.#waits = false;
    if (!words) return;
    if (this.#follow(words.slice(1))) history.replaceState(null, "", location.pathname);
    else this.#waits = true;
  }

  /**
   * @param {string} text
   * @returns {boolean} False if the handheld is off.
   */
  #follow(text) {
    this.#runner.inUse = true;
    const fault = this.#runner.call((firmware) => firmware.followLink(text.slice(0, MOST_LETTERS)));
    if (fault) notify("link", `“${shortened(text)}” leads nowhere: ${fault}.`, { stays: true });
    else element("notice-link")?.remove();
    return fault !== undefined;
  }
}

/** @param {import("./handheld/firmware.js").Share} share */
async function copy({ text, fragment }) {
  const line = `${text} ${location.origin}${location.pathname}#${fragment}`;
  try {
    await navigator.clipboard.writeText(line);
    notify("share", `Copied, with its link: ${text}`);
  } catch {
    notify("share", `Copy this by hand: ${line}`, { stays: true });
  }
}
