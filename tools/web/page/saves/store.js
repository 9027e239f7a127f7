// Keeps the save memory in the browser, for all tabs. Saves that give way to others are set aside.

import { namesStarting, recall, remember } from "../storage.js";

export const SAVES_SIZE = 4096;
// Each set of earlier saves has its own name, which ends in its time, and is never overwritten.
const EARLIER = "earlier-saves";
const NO_ROOM =
  "This browser cannot keep a copy of this tab's saves, as its storage is blocked or full. " +
  "If you go on, their runs, records and settings are deleted. " +
  "To keep them, cancel and download them first.";

/** @param {Uint8Array} bytes */
function encode(bytes) {
  return btoa(String.fromCharCode.apply(null, /** @type {never} */ (bytes)));
}

/** @param {string | null} text */
function decode(text) {
  try {
    const letters = atob(text ?? "");
    if (letters.length !== SAVES_SIZE) return null;
    return new Uint8Array(SAVES_SIZE).map((_, at) => letters.charCodeAt(at));
  } catch {
    return null;
  }
}

/** One tab's saves. It writes only over the text that it last read or wrote. */
export class SaveStore {
  bytes = new Uint8Array(SAVES_SIZE).fill(0xff);
  /** @type {string | null} */
  #stored = null;

  /** Whether another tab has saved since this one read. */
  get stale() {
    return recall("saves") !== this.#stored;
  }

  /** Whether `bytes` hold something that the browser has not taken. */
  get unsaved() {
    return !this.#blank && encode(this.bytes) !== this.#stored;
  }

  /** Whether what `read` found was no save memory. */
  get unreadable() {
    return this.#stored !== null && !decode(this.#stored);
  }

  /** What `read` would give, unless this tab has something unsaved. */
  get latest() {
    return (!this.unsaved && decode(recall("saves"))) || this.bytes;
  }

  /** The saves that have been set aside, the newest first. The oldest may have no time. */
  get earlier() {
    return namesStarting(EARLIER)
      .flatMap((name) => {
        const bytes = decode(recall(name));
        return bytes ? [{ name, time: Number(name.slice(EARLIER.length)), bytes }] : [];
      })
      .sort((one, other) => other.time - one.time);
  }

  /** @returns {boolean} False if the player would rather keep what this tab has not saved. */
  read() {
    if (!this.stale) return true;
    const text = recall("saves");
    const bytes = decode(text);
    if (bytes && this.unsaved && !this.#setAside()) return false;
    if (!bytes && text !== null) remember("unreadable-saves", text);
    this.bytes = bytes ?? this.bytes;
    this.#stored = text;
    return true;
  }

  /**
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @returns {boolean} Whether the browser has them. If not, they last as long as the page.
   */
  write(bytes) {
    this.bytes = bytes;
    const text = encode(bytes);
    if (this.stale || !remember("saves", text)) return false;
    this.#stored = text;
    return true;
  }

  /**
   * Set the present saves aside, and use others. Call `read` first.
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @param {string} [name] Their name, if they are earlier saves, which they then cease to be.
   * @returns {boolean} False if the player would rather keep the present ones.
   */
  replace(bytes, name) {
    if (encode(bytes) !== encode(this.bytes) && !this.#setAside()) return false;
    if (this.write(bytes) && name) this.delete(name);
    return true;
  }

  /** @param {string} name Of earlier saves. */
  delete(name) {
    remember(name, null);
  }

  get #blank() {
    return this.bytes.every((byte) => byte === 0xff);
  }

  /** @returns {boolean} Whether `bytes` may go, as they are kept or the player gives them up. */
  #setAside() {
    const text = encode(this.bytes);
    if (this.#blank || namesStarting(EARLIER).some((name) => recall(name) === text)) return true;
    const time = Math.max(Date.now(), (this.earlier[0]?.time ?? 0) + 1);
    return remember(`${EARLIER} ${time}`, text) || confirm(NO_ROOM);
  }
}
