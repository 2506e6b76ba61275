// Words and racks, one under another. Seven tiles are to be read at 270 pixels wide.
import type { SKRSContext2D } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { BOARD_SIZE } from '../core/tiles/squares.ts';
import { Bitmap } from './bitmap.ts';
import { cutToWidth, fillRounded, font, paint, type Sprite } from './canvas.ts';
import { CHALK, FELT, GOLD } from './colors.ts';
import { colorsOf, drawSquare, drawTile, type LabelledPremium, type TileFace, write } from './draw-tile.ts';

/** A tile, or an empty square. */
export type Face = (TileFace | { readonly letter?: undefined }) & { readonly premium?: LabelledPremium };

export interface PictureRow {
  readonly faces: readonly Face[];
  /** Above the tiles, on the left and on the right. A label is cut to fit. For one with a name, see `pictureOfPlayers`. */
  readonly label?: string;
  readonly note?: string;
  readonly winner?: boolean;
}

const WINNERS_FELT = '#1b4535';
const PADDING = 12;
const LABEL_HEIGHT = 38;
/** Room for a label and a note side by side. */
const LABELLED_COLUMNS = 7;
/** A tile with the felt around it. */
const CELL = 72;
const MARGIN = 4;
/** Below a tile, for the name of the premium square that it covers. */
const PREMIUM_STRIP = 26;

const coversPremium = ({ letter, premium }: Face): boolean => letter !== undefined && premium !== undefined;

function drawFace(pen: SKRSContext2D, face: Face): void {
  if (face.premium && coversPremium(face)) {
    const { fill, ink } = colorsOf(face.premium);
    fillRounded(pen, fill, [1, 0, CELL - 2, CELL + PREMIUM_STRIP], 8);
    write(pen, face.premium.label, ink, 24, [CELL / 2, CELL + 19, CELL]);
  }
  pen.translate(MARGIN, MARGIN);
  if (face.letter === undefined) drawSquare(pen, face.premium, CELL - 2 * MARGIN);
  else drawTile(pen, face, CELL - 2 * MARGIN);
}

const sprites = new LRUCache<string, Sprite>({ max: 300 });

/** A face is drawn once, and then stamped. */
function spriteOf(face: Face, background: string): Sprite {
  const key = background + JSON.stringify(face);
  const height = CELL + (coversPremium(face) ? PREMIUM_STRIP : 0);
  const sprite = sprites.get(key) ?? paint(CELL, height, background, (pen) => drawFace(pen, face));
  sprites.set(key, sprite);
  return sprite;
}

/** A word that fits a board stays on one line. A longer one wraps into a block that a phone can show large. */
function columnsFor(tiles: number): number {
  if (tiles <= BOARD_SIZE) return tiles;
  const widest = Math.max(10, Math.ceil(Math.sqrt(tiles * 1.8)));
  return Math.ceil(tiles / Math.ceil(tiles / widest));
}

function lineHeightOf(row: PictureRow): number {
  return CELL + (row.faces.some(coversPremium) ? PREMIUM_STRIP : 0);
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
  const [left, baseline] = [PADDING + 5, PADDING + 27];
  if (winner) {
    fillRounded(pen, GOLD, [4, 4, width - 8, height - 8], 12);
    fillRounded(pen, WINNERS_FELT, [7, 7, width - 14, height - 14], 9);
  }
  pen.fillStyle = winner ? GOLD : CHALK;
  pen.font = font(26);
  if (winner) drawCrown(pen, left, baseline);
  const start = left + (winner ? 36 : 0);
  pen.fillText(cutToWidth(pen, label, width - left - start - pen.measureText(note).width - PADDING), start, baseline);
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
      const sprite = spriteOf(face, row.winner ? WINNERS_FELT : FELT);
      bitmap.stamp(sprite, PADDING + (index % columns) * CELL, firstLine + Math.floor(index / columns) * lineHeight);
    }
    top += height;
  }
  return bitmap.toPng();
}
