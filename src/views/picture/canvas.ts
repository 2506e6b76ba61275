import { createRequire } from 'node:module';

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

export const createCanvas = library.createCanvas;

export function font(size: number): string {
  return `700 ${size}px ${FAMILIES}`;
}
