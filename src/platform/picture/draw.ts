import type { SKRSContext2D } from '@napi-rs/canvas';
import { BOARD_SIZE } from '../../core/tiles/squares.ts';
import { Bitmap } from './bitmap.ts';
import { font, paint } from './canvas.ts';
import { CELL, type Face, fillRounded, PREMIUM_STRIP, tileSprite } from './draw-tile.ts';

export interface PictureRow {
  readonly faces: readonly Face[];
  /** Above the tiles, on the left and on the right. */
  readonly label?: string;
  readonly note?: string;
  readonly winner?: boolean;
}

// The picture brings its own felt, so it reads the same in dark and light themes.
const FELT = '#1d4a3b';
const WINNERS_FELT = '#27604c';
const GOLD = '#f5c542';
const CHALK = '#dfeee6';
const PADDING = 12;
const LABEL_HEIGHT = 34;
/** Room for a label and a note side by side. */
const LABELLED_COLUMNS = 6;

/** A word that fits a board stays on one line. A longer one wraps into a block that a phone can show large. */
function columnsFor(tiles: number): number {
  if (tiles <= BOARD_SIZE) return tiles;
  const widest = Math.max(10, Math.ceil(Math.sqrt(tiles * 1.8)));
  return Math.ceil(tiles / Math.ceil(tiles / widest));
}

function lineHeightOf(row: PictureRow): number {
  return CELL + (row.faces.some((face) => face.premium) ? PREMIUM_STRIP : 0);
}

function heightOf(row: PictureRow, columns: number): number {
  return (row.label ? LABEL_HEIGHT : 0) + Math.ceil(row.faces.length / columns) * lineHeightOf(row) + 2 * PADDING;
}

function drawCrown(pen: SKRSContext2D, x: number, baseline: number): void {
  pen.beginPath();
  for (const [right, up] of [
    [2, 0],
    [0, 17],
    [8, 9],
    [14, 21],
    [20, 9],
    [28, 17],
    [26, 0],
  ] as const)
    pen.lineTo(x + right, baseline - up);
  pen.fill();
}

/** What lies under a labelled row's tiles: its words, and a winner's frame. */
function drawPanel(
  pen: SKRSContext2D,
  { label = '', note = '', winner }: PictureRow,
  width: number,
  height: number,
): void {
  const [left, baseline] = [PADDING + 5, PADDING + 23];
  if (winner) {
    fillRounded(pen, GOLD, [4, 4, width - 8, height - 8], 12);
    fillRounded(pen, WINNERS_FELT, [7, 7, width - 14, height - 14], 9);
  }
  pen.fillStyle = winner ? GOLD : CHALK;
  pen.font = font(23);
  if (winner) drawCrown(pen, left, baseline);
  const start = left + (winner ? 36 : 0);
  pen.fillText(label, start, baseline, width - left - start - pen.measureText(note).width - PADDING);
  pen.textAlign = 'right';
  pen.fillText(note, width - left, baseline);
}

export function drawRows(rows: readonly PictureRow[]): Promise<Buffer> {
  const columns = Math.max(
    ...rows.map((row) => Math.max(columnsFor(row.faces.length), row.label ? LABELLED_COLUMNS : 1)),
  );
  const width = columns * CELL + 2 * PADDING;
  const bitmap = new Bitmap(
    width,
    rows.reduce((sum, row) => sum + heightOf(row, columns), 0),
    FELT,
  );

  let top = 0;
  for (const row of rows) {
    const height = heightOf(row, columns);
    if (row.label)
      bitmap.stamp(
        paint(width, height, FELT, (pen) => drawPanel(pen, row, width, height)),
        0,
        top,
      );
    const firstLine = top + PADDING + (row.label ? LABEL_HEIGHT : 0);
    const lineHeight = lineHeightOf(row);
    for (const [index, face] of row.faces.entries()) {
      const sprite = tileSprite(face, row.winner ? WINNERS_FELT : FELT);
      bitmap.stamp(sprite, PADDING + (index % columns) * CELL, firstLine + Math.floor(index / columns) * lineHeight);
    }
    top += height;
  }
  return bitmap.toPng();
}
