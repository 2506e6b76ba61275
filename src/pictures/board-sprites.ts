// The parts of the board's picture. Each is drawn once, and then stamped.
import type { SKRSContext2D } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { paint, type Sprite } from './canvas.ts';
import { BLANK_INK, CHALK, FELT, INK, MARKED_WOOD, PLAIN_SQUARE, PREMIUM_SQUARES, WOOD } from './colors.ts';
import { colorsOf, drawSquare, drawTile, type LabelledPremium, type TileFace, write } from './draw-tile.ts';
import { inPalette, paletteOf } from './palette.ts';

export const SQUARE = 31;

export const PALETTE = paletteOf([
  [FELT, CHALK],
  [FELT, WOOD.face],
  [WOOD.face, WOOD.edge],
  [MARKED_WOOD.face, MARKED_WOOD.edge],
  ...[PLAIN_SQUARE, ...Object.values(PREMIUM_SQUARES).flatMap(Object.values)].map(
    ({ fill, ink }) => [fill, ink] as const,
  ),
  ...[WOOD, MARKED_WOOD].flatMap(({ face }) => [[face, INK] as const, [face, BLANK_INK] as const]),
]);

const sprites = new LRUCache<string, Sprite>({ max: 1000 });

function cached(key: string, width: number, height: number, draw: (pen: SKRSContext2D) => void): Sprite {
  let sprite = sprites.get(key);
  if (!sprite) {
    sprite = inPalette(PALETTE, paint(width, height, FELT, draw));
    sprites.set(key, sprite);
  }
  return sprite;
}

export function coordinateSprite(text: string, width: number, height: number): Sprite {
  return cached(`coordinate ${text}`, width, height, (pen) =>
    write(pen, text, CHALK, 20, [width / 2, height / 2 + 7, width - 1]),
  );
}

function drawStar(pen: SKRSContext2D, color: string, middle: number): void {
  pen.fillStyle = color;
  pen.beginPath();
  for (let corner = 0; corner < 10; corner++) {
    const [radius, angle] = [corner % 2 ? 5 : 12, (corner * Math.PI) / 5];
    pen.lineTo(middle + radius * Math.sin(angle), middle + 1 - radius * Math.cos(angle));
  }
  pen.fill();
}

export function squareSprite(premium: LabelledPremium | undefined, isCentre: boolean): Sprite {
  return cached(`square ${JSON.stringify(premium)} ${isCentre}`, SQUARE, SQUARE, (pen) => {
    pen.translate(1, 1);
    drawSquare(pen, premium && isCentre ? { ...premium, label: '' } : premium, SQUARE - 2);
    if (isCentre) drawStar(pen, colorsOf(premium).ink, SQUARE / 2 - 1);
  });
}

/** `cell` is the tile's side with a line of felt around it. */
export function boardTileSprite(face: TileFace, cell = SQUARE): Sprite {
  return cached(`tile ${cell} ${face.letter} ${face.points} ${face.blank} ${face.marked}`, cell, cell, (pen) => {
    pen.translate(1, 1);
    drawTile(pen, face, cell - 2);
  });
}
