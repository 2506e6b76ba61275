import { createRequire } from 'node:module';
import type { SKRSContext2D } from '@napi-rs/canvas';

const require = createRequire(import.meta.url);

// A picture must look the same on a host with no fonts, and scanning for them costs memory.
// The library reads this as it loads, which is why it is required rather than imported.
process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
const library: typeof import('@napi-rs/canvas') = require('@napi-rs/canvas');

const FAMILIES = ['latin', 'latin-ext', 'cyrillic']
  .map((subset) => {
    const family = `Tiles ${subset}`;
    library.GlobalFonts.registerFromPath(
      require.resolve(`@fontsource/noto-sans/files/noto-sans-${subset}-700-normal.woff2`),
      family,
    );
    return `"${family}"`;
  })
  .join(', ');

/** One for all painting: the memory of a discarded canvas is native, and is freed long after. */
const canvas = library.createCanvas(1, 1);

/** An opaque part of a picture, as rows of red, green and blue bytes. */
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

/** A member's name without what the font lacks, or undefined if no letter is left. The text has it whole. */
export function writable(name: string): string | undefined {
  const kept = name
    .normalize('NFC')
    .replace(/[^ -~\u00a1-\u024f\u0400-\u045f•…]/gu, '')
    .trim();
  return /[\p{L}\d]/u.test(kept) ? kept : undefined;
}
