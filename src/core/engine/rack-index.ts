import { ENDS_WORD, LAST_ARC, LETTER_MASK, NEXT_SHIFT } from '../graph/word-graph.ts';
import { RACK_SIZE } from '../tiles/tile-sets.ts';
import { type Arcs, rootArc } from './arcs.ts';
import { addHigh, addLow, doubled, type Hand, type Slots } from './hand.ts';

const LETTERS = LETTER_MASK + 1;
const FIELDS = 5;

/**
 * Every way to begin a word from the rack, found once for the whole board. The entries are in linked lists that end
 * at 0: the rack's whole words by length, and its prefixes by length and by the letter that could follow on the board.
 * A blank is used only where a letter runs out.
 */
export class RackIndex {
  /** Five numbers each: the next entry, the arc reached, the slots left, and the letters placed, low and high. */
  entries: Int32Array = new Int32Array(FIELDS * 2048);
  #end = FIELDS;
  readonly #heads = new Int32Array((RACK_SIZE + 2) * LETTERS);
  readonly #arcs: Arcs;

  constructor(arcs: Arcs) {
    this.#arcs = arcs;
  }

  words(length: number): number {
    return this.#heads[length] as number;
  }

  prefixes(length: number, tileAfter: number): number {
    return this.#heads[length * LETTERS + (tileAfter & LETTER_MASK)] as number;
  }

  update(hand: Hand): void {
    this.#heads.fill(0);
    this.#end = FIELDS;
    const root = rootArc(this.#arcs) >>> NEXT_SHIFT;
    if (root) this.#walk(hand, root, hand.all, 0, 0, 0);
  }

  #walk(hand: Hand, node: number, left: Slots, low: number, high: number, length: number): void {
    const { slots, blanks } = hand;
    const arcs = this.#arcs;
    for (let at = node, arc = 0; (arc & LAST_ARC) === 0; at++) {
      arc = arcs[at] as number;
      const letter = arc & LETTER_MASK;
      if (length > 0) this.#add(length * LETTERS + letter, arc, left, low, high);
      const fitting = (slots[letter] as number) & left || blanks & left;
      if (!fitting) continue;
      const rest = left ^ (fitting & -fitting);
      const nextLow = addLow(low, length, letter);
      const nextHigh = addHigh(high, length, letter);
      if (arc & ENDS_WORD && length > 0) this.#add(length + 1, arc, rest, nextLow, nextHigh);
      if (arc >>> NEXT_SHIFT) this.#walk(hand, arc >>> NEXT_SHIFT, rest, nextLow, nextHigh, length + 1);
    }
  }

  #add(list: number, arc: number, left: Slots, low: number, high: number): void {
    const at = this.#end;
    if (at === this.entries.length) this.entries = doubled(this.entries);
    const { entries } = this;
    entries[at] = this.#heads[list] as number;
    entries[at + 1] = arc;
    entries[at + 2] = left;
    entries[at + 3] = low;
    entries[at + 4] = high;
    this.#heads[list] = at;
    this.#end = at + FIELDS;
  }
}
