// A league's table, to be read at 270 pixels wide.
import type { SKRSContext2D } from '@napi-rs/canvas';
import { paintPng } from './bitmap.ts';
import { cutToWidth, fillRounded, font } from './canvas.ts';
import { CHALK, GOLD, INK, PLAIN_SQUARE } from './colors.ts';

interface Figures {
  readonly wins: string;
  readonly spread: string;
}

export interface StandingsRow extends Figures {
  readonly name: string;
  readonly isWinner: boolean;
}

const WIDTH = 540;
const MARGIN = 10;
const ROW_HEIGHT = 38;
/** The name starts at its x, and the others end at theirs. */
const COLUMNS = { place: 52, name: 66, wins: 400, spread: 518 };
const NAME_WIDTH = 270;

function writeFigures(pen: SKRSContext2D, { wins, spread }: Figures, baseline: number): void {
  pen.textAlign = 'right';
  pen.fillText(wins, COLUMNS.wins, baseline);
  pen.fillText(spread, COLUMNS.spread, baseline);
}

/** `rows` start from first place. */
export function drawStandings(headings: Figures, rows: readonly StandingsRow[]): Promise<Buffer> {
  return paintPng(WIDTH, ROW_HEIGHT * (rows.length + 1) + MARGIN, (pen) => {
    pen.font = font(22);
    pen.fillStyle = CHALK;
    writeFigures(pen, headings, 28);
    pen.font = font(25);
    for (const [index, row] of rows.entries()) {
      const top = ROW_HEIGHT * (index + 1);
      fillRounded(
        pen,
        row.isWinner ? GOLD : PLAIN_SQUARE.fill,
        [MARGIN, top + 2, WIDTH - 2 * MARGIN, ROW_HEIGHT - 4],
        6,
      );
      pen.fillStyle = row.isWinner ? INK : CHALK;
      writeFigures(pen, row, top + 28);
      pen.fillText(`${index + 1}`, COLUMNS.place, top + 28);
      pen.textAlign = 'left';
      pen.fillText(cutToWidth(pen, row.name, NAME_WIDTH), COLUMNS.name, top + 28);
    }
  });
}
