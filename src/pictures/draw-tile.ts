// Tiles and squares, at any size, from the pen's origin.
import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Premium } from '../core/tiles/squares.ts';
import { fillRounded, font } from './canvas.ts';
import { BLANK_INK, FADED_WOOD, INK, MARKED_WOOD, PLAIN_SQUARE, PREMIUM_SQUARES, WOOD } from './colors.ts';

export interface TileFace {
  /** Empty on a blank that is not yet played. */
  readonly letter: string;
  /** Without it, the letter has the whole tile. */
  readonly points?: number;
  readonly blank?: boolean;
  /** Already on the board, or part of a word that did not count. */
  readonly faded?: boolean;
  /** Part of the play that a board is shown for. */
  readonly marked?: boolean;
}

export type LabelledPremium = Premium & { readonly label: string };

/** A tile is drawn on a grid of this many units a side, and scaled. */
const UNITS = 64;
const MIDDLE = UNITS / 2;

type Spot = readonly [middle: number, baseline: number, widest: number];

export function write(pen: SKRSContext2D, text: string, color: string, size: number, [x, y, widest]: Spot): void {
  pen.fillStyle = color;
  pen.font = font(size);
  pen.textAlign = 'center';
  pen.fillText(text, x, y, widest);
}

export function colorsOf(premium: Premium | undefined): { fill: string; ink: string } {
  return premium ? PREMIUM_SQUARES[premium.of][premium.times] : PLAIN_SQUARE;
}

export function drawSquare(pen: SKRSContext2D, premium: LabelledPremium | undefined, side: number): void {
  const { fill, ink } = colorsOf(premium);
  fillRounded(pen, fill, [0, 0, side, side], side > UNITS / 2 ? 8 : 0);
  if (premium) write(pen, premium.label, ink, Math.round(side * 0.52), [side / 2, Math.round(side * 0.69), side * 0.9]);
}

export function drawTile(pen: SKRSContext2D, { letter, points, blank, faded, marked }: TileFace, side: number): void {
  const wood = marked ? MARKED_WOOD : faded ? FADED_WOOD : WOOD;
  const isLong = letter.length > 1;
  pen.scale(side / UNITS, side / UNITS);
  fillRounded(pen, wood.edge, [0, 0, UNITS, UNITS], marked ? 0 : 8);
  fillRounded(pen, wood.face, marked ? [4, 4, UNITS - 8, UNITS - 8] : [0, 0, UNITS, UNITS - 4], marked ? 0 : 8);

  if (blank) {
    // The ring tells a blank to someone who cannot see red.
    pen.strokeStyle = BLANK_INK;
    pen.lineWidth = 3;
    pen.beginPath();
    pen.arc(MIDDLE, MIDDLE - 1, 27, 0, 2 * Math.PI);
    pen.stroke();
    write(pen, letter, BLANK_INK, isLong ? 30 : 42, [MIDDLE, isLong ? 42 : 46, 42]);
  } else if (points === undefined) write(pen, letter, INK, isLong ? 40 : 52, [MIDDLE, isLong ? 46 : 51, 56]);
  else {
    // A letter moves left to make room for its value, and further for a value of two digits.
    const isWide = points > 9;
    write(pen, letter, INK, isLong ? 32 : 43, isLong ? [MIDDLE, 35, 54] : isWide ? [22, 42, 34] : [26, 45, 42]);
    write(pen, String(points), INK, 21, isWide ? [50, 56, 22] : [55, 56, 14]);
  }
}
