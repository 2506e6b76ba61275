// A picture is stamped together from ready-made parts, straight into the rows of a PNG: a canvas for each reply is slow.
import type { SKRSContext2D } from '@napi-rs/canvas';
import { paint, type Sprite } from './canvas.ts';
import { FELT } from './colors.ts';
import type { Palette } from './palette.ts';
import { encodePng } from './png.ts';

export class Bitmap {
  readonly #width: number;
  readonly #height: number;
  readonly #palette: Palette | undefined;
  readonly #pixelBytes: number;
  readonly #rowBytes: number;
  readonly #rows: Buffer;

  /** It starts as felt. With a palette, whose first colour is felt, it takes sprites from `inPalette`. */
  constructor(width: number, height: number, palette?: Palette) {
    const felt = palette ? Buffer.of(0) : Buffer.from(FELT.slice(1), 'hex');
    // Each row starts with its filter's number, and 0 is none.
    const row = Buffer.alloc(1 + width * felt.length).fill(felt, 1);
    this.#width = width;
    this.#height = height;
    this.#palette = palette;
    this.#pixelBytes = felt.length;
    this.#rowBytes = row.length;
    this.#rows = Buffer.alloc(row.length * height, row);
  }

  /** A copy, with more felt below it. */
  extended(extraHeight: number): Bitmap {
    const copy = new Bitmap(this.#width, this.#height + extraHeight, this.#palette);
    copy.#rows.set(this.#rows);
    return copy;
  }

  stamp(sprite: Sprite, x: number, y: number): void {
    let at = y * this.#rowBytes + 1 + x * this.#pixelBytes;
    for (const pixels of sprite) {
      this.#rows.set(pixels, at);
      at += this.#rowBytes;
    }
  }

  toPng(): Promise<Buffer> {
    return encodePng(this.#width, this.#height, this.#rows, this.#palette);
  }
}

/** For a picture that has no parts to use again, such as a chart. */
export function paintPng(width: number, height: number, draw: (pen: SKRSContext2D) => void): Promise<Buffer> {
  const bitmap = new Bitmap(width, height);
  bitmap.stamp(paint(width, height, FELT, draw), 0, 0);
  return bitmap.toPng();
}
