import type { BoardPlay } from '../board/position.ts';
import type { PlayedTile } from '../tiles/notation.ts';
import type { TileSet } from '../tiles/tile-sets.ts';
import { type Cells, IS_BLANK, lay, startAt, TAKEN, valuesOf } from './cells.ts';
import { doubled, letterAt, type Slots } from './hand.ts';

const FIELDS = 4;

/** Plays on one board, packed, since two blanks give tens of thousands and few of them are ever shown. */
export class PlayList {
  length = 0;
  /** Four numbers each: the score, the letters placed (low and high), and the rest in bit fields. */
  #plays: Int32Array;
  readonly #cells: Cells;

  constructor(cells: Cells, plays: Int32Array = new Int32Array(FIELDS * 4)) {
    this.#cells = cells;
    this.#plays = plays;
  }

  /** An empty list for another board, which takes over this one's memory. */
  recycled(cells: Cells): PlayList {
    return new PlayList(cells, this.#plays);
  }

  copy(): PlayList {
    const copy = new PlayList(this.#cells, this.#plays.slice(0, FIELDS * (this.length + 1)));
    copy.length = this.length;
    return copy;
  }

  /** `blanks` has a bit for each tile placed. */
  add(start: number, placed: number, low: number, high: number, blanks: number, left: Slots, score: number): void {
    const at = FIELDS * this.length++;
    if (at === this.#plays.length) this.#plays = doubled(this.#plays);
    const plays = this.#plays;
    plays[at] = score;
    plays[at + 1] = low;
    plays[at + 2] = high;
    plays[at + 3] = left | (blanks << 8) | (placed << 16) | (start << 20);
  }

  score(index: number): number {
    return this.#field(index, 0);
  }

  left(index: number): Slots {
    return this.#field(index, 3) & 0xff;
  }

  cellsAfter(index: number): Cells {
    const after = this.#cells.slice();
    const placed = this.#placed(index);
    for (let cell = this.#start(index), next = 0; next < placed; cell++)
      if (!after[cell]) lay(after, cell, this.#tile(index, next++));
    return after;
  }

  play(set: TileSet, index: number): BoardPlay {
    const faces = valuesOf(set);
    const cells = this.#cells;
    const start = this.#start(index);
    let end = start;
    for (let toPlace = this.#placed(index); toPlace > 0 || cells[end]; end++) if (!cells[end]) toPlace--;
    const tiles = Array<PlayedTile>(end - start);
    for (let cell = start, next = 0; cell < end; cell++) {
      const laid = cells[cell] as number;
      tiles[cell - start] = (laid ? faces.onBoard[laid] : faces.placed[this.#tile(index, next++)]) as PlayedTile;
    }
    return { start: startAt(start), tiles };
  }

  #field(index: number, field: number): number {
    return this.#plays[FIELDS * index + field] as number;
  }

  #start(index: number): number {
    return this.#field(index, 3) >> 20;
  }

  #placed(index: number): number {
    return (this.#field(index, 3) >> 16) & 0xf;
  }

  /** One of the tiles placed, as a cell would hold it. */
  #tile(index: number, which: number): number {
    const blank = (this.#field(index, 3) >> (8 + which)) & 1 ? IS_BLANK : 0;
    return letterAt(this.#field(index, 1), this.#field(index, 2), which) | TAKEN | blank;
  }
}
