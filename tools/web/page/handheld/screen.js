// Shows a controller's RAM on the canvas, as large as there is room for, with even pixels.

// Canvas pixels are words whose bytes, from the lowest, are red, green, blue and alpha.
const BLACK = 0xff000000;
const OLED_LIT = 0xfffff4e4;
// The screen takes a whole multiple of its pixels if that is at least this share of its room.
const FULL_ENOUGH = 0.8;

/** The canvas pixel of each RGB565 pixel, whose high byte comes first in RAM. */
const COLOURS = new Uint32Array(0x10000).map((_, swapped) => {
  const word = (swapped >> 8) | ((swapped & 255) << 8);
  const [red, green, blue] = [word >> 11, (word >> 5) & 63, word & 31];
  return (
    BLACK |
    ((red << 3) | (red >> 2)) |
    (((green << 2) | (green >> 4)) << 8) |
    (((blue << 3) | (blue >> 2)) << 16)
  );
});

export class Screen {
  #room = 0;
  /** The colour RAM that `image` shows, two pixels to a word, or nothing if it shows none. */
  #shown = new Int32Array();
  /** The picture at its own size, while the canvas is larger. */
  #source = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.image = new ImageData(canvas.width, canvas.height);
  }

  /**
   * @param {Uint8Array} ram
   * @param {import("./firmware.js").Layout} layout
   */
  paint(ram, { size, line }) {
    if (size !== this.image.width) {
      this.image = new ImageData(size, size);
      this.#shown = new Int32Array();
      this.fit(this.#room);
    }
    const pixels = new Uint32Array(this.image.data.buffer);
    if (line) {
      const pairs = new Int32Array(ram.buffer, ram.byteOffset, (line * size) / 2);
      // At first, every word is made to differ.
      if (this.#shown.length !== pairs.length) this.#shown = pairs.map((pair) => ~pair);
      const [top, bottom] = copyColour(pairs, this.#shown, pixels, size);
      if (top < bottom) this.#draw(top, bottom);
    } else {
      copyOled(ram, pixels, size);
      this.#draw();
    }
  }

  /** @param {number} light From 0 to 1. */
  dim(light) {
    this.canvas.style.opacity = String(light);
  }

  /**
   * Between two multiples, the canvas holds the larger and the browser shrinks it smoothly. That
   * blurs only the edges of the pixels, where repeating some of them would make lines uneven.
   * @param {number} room The most that a side may take, in CSS pixels.
   */
  fit(room) {
    this.#room = room;
    const { canvas } = this;
    const size = this.image.width;
    const most = (room * devicePixelRatio) / size;
    const whole = Math.floor(most + 0.001);
    const sharp = whole >= most * FULL_ENOUGH;
    this.#source.canvas.width = this.#source.canvas.height = size;
    canvas.width = canvas.height = size * (sharp ? 1 : whole + 1);
    canvas.style.imageRendering = sharp ? "pixelated" : "auto";
    const side = sharp ? (size * whole) / devicePixelRatio : Math.floor(room);
    document.documentElement.style.setProperty("--screen", `${side}px`);
    this.#draw();
  }

  /** Show the lines of `image` from `top` up to `bottom`. */
  #draw(top = 0, bottom = this.image.height) {
    const { canvas, context, image } = this;
    const enlarged = canvas.width > image.width;
    const target = enlarged ? this.#source : context;
    target.putImageData(image, 0, 0, 0, top, image.width, bottom - top);
    if (!enlarged) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#source.canvas, 0, 0, canvas.width, canvas.width);
  }
}

/**
 * The firmware has the controller turn the picture, so it is upright as the bus addresses it.
 * Only pairs of pixels that differ from `shown` are converted, and `shown` takes them too.
 * @param {Int32Array} pairs
 * @param {Int32Array} shown
 * @param {Uint32Array} pixels
 * @param {number} size
 * @returns {[number, number]} The first line that changed, and the one after the last.
 */
function copyColour(pairs, shown, pixels, size) {
  const line = pairs.length / size;
  let top = size;
  let bottom = 0;
  for (let y = 0; y < size; y++) {
    for (let x = 0, at = y * line; x < size; x += 2, at++) {
      const pair = pairs[at];
      if (pair === shown[at]) continue;
      shown[at] = pair;
      pixels[y * size + x] = COLOURS[pair & 0xffff];
      pixels[y * size + x + 1] = COLOURS[pair >>> 16];
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  return [top, bottom];
}

/**
 * The reference's glass is on its side, so a column of RAM is a line of the picture.
 * @param {Uint8Array} ram
 * @param {Uint32Array} pixels
 * @param {number} size
 */
function copyOled(ram, pixels, size) {
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const lit = (ram[(x >> 3) * size + size - 1 - y] >> (x & 7)) & 1;
      pixels[y * size + x] = lit ? OLED_LIT : BLACK;
    }
  }
}
