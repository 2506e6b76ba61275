import { createRequire } from 'node:module';
import type { SKRSContext2D } from '@napi-rs/canvas';

const require = createRequire(import.meta.url);

// A picture must look the same on a host with no fonts, and scanning for them costs memory.
// The library reads this as it loads, which is why it is required rather than imported.
process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
const library: typeof import('@napi-rs/canvas') = require('@napi-rs/canvas');

/** The font's package is for development only, so the build copies the files in use beside the compiled code. */
const FONT_FOLDER = import.meta.url.endsWith('.ts') ? '@fontsource/noto-sans/files' : '../../fonts';

const FAMILIES = ['latin', 'latin-ext', 'cyrillic', 'greek', 'vietnamese']
  .map((subset) => {
    const family = `Tiles ${subset}`;
    library.GlobalFonts.registerFromPath(
      require.resolve(`${FONT_FOLDER}/noto-sans-${subset}-700-normal.woff2`),
      family,
    );
    return `"${family}"`;
  })
  .join(', ');

/** One for all painting: the memory of a discarded canvas is native, and is freed long after. */
const canvas = library.createCanvas(1, 1);

/** An opaque part of a picture, as rows of red, green and blue bytes, or of places in a palette. */
export type Sprite = readonly Uint8Array[];

export function paint(width: number, height: number, background: string, draw: (pen: SKRSContext2D) => void): Sprite {
  // Resizing also clears it.
  canvas.width = width;
  canvas.height = height;
  const pen = canvas.getContext('2d');
  pen.fillStyle = background;
  pen.fillRect(0, 0, width, height);
  draw(pen);
  const rgba = canvas.data();
  const rgb = new Uint8Array(width * height * 3);
  for (let from = 0, to = 0; from < rgba.length; from += 4, to += 3) {
    rgb[to] = rgba[from] as number;
    rgb[to + 1] = rgba[from + 1] as number;
    rgb[to + 2] = rgba[from + 2] as number;
  }
  return Array.from({ length: height }, (_, row) => rgb.subarray(row * width * 3, (row + 1) * width * 3));
}

export function font(size: number): string {
  return `700 ${size}px ${FAMILIES}`;
}

export function fillRounded(
  pen: SKRSContext2D,
  color: string,
  [x, y, width, height]: readonly [number, number, number, number],
  radius: number,
): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

/** The text, or as much of it as fits in the pen's font, with an ellipsis. The canvas would squeeze it instead. */
export function cutToWidth(pen: SKRSContext2D, text: string, width: number): string {
  let cut = text;
  for (let length = text.length - 1; length > 0 && pen.measureText(cut).width > width; length--)
    cut = `${text.slice(0, length).trimEnd()}…`;
  return cut;
}
