// One byte a pixel. Compression is most of a large picture's cost, and this leaves a third of the bytes.
import type { Sprite } from './canvas.ts';

/** Enough to smooth the edge of a letter. More would compress worse. */
const SHADES = 5;

/** Red, green and blue bytes, for up to 256 colours. */
export type Palette = Buffer;

/** The shades between each pair of #rrggbb colours. */
export function paletteOf(pairs: readonly (readonly [string, string])[]): Palette {
  const shades = pairs.flatMap((pair) => {
    const [from, to] = pair.map((color) => Buffer.from(color.slice(1), 'hex')) as [Buffer, Buffer];
    return Array.from({ length: SHADES }, (_, shade) =>
      from.map((value, channel) => Math.round(value + ((to.readUInt8(channel) - value) * shade) / (SHADES - 1))),
    );
  });
  return Buffer.concat(shades);
}

function nearest(palette: Palette, color: number): number {
  let [best, least] = [0, Number.POSITIVE_INFINITY];
  for (let at = 0; at < palette.length; at += 3) {
    const distance =
      ((palette[at] as number) - (color >> 16)) ** 2 +
      ((palette[at + 1] as number) - ((color >> 8) & 255)) ** 2 +
      ((palette[at + 2] as number) - (color & 255)) ** 2;
    if (distance < least) [best, least] = [at / 3, distance];
  }
  return best;
}

export function inPalette(palette: Palette, sprite: Sprite): Sprite {
  const places = new Map<number, number>();
  return sprite.map((rgb) =>
    new Uint8Array(rgb.length / 3).map((_, x) => {
      const color = ((rgb[3 * x] as number) << 16) | ((rgb[3 * x + 1] as number) << 8) | (rgb[3 * x + 2] as number);
      if (!places.has(color)) places.set(color, nearest(palette, color));
      return places.get(color) as number;
    }),
  );
}
