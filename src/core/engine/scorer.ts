import { RACK_SIZE } from '../tiles/tile-sets.ts';
import type { Values } from './cells.ts';
import { type Hand, letterAt, type Slots, SUBSETS } from './hand.ts';
import type { Lane } from './lane.ts';
import type { PlayList } from './play-list.ts';

/** What keeping each choice of a rack's tiles is worth, by `Slots`. */
export type Worth = readonly number[];

export const WORTHLESS: Worth = Array(SUBSETS).fill(0);

/** Scores the words found in a lane, once for each way to place the blanks, and lists them. */
export class Scorer {
  /** The value of the best play so far. It stays at the bottom when every play is wanted. */
  toBeat = Number.NEGATIVE_INFINITY;
  readonly plays: PlayList;
  readonly #lane: Lane;
  readonly #hand: Hand;
  readonly #points: Uint8Array;
  readonly #worth: Worth | undefined;
  /** By the number of tiles placed: the most points that they can have, and the most with the worth of the rest. */
  readonly #mostPoints: number[] = Array(RACK_SIZE + 1).fill(0);
  readonly #mostValue: number[] = Array(RACK_SIZE + 1).fill(Number.NEGATIVE_INFINITY);
  #low = 0;
  #high = 0;
  #placed = 0;

  /** With `worth`, only a play that beats all before it is listed. */
  constructor({ points }: Values, lane: Lane, hand: Hand, plays: PlayList, worth?: Worth) {
    this.plays = plays;
    this.#lane = lane;
    this.#hand = hand;
    this.#points = points;
    this.#worth = worth;
    if (!worth) return;
    const sums = [0];
    const sizes = [0];
    for (let used = 1; used <= hand.all; used++) {
      const others = used & (used - 1);
      const sum = (sums[others] as number) + (points[hand.letters[31 - Math.clz32(used ^ others)] as number] as number);
      const size = (sizes[others] as number) + 1;
      sums.push(sum);
      sizes.push(size);
      this.#mostPoints[size] = Math.max(this.#mostPoints[size] as number, sum);
      this.#mostValue[size] = Math.max(this.#mostValue[size] as number, sum + (worth[hand.all ^ used] as number));
    }
  }

  /** No play of so many tiles in the lane is worth more. */
  bound(placed: number): number {
    const { fixed, mostExtra, wordTimes } = this.#lane;
    const repeated = ((wordTimes[placed] as number) - 1) * (this.#mostPoints[placed] as number);
    return (fixed[placed] as number) + (mostExtra[placed] as number) + repeated + (this.#mostValue[placed] as number);
  }

  cannotGain(placed: number): boolean {
    return this.#worth !== undefined && this.bound(placed) <= this.toBeat;
  }

  /** `left` is what remains if a blank is used only where a letter runs out. */
  take(low: number, high: number, placed: number, left: Slots): void {
    this.#low = low;
    this.#high = high;
    this.#placed = placed;
    this.#place(0, this.#hand.all, 0, this.#lane.fixed[placed] as number, this.#hand.blanks & left);
  }

  #place(from: number, held: Slots, blanksBefore: number, scoreBefore: number, spare: Slots): void {
    const { slots, blanks } = this.#hand;
    const lane = this.#lane;
    const placed = this.#placed;
    const wordTimes = lane.wordTimes[placed] as number;
    let left = held;
    let asBlanks = blanksBefore;
    let score = scoreBefore;
    for (let index = from; index < placed; index++) {
      const letter = letterAt(this.#low, this.#high, index);
      const own = (slots[letter] as number) & left;
      const blank = blanks & left & -(blanks & left);
      if (own) {
        // A blank can stand in for a tile in hand if it is spare, or if the tile is wanted further on.
        if (blank) {
          const swapped = this.#comesAgain(letter, index);
          if (swapped || spare)
            this.#place(index + 1, left ^ blank, asBlanks | (1 << index), score, swapped ? spare : spare & (spare - 1));
        }
        left ^= own & -own;
        score += (this.#points[letter] as number) * lane.weight(index, wordTimes);
      } else {
        if (!blank) return;
        left ^= blank;
        asBlanks |= 1 << index;
      }
    }
    if (this.#worth) {
      const value = score + (this.#worth[left] as number);
      if (value <= this.toBeat) return;
      this.toBeat = value;
    }
    this.plays.add(lane.start, placed, this.#low, this.#high, asBlanks, left, score);
  }

  #comesAgain(letter: number, after: number): boolean {
    for (let index = after + 1; index < this.#placed; index++)
      if (letterAt(this.#low, this.#high, index) === letter) return true;
    return false;
  }
}
