import type { SKRSContext2D } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import type { Premium } from '../../core/tiles/squares.ts';
import { font, paint, type Sprite } from './canvas.ts';

export interface Face {
  readonly letter: string;
  /** A blank has no value printed on it. */
  readonly points?: number;
  readonly blank?: boolean;
  /** Already on the board, or part of a word that did not count. */
  readonly faded?: boolean;
  readonly premium?: Premium & { readonly label: string };
}

/** The square that a tile lies on. */
export const CELL = 72;
/** Extra height for a premium square's name. */
export const PREMIUM_STRIP = 22;

const MARGIN = 4;
const SIDE = CELL - 2 * MARGIN;
const THICKNESS = 4;

const WOOD = { face: '#f6dfae', edge: '#c1924e', rim: '#fff3d4', ink: '#2a1c0e' };
const FADED_WOOD = { face: '#b9b49a', edge: '#868266', rim: '#cbc7b0', ink: '#37382c' };
const BLANK_INK = '#b8322a';
const SQUARES = {
  letter: { 2: { fill: '#9bd1ee', ink: '#0d3550' }, 3: { fill: '#2a6fc9', ink: '#ffffff' } },
  word: { 2: { fill: '#f4a9b8', ink: '#5c1424' }, 3: { fill: '#d63a32', ink: '#ffffff' } },
};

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

function drawSquare(pen: SKRSContext2D, { of, times, label }: NonNullable<Face['premium']>): void {
  const { fill, ink } = SQUARES[of][times];
  fillRounded(pen, fill, [1, 0, CELL - 2, CELL + PREMIUM_STRIP], 8);
  pen.fillStyle = ink;
  pen.font = font(19);
  pen.textAlign = 'center';
  pen.fillText(label, CELL / 2, CELL + 15);
}

function drawTile(pen: SKRSContext2D, { letter, points, blank, faded, premium }: Face): void {
  if (premium) drawSquare(pen, premium);
  const wood = faded ? FADED_WOOD : WOOD;
  const [x, y] = [MARGIN, MARGIN - 1];
  fillRounded(pen, wood.edge, [x, y + THICKNESS, SIDE, SIDE - 1], 9);
  fillRounded(pen, wood.rim, [x, y, SIDE, SIDE - 2], 9);
  fillRounded(pen, wood.face, [x, y + 2, SIDE, SIDE - 3], 9);

  // A letter moves left to make room for its value, and further for a value of two digits.
  const shift = points === undefined ? 0 : points > 9 ? 7 : 4;
  pen.fillStyle = blank ? BLANK_INK : wood.ink;
  pen.font = font(letter.length > 1 ? 29 : 39);
  pen.textAlign = 'center';
  pen.fillText(
    letter,
    x + SIDE / 2 - (letter.length > 1 ? 0 : shift),
    y + (letter.length > 1 ? 38 : 45),
    letter.length > 1 ? SIDE - 12 : SIDE - 2 * shift - 12,
  );
  if (points === undefined) return;
  pen.font = font(16);
  pen.textAlign = 'right';
  pen.fillText(String(points), x + SIDE - 4, y + SIDE - 7);
}

const sprites = new LRUCache<string, Sprite>({ max: 300 });

/** A tile is drawn once, and then stamped. */
export function tileSprite(face: Face, background: string): Sprite {
  const key = background + JSON.stringify(face);
  const sprite =
    sprites.get(key) ??
    paint(CELL, CELL + (face.premium ? PREMIUM_STRIP : 0), background, (pen) => drawTile(pen, face));
  sprites.set(key, sprite);
  return sprite;
}
