// Finds every legal play, in the same word graph as /find, with no index of the list:
//
// 1. The board is held twice, by rows and by columns, so every play runs left to right.
// 2. Each empty square gets its cross-check: the letters in hand that make a word across the play there.
// 3. One walk of the graph finds every prefix and word that the rack can spell.
// 4. Each square where a play could start has a lane. It takes the rack's words that fit it, and the prefixes that lead
//    into its first tile on the board. Only from that tile on does it walk the graph itself.
// 5. A blank is used only where a letter runs out. The other ways to place it are spelled out when a word is scored.
//
// For the best move alone, each lane gets an upper bound from its premiums, the dearest tiles that fit and the best
// leave of each size. Lanes are searched from the highest bound down, until none can beat the best so far.
import { ENDS_WORD, LAST_ARC, LETTER_MASK, NEXT_SHIFT, type WordGraph } from '../graph/word-graph.ts';
import type { TileSet } from '../tiles/tile-sets.ts';
import { type Arcs, arcsOf, follow, rootArc } from './arcs.ts';
import { CELL_COUNT, type Cells, SQUARES, type Values, valuesOf } from './cells.ts';
import { CrossChecks } from './cross-checks.ts';
import { addHigh, addLow, Hand, type Slots } from './hand.ts';
import { Lane } from './lane.ts';
import { PlayList } from './play-list.ts';
import { RackIndex } from './rack-index.ts';
import { Scorer, type Worth } from './scorer.ts';

/** A bound and a cell are sorted as one number, with the cell in these low bits. */
const CELL_BITS = 10;

/** Holds the working memory of the search, so that one finder serves a whole game or review. */
export class PlayFinder {
  readonly set: TileSet;
  readonly #arcs: Arcs;
  readonly #values: Values;
  readonly #checks: CrossChecks;
  readonly #index: RackIndex;
  readonly #lane: Lane;
  readonly #starts = new Int32Array(SQUARES.length);
  #cells: Cells = new Uint8Array(CELL_COUNT);
  #hand: Hand;
  #scorer: Scorer;

  constructor(set: TileSet, graph: WordGraph) {
    this.set = set;
    this.#arcs = arcsOf(graph);
    this.#values = valuesOf(set);
    this.#checks = new CrossChecks(this.#arcs, this.#values);
    this.#index = new RackIndex(this.#arcs);
    this.#lane = new Lane(this.#values, this.#checks);
    this.#hand = new Hand(set, []);
    this.#scorer = new Scorer(this.#values, this.#lane, this.#hand, new PlayList(this.#cells));
  }

  /** Each placing of a blank apart, a one-tile play once, and an opening play across only. */
  all(cells: Cells, hand: Hand): PlayList {
    for (const start of this.#begin(cells, hand)) this.#search(start);
    return this.#scorer.plays.copy();
  }

  /** A list that ends with the play whose score and `worth` add up to most; empty if there is no play. */
  best(cells: Cells, hand: Hand, worth: Worth): PlayList {
    const starts = this.#begin(cells, hand, worth);
    for (let at = 0; at < starts.length; at++) {
      const start = starts[at] as number;
      starts[at] = (Math.ceil(this.#bound(start)) << CELL_BITS) | start;
    }
    starts.sort();
    for (let at = starts.length - 1; at >= 0 && (starts[at] as number) >> CELL_BITS > this.#scorer.toBeat; at--)
      this.#search((starts[at] as number) & ((1 << CELL_BITS) - 1));
    return this.#scorer.plays.copy();
  }

  /** Returns the cells where a play could start. */
  #begin(cells: Cells, hand: Hand, worth?: Worth): Int32Array {
    this.#cells = cells;
    this.#hand = hand;
    this.#scorer = new Scorer(this.#values, this.#lane, hand, this.#scorer.plays.recycled(cells), worth);
    this.#checks.update(cells, hand);
    this.#index.update(hand);
    let count = 0;
    for (let at = 0; at < SQUARES.length; at++) {
      const cell = SQUARES[at] as number;
      if ((this.#checks.reach[cell] as number) <= hand.letters.length && !cells[cell - 1]) this.#starts[count++] = cell;
    }
    return this.#starts.subarray(0, count);
  }

  #bound(start: number): number {
    const lane = this.#lane;
    lane.moveTo(this.#cells, start, this.#hand.letters.length);
    const { fewest, most, lead } = lane;
    const goesThrough = lead === 0 || (lead <= most && this.#index.prefixes(lead, this.#cells[start + lead] as number));
    let bound = -(2 ** 20);
    for (let placed = fewest; placed <= most; placed++)
      if (placed < lead ? this.#index.words(placed) : goesThrough) bound = Math.max(bound, this.#scorer.bound(placed));
    return bound;
  }

  #search(start: number): void {
    const lane = this.#lane;
    const scorer = this.#scorer;
    lane.moveTo(this.#cells, start, this.#hand.letters.length);
    const { fewest, most, lead } = lane;
    const { entries } = this.#index;

    for (let placed = fewest; placed <= most && placed < lead; placed++) {
      if (scorer.cannotGain(placed)) continue;
      for (let at = this.#index.words(placed); at; at = entries[at] as number) {
        const low = entries[at + 3] as number;
        const high = entries[at + 4] as number;
        if (lane.accepts(low, high, placed)) scorer.take(low, high, placed, entries[at + 2] as number);
      }
    }
    if (lead === 0) this.#extend(start, rootArc(this.#arcs), this.#hand.all, 0, 0, 0);
    else if (lead <= most)
      for (let at = this.#index.prefixes(lead, this.#cells[start + lead] as number); at; at = entries[at] as number) {
        const low = entries[at + 3] as number;
        const high = entries[at + 4] as number;
        if (lane.accepts(low, high, lead))
          this.#extend(start + lead + 1, entries[at + 1] as number, entries[at + 2] as number, low, high, lead);
      }
  }

  /** Goes on from a prefix that ends before `from`, through the tiles on the board and then with one from the rack. */
  #extend(from: number, prefix: number, left: Slots, low: number, high: number, placed: number): void {
    const arcs = this.#arcs;
    const cells = this.#cells;
    let cell = from;
    let end = prefix;
    for (; cells[cell]; cell++) {
      end = follow(arcs, end, cells[cell] as number);
      if (!end) return;
    }
    if (end & ENDS_WORD && placed >= this.#lane.fewest && !this.#scorer.cannotGain(placed))
      this.#scorer.take(low, high, placed, left);
    if (placed === this.#lane.most) return;

    const { slots, blanks } = this.#hand;
    for (let at = end >>> NEXT_SHIFT, arc = at ? 0 : LAST_ARC; (arc & LAST_ARC) === 0; at++) {
      arc = arcs[at] as number;
      const letter = arc & LETTER_MASK;
      const fitting = (slots[letter] as number) & left || blanks & left;
      if (!fitting || !this.#checks.allows(cell, letter)) continue;
      const rest = left ^ (fitting & -fitting);
      this.#extend(cell + 1, arc, rest, addLow(low, placed, letter), addHigh(high, placed, letter), placed + 1);
    }
  }
}
