import { ENDS_WORD, LAST_ARC, LETTER_MASK, NEXT_SHIFT } from '../graph/word-graph.ts';
import { type Arcs, follow, rootArc } from './arcs.ts';
import { CELL_COUNT, CENTRE, type Cells, LINE, SQUARES, type Values } from './cells.ts';
import type { Hand } from './hand.ts';

const OUT_OF_REACH = 100;

/** What each empty square allows, given the word that runs across the play there and the tiles in hand. */
export class CrossChecks {
  /** A bit for each letter, in two numbers a cell, since some alphabets have more than 32. */
  readonly #allowed = new Int32Array(2 * CELL_COUNT);
  /** The points of the cross-word's tiles; -1 where there is no cross-word. */
  readonly crossPoints = new Int16Array(CELL_COUNT);
  /** The points of the dearest tile in hand that fits; -1 where none does. */
  readonly dearest = new Int8Array(CELL_COUNT).fill(-1);
  /** How many tiles a play from here must place to touch the board. */
  readonly reach = new Uint8Array(CELL_COUNT).fill(OUT_OF_REACH);
  readonly #arcs: Arcs;
  readonly #points: Uint8Array;

  constructor(arcs: Arcs, { points }: Values) {
    this.#arcs = arcs;
    this.#points = points;
  }

  allows(cell: number, letter: number): boolean {
    return (((this.#allowed[2 * cell + (letter >> 5)] as number) >> letter) & 1) !== 0;
  }

  update(cells: Cells, hand: Hand): void {
    const { crossPoints, dearest, reach } = this;
    const dearestOfAll = Math.max(...hand.letters.map((letter) => this.#points[letter] as number), -1);
    let isOpening = true;
    for (let index = SQUARES.length - 1; index >= 0; index--) {
      const cell = SQUARES[index] as number;
      if (cells[cell]) {
        isOpening = false;
        reach[cell] = cells[cell + 1] ? (reach[cell + 1] as number) : dearest[cell + 1] === -1 ? OUT_OF_REACH : 1;
      } else if (cells[cell - LINE] || cells[cell + LINE]) {
        this.#check(cells, hand, cell);
        reach[cell] = dearest[cell] === -1 ? OUT_OF_REACH : 1;
      } else {
        this.#allowed[2 * cell] = this.#allowed[2 * cell + 1] = crossPoints[cell] = -1;
        dearest[cell] = dearestOfAll;
        reach[cell] = cells[cell + 1] ? 1 : (reach[cell + 1] as number) + 1;
      }
    }
    if (isOpening) for (let cell = CENTRE; SQUARES.includes(cell); cell--) reach[cell] = CENTRE - cell + 1;
  }

  #check(cells: Cells, { slots, blanks }: Hand, cell: number): void {
    const arcs = this.#arcs;
    const points = this.#points;
    let first = cell;
    while (cells[first - LINE]) first -= LINE;
    let sum = 0;
    let above = rootArc(arcs);
    for (let at = first; at < cell; at += LINE) {
      above = follow(arcs, above, cells[at] as number);
      sum += points[cells[at] as number] as number;
    }
    for (let at = cell + LINE; cells[at]; at += LINE) sum += points[cells[at] as number] as number;

    let dearest = -1;
    this.#allowed[2 * cell] = this.#allowed[2 * cell + 1] = 0;
    for (let next = above >>> NEXT_SHIFT, arc = next ? 0 : LAST_ARC; (arc & LAST_ARC) === 0; next++) {
      arc = arcs[next] as number;
      const letter = arc & LETTER_MASK;
      if (!slots[letter] && !blanks) continue;
      let end = arc;
      for (let at = cell + LINE; end && cells[at]; at += LINE) end = follow(arcs, end, cells[at] as number);
      if ((end & ENDS_WORD) === 0) continue;
      (this.#allowed[2 * cell + (letter >> 5)] as number) |= 1 << letter;
      dearest = Math.max(dearest, slots[letter] ? (points[letter] as number) : 0);
    }
    this.crossPoints[cell] = sum;
    this.dearest[cell] = dearest;
  }
}
