// A picture is stamped together from ready-made parts, straight into the rows of a PNG. A canvas for each reply,
// and the canvas library's encoder, which tries every filter on every row, would cost more than the rest of the reply.
import { promisify } from 'node:util';
import { constants, crc32, deflate } from 'node:zlib';
import type { Sprite } from './canvas.ts';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const EIGHT_BIT_RGB = [8, 2, 0, 0, 0];
const PIXEL_BYTES = 3;
const deflateOffThread = promisify(deflate);

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer[] {
  return [uint32(data.length), Buffer.from(type), data, uint32(crc32(data, crc32(type)))];
}

export class Bitmap {
  readonly #header: Buffer;
  readonly #rowBytes: number;
  readonly #rows: Buffer;

  /** `color` is #rrggbb. */
  constructor(width: number, height: number, color: string) {
    // Each row starts with its filter's number, and 0 is none.
    const row = Buffer.alloc(1 + width * PIXEL_BYTES).fill(color.slice(1), 1, undefined, 'hex');
    this.#header = Buffer.concat([uint32(width), uint32(height), Buffer.from(EIGHT_BIT_RGB)]);
    this.#rowBytes = row.length;
    this.#rows = Buffer.alloc(row.length * height, row);
  }

  stamp(sprite: Sprite, x: number, y: number): void {
    for (const [line, pixels] of sprite.entries())
      this.#rows.set(pixels, (y + line) * this.#rowBytes + 1 + x * PIXEL_BYTES);
  }

  async toPng(): Promise<Buffer> {
    const pixels = await deflateOffThread(this.#rows, { level: constants.Z_BEST_SPEED });
    return Buffer.concat([
      SIGNATURE,
      ...chunk('IHDR', this.#header),
      ...chunk('IDAT', pixels),
      ...chunk('IEND', Buffer.alloc(0)),
    ]);
  }
}
