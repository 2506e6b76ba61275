import { LETTER_MASK } from '../graph/word-graph.ts';
import { BLANK, RACK_SIZE, type Tile, type TileSet } from '../tiles/tile-sets.ts';

/** Some of a rack's tiles: bit `i` stands for its tile `i`. */
export type Slots = number;

export const SUBSETS = 2 ** RACK_SIZE;

/** A tile's place in the alphabet. The blank comes after the last letter. */
function letterOf(set: TileSet, tile: Tile): number {
  return set.positions.get(tile) ?? set.alphabet.length;
}

/** A rack as the search reads it. Of equal tiles it always plays the first, so that no play is found twice. */
export class Hand {
  /** In alphabet order. */
  readonly letters: readonly number[];
  readonly all: Slots;
  readonly blanks: Slots;
  /** By letter. */
  readonly slots = new Uint8Array(LETTER_MASK + 1);
  readonly #set: TileSet;
  readonly #tilesBySlots = new Map<Slots, readonly Tile[]>();

  constructor(set: TileSet, rack: readonly Tile[]) {
    if (rack.length > RACK_SIZE) throw new RangeError(`A rack of ${rack.length} tiles`);
    this.#set = set;
    this.letters = rack.map((tile) => letterOf(set, tile)).sort((a, b) => a - b);
    this.all = (1 << rack.length) - 1;
    for (const [slot, letter] of this.letters.entries()) (this.slots[letter] as number) |= 1 << slot;
    this.blanks = this.slots[set.alphabet.length] as number;
  }

  tilesIn(slots: Slots): readonly Tile[] {
    const known = this.#tilesBySlots.get(slots);
    if (known) return known;
    const tiles: Tile[] = [];
    this.#tilesBySlots.set(slots, tiles);
    for (let slot = 0; slots >> slot; slot++)
      if ((slots >> slot) & 1) tiles.push(this.#set.alphabet[this.letters[slot] as number] ?? BLANK);
    return tiles;
  }

  /** Each different choice of tiles to keep, but for keeping them all. */
  leaves(): Slots[] {
    const twinned = this.letters.reduce(
      (bits, letter, slot) => bits | (letter === this.letters[slot + 1] ? 1 << slot : 0),
      0,
    );
    const leaves: Slots[] = [];
    for (let kept = 0; kept < this.all; kept++) if ((kept & twinned & ~(kept >> 1)) === 0) leaves.push(kept);
    return leaves;
  }
}

// The letters that a play places travel as two numbers: four letters in `low`, and three in `high`.
export function addLow(low: number, index: number, letter: number): number {
  return index < 4 ? low | (letter << (6 * index)) : low;
}

export function addHigh(high: number, index: number, letter: number): number {
  return index < 4 ? high : high | (letter << (6 * (index - 4)));
}

export function letterAt(low: number, high: number, index: number): number {
  return (index < 4 ? low >> (6 * index) : high >> (6 * (index - 4))) & 0b11_1111;
}

/** The same numbers, with room for as many again. */
export function doubled(numbers: Int32Array): Int32Array {
  const longer = new Int32Array(2 * numbers.length);
  longer.set(numbers);
  return longer;
}
