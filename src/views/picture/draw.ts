import type { SKRSContext2D } from '@napi-rs/canvas';
import { BOARD_SIZE } from '../../core/board.ts';
import { createCanvas, font } from './canvas.ts';
import { CELL, drawTile, fillRounded, PREMIUM_STRIP } from './draw-tile.ts';
import type { Picture, PictureRow } from './picture.ts';

export const PICTURE_NAME = 'tiles.png';

// The picture brings its own felt, so it reads the same in dark and light themes.
const FELT = '#1d4a3b';
const GOLD = '#f5c542';
const CHALK = '#dfeee6';
const PADDING = 12;
const LABEL_HEIGHT = 34;
/** Room for a label and a note side by side. */
const LABELLED_COLUMNS = 5;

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

function drawLabel(
  pen: SKRSContext2D,
  { label = '', note = '', winner }: PictureRow,
  top: number,
  width: number,
): void {
  const [left, baseline] = [PADDING + 5, top + PADDING + 23];
  pen.fillStyle = winner ? GOLD : CHALK;
  pen.font = font(23);
  if (winner) drawCrown(pen, left, baseline);
  pen.textAlign = 'left';
  pen.fillText(label, left + (winner ? 36 : 0), baseline);
  pen.textAlign = 'right';
  pen.fillText(note, width - left, baseline);
}

/** Encodes off the main thread. */
export function drawPicture({ rows }: Picture): Promise<Buffer> {
  const columns = Math.max(
    ...rows.map((row) => Math.max(columnsFor(row.faces.length), row.label ? LABELLED_COLUMNS : 1)),
  );
  const width = columns * CELL + 2 * PADDING;
  const canvas = createCanvas(
    width,
    rows.reduce((sum, row) => sum + heightOf(row, columns), 0),
  );
  const pen = canvas.getContext('2d');
  pen.fillStyle = FELT;
  pen.fillRect(0, 0, width, canvas.height);

  let top = 0;
  for (const row of rows) {
    const height = heightOf(row, columns);
    if (row.winner) {
      fillRounded(pen, GOLD, [4, top + 4, width - 8, height - 8], 12);
      fillRounded(pen, '#27604c', [7, top + 7, width - 14, height - 14], 9);
    }
    if (row.label) drawLabel(pen, row, top, width);
    const firstLine = top + PADDING + (row.label ? LABEL_HEIGHT : 0);
    for (const [index, face] of row.faces.entries()) {
      drawTile(
        pen,
        face,
        PADDING + (index % columns) * CELL,
        firstLine + Math.floor(index / columns) * lineHeightOf(row),
      );
    }
    top += height;
  }
  return canvas.encode('png');
}
