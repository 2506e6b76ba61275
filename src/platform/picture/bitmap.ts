// A picture is stamped together from ready-made parts, straight into the rows of a PNG: a canvas for each reply is slow.
import type { Sprite } from './canvas.ts';
import { encodePng } from './png.ts';

const PIXEL_BYTES = 3;

export class Bitmap {
  readonly #width: number;
  readonly #height: number;
  readonly #rowBytes: number;
  readonly #rows: Buffer;

  /** `color` is #rrggbb. */
  constructor(width: number, height: number, color: string) {
    // Each row starts with its filter's number, and 0 is none.
    const row = Buffer.alloc(1 + width * PIXEL_BYTES).fill(color.slice(1), 1, undefined, 'hex');
    this.#width = width;
    this.#height = height;
    this.#rowBytes = row.length;
    this.#rows = Buffer.alloc(row.length * height, row);
  }

  stamp(sprite: Sprite, x: number, y: number): void {
    for (const [line, pixels] of sprite.entries())
      this.#rows.set(pixels, (y + line) * this.#rowBytes + 1 + x * PIXEL_BYTES);
  }

  toPng(): Promise<Buffer> {
    return encodePng(this.#width, this.#height, this.#rows);
  }
}
