// The parts of the board's picture. Each is drawn once, and then stamped.
import type { SKRSContext2D } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import type { Premium } from '../../core/tiles/squares.ts';
import { font, paint } from './canvas.ts';
import { fillRounded } from './draw-tile.ts';
import { inPalette, type PaletteSprite, paletteOf } from './palette-bitmap.ts';

export const SQUARE = 31;

export const FELT = '#143529';
export const CHALK = '#dfeee6';
// The squares are dark and the tiles light, so that the words stand out in any colour vision.
const PLAIN = { fill: '#245543', ink: CHALK };
const PREMIUMS = {
  letter: { 2: { fill: '#35708a', ink: '#e2f3fb' }, 3: { fill: '#1f4fa8', ink: '#ffffff' } },
  word: { 2: { fill: '#8f5468', ink: '#ffe9ef' }, 3: { fill: '#b02f28', ink: '#ffffff' } },
};
const WOOD = '#f3dcab';
const MARKED = '#ffd21f';
const FRAME = '#ffffff';
const INK = '#20150a';
const BLANK_INK = '#b3201a';

export const PALETTE = paletteOf([
  [FELT, CHALK],
  [FELT, WOOD],
  ...[PLAIN, ...Object.values(PREMIUMS).flatMap(Object.values)].map(({ fill, ink }) => [fill, ink] as const),
  ...[WOOD, MARKED].flatMap((face) => [[face, INK] as const, [face, BLANK_INK] as const]),
  [FRAME, INK],
]);

export interface TileFace {
  readonly letter: string;
  /** None on a blank or a masked tile. */
  readonly points?: number;
  readonly blank?: boolean;
  readonly marked?: boolean;
}

const sprites = new LRUCache<string, PaletteSprite>({ max: 1000 });

function cached(key: string, width: number, height: number, draw: (pen: SKRSContext2D) => void): PaletteSprite {
  let sprite = sprites.get(key);
  if (!sprite) {
    sprite = inPalette(PALETTE, paint(width, height, FELT, draw));
    sprites.set(key, sprite);
  }
  return sprite;
}

type Spot = readonly [middle: number, baseline: number, widest: number];

function write(pen: SKRSContext2D, text: string, color: string, size: number, [x, y, width]: Spot): void {
  pen.fillStyle = color;
  pen.font = font(size);
  pen.textAlign = 'center';
  pen.fillText(text, x, y, width);
}

export function coordinateSprite(text: string, width: number, height: number): PaletteSprite {
  return cached(`coordinate ${text}`, width, height, (pen) =>
    write(pen, text, CHALK, 17, [width / 2, height / 2 + 6, width]),
  );
}

function drawStar(pen: SKRSContext2D, color: string): void {
  pen.fillStyle = color;
  pen.beginPath();
  for (let corner = 0; corner < 10; corner++) {
    const [radius, angle] = [corner % 2 ? 5 : 12, (corner * Math.PI) / 5];
    pen.lineTo(SQUARE / 2 + radius * Math.sin(angle), SQUARE / 2 + 1 - radius * Math.cos(angle));
  }
  pen.fill();
}

export function squareSprite(premium: Premium | undefined, label: string, centre: boolean): PaletteSprite {
  return cached(`square ${premium?.of} ${premium?.times} ${centre} ${label}`, SQUARE, SQUARE, (pen) => {
    const { fill, ink } = premium ? PREMIUMS[premium.of][premium.times] : PLAIN;
    fillRounded(pen, fill, [1, 1, SQUARE - 2, SQUARE - 2], 0);
    if (centre) drawStar(pen, ink);
    else write(pen, label, ink, 14, [SQUARE / 2, 21, SQUARE - 5]);
  });
}

function drawTile(pen: SKRSContext2D, { letter, points, blank, marked }: TileFace): void {
  const middle = SQUARE / 2;
  if (marked) {
    fillRounded(pen, FRAME, [0, 0, SQUARE, SQUARE], 0);
    fillRounded(pen, INK, [1, 1, SQUARE - 2, SQUARE - 2], 0);
    fillRounded(pen, MARKED, [2, 2, SQUARE - 4, SQUARE - 4], 0);
  } else fillRounded(pen, WOOD, [1, 1, SQUARE - 2, SQUARE - 2], 3);

  const long = letter.length > 1;
  if (blank) {
    pen.strokeStyle = BLANK_INK;
    pen.lineWidth = 1.4;
    pen.beginPath();
    pen.arc(middle, middle, 12.7, 0, 2 * Math.PI);
    pen.stroke();
    write(pen, letter, BLANK_INK, long ? 14 : 18, [middle, long ? 21 : 22, long ? 22 : 19]);
  } else if (points === undefined) write(pen, letter, INK, 22, [middle, 23, SQUARE]);
  else {
    const twoDigits = points > 9;
    if (long) write(pen, letter, INK, 16, [middle, 18, 25]);
    else write(pen, letter, INK, twoDigits ? 19 : 21, twoDigits ? [11, 21, 16] : [13, 22, 19]);
    write(pen, `${points}`, INK, 11, twoDigits ? [23, 28, 11] : [25.5, 28, 7]);
  }
}

export function boardTileSprite(face: TileFace, side = SQUARE): PaletteSprite {
  return cached(`tile ${side} ${face.letter} ${face.points} ${face.blank} ${face.marked}`, side, side, (pen) => {
    pen.scale(side / SQUARE, side / SQUARE);
    drawTile(pen, face);
  });
}
