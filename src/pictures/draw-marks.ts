// A daily's card: each rack's points, in the colour of its mark.
import type { SKRSContext2D } from '@napi-rs/canvas';
import { paintPng } from './bitmap.ts';
import { fillRounded } from './canvas.ts';
import { CHALK, GOLD, INK } from './colors.ts';
import { write } from './draw-tile.ts';

const FILLS = { above: GOLD, par: '#6fcf7c', close: '#f2cf5b', below: '#dde3e0' };
const [WIDTH, HEIGHT] = [528, 290];
const [SIDE, GAP, TOP] = [140, 24, 90];

export interface MarkedScore {
  readonly mark: keyof typeof FILLS | undefined;
  readonly points: number;
  readonly caption: string;
}

function fillStar(pen: SKRSContext2D, x: number, y: number, radius: number): void {
  pen.fillStyle = FILLS.above;
  pen.beginPath();
  for (let corner = 0; corner < 10; corner++) {
    const [angle, reach] = [(corner * Math.PI) / 5, corner % 2 ? radius * 0.58 : radius];
    pen.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  pen.fill();
}

export function drawMarks(heading: string, scores: readonly MarkedScore[]): Promise<Buffer> {
  return paintPng(WIDTH, HEIGHT, (pen) => {
    write(pen, heading, CHALK, 40, [WIDTH / 2, 58, WIDTH - 2 * GAP]);
    for (const [index, { mark = 'below', points, caption }] of scores.entries()) {
      const x = WIDTH / 2 + (index - (scores.length - 1) / 2) * (SIDE + GAP);
      if (mark === 'above') fillStar(pen, x, TOP + SIDE * 0.54, SIDE * 0.58);
      else fillRounded(pen, FILLS[mark], [x - SIDE / 2, TOP, SIDE, SIDE], 16);
      write(pen, String(points), INK, 52, [x, TOP + SIDE * 0.66, SIDE]);
      write(pen, caption, CHALK, 26, [x, TOP + SIDE + 38, SIDE]);
    }
  });
}
