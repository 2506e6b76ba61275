// The board, to be read at 270 pixels wide: only the rack's tiles have room for a value. Its cost grows with its area.
import { LRUCache } from 'lru-cache';
import { TEXT_MARKS } from '../core/board/board-text.ts';
import { CENTRE } from '../core/board/play.ts';
import { type Grid, indexOf } from '../core/board/position.ts';
import { SQUARES } from '../core/board/words.ts';
import { BOARD_SIZE, premiumAt, type Square, squareName } from '../core/tiles/squares.ts';
import { BLANK, pointsOf, type Tile, type TileSet } from '../core/tiles/tile-sets.ts';
import { Bitmap } from './bitmap.ts';
import { boardTileSprite, coordinateSprite, PALETTE, SQUARE, squareSprite } from './board-sprites.ts';

/** Two or three characters each, in the letters of the tile sets. */
export type PremiumLabels = Readonly<Record<'doubleLetter' | 'tripleLetter' | 'doubleWord' | 'tripleWord', string>>;

export interface BoardPicture {
  readonly set: TileSet;
  readonly grid: Grid;
  /** Indexes into the grid, as is `masked`. */
  readonly marked: ReadonlySet<number>;
  readonly masked: ReadonlySet<number>;
  readonly rack?: readonly Tile[];
  readonly labels: PremiumLabels;
}

const [LEFT, TOP, EDGE] = [26, 24, 5];
const WIDTH = LEFT + BOARD_SIZE * SQUARE + EDGE;
const HEIGHT = TOP + BOARD_SIZE * SQUARE + EDGE;
const RACK_TILE = 62;
const RACK_GAP = 4;

const cornerOf = ({ row, column }: Square): [x: number, y: number] => [LEFT + column * SQUARE, TOP + row * SQUARE];

function drawEmptyBoard(set: TileSet, labels: PremiumLabels): Bitmap {
  const names = {
    letter: { 2: labels.doubleLetter, 3: labels.tripleLetter },
    word: { 2: labels.doubleWord, 3: labels.tripleWord },
  };
  const bitmap = new Bitmap(WIDTH, HEIGHT, PALETTE);
  for (const square of SQUARES) {
    const [x, y] = cornerOf(square);
    const premium = premiumAt(set.board, square);
    const labelled = premium && { ...premium, label: names[premium.of][premium.times] };
    bitmap.stamp(squareSprite(labelled, indexOf(square) === indexOf(CENTRE)), x, y);
    if (square.row === 0) bitmap.stamp(coordinateSprite(squareName(square).charAt(0), SQUARE, TOP), x, 0);
    if (square.column === 0) bitmap.stamp(coordinateSprite(squareName(square).slice(1), LEFT, SQUARE), 0, y);
  }
  return bitmap;
}

const emptyBoards = new LRUCache<string, Bitmap>({ max: 8 });

export function drawBoard({ set, grid, marked, masked, rack, labels }: BoardPicture): Promise<Buffer> {
  const key = JSON.stringify([set.key, labels]);
  const empty = emptyBoards.get(key) ?? drawEmptyBoard(set, labels);
  emptyBoards.set(key, empty);
  const bitmap = empty.extended(rack ? RACK_TILE + 2 * RACK_GAP : 0);

  for (const [index, square] of SQUARES.entries()) {
    const laid = grid[index];
    if (!laid) continue;
    const face = masked.has(index) ? { letter: TEXT_MARKS.hidden } : { letter: laid.tile, blank: laid.blank };
    bitmap.stamp(boardTileSprite({ ...face, marked: marked.has(index) }), ...cornerOf(square));
  }
  for (const [place, tile] of rack?.entries() ?? []) {
    const face = tile === BLANK ? { letter: '' } : { letter: tile, points: pointsOf(set, tile) };
    const x = (WIDTH + RACK_GAP) / 2 + (place - (rack?.length ?? 0) / 2) * (RACK_TILE + RACK_GAP);
    bitmap.stamp(boardTileSprite(face, RACK_TILE), x, HEIGHT + RACK_GAP / 2);
  }
  return bitmap.toPng();
}
