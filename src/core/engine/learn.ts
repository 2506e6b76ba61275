// Learns what leaves are worth, by self-play alone.
//
// On each board the expert also finds the best move for ten racks drawn from the unseen tiles. Any part of a random rack
// is a leave followed by a fair draw, so that rack's lead in equity over the other nine is a sample for each such part.
// A ridge regression fits the terms to the samples, with more weight on good leaves, which are the ones that a player
// chooses between. Equity includes the next leave, so the fit is repeated in rounds, starting from the rule of thumb.
import type { Position } from '../board/position.ts';
import { unseenTiles } from '../board/racks.ts';
import type { WordGraph } from '../graph/word-graph.ts';
import { type Random, takeAtRandom } from '../random.ts';
import { BLANK, RACK_SIZE, type TileSet } from '../tiles/tile-sets.ts';
import { staticMove } from './choose-move.ts';
import { Hand, type Slots } from './hand.ts';
import { LeastSquares } from './least-squares.ts';
import { deriveLeaves, facesOf, isVowel, type Leaves, toTenths, worthOf } from './leaves.ts';
import { PlayFinder } from './play-finder.ts';
import { playGame } from './self-play.ts';
import { bestMove, canExchange } from './solve.ts';

/** Each round's share of the games. The early ones need only point the way. */
const ROUNDS = [0.03, 0.04, 0.06, 0.12, 0.25, 0.5];
const KEPT_FROM_EARLIER_ROUNDS = 0.5;
const RACKS_A_BOARD = 10;
const LEAVES_A_RACK = 14;
const COPIES = 3;
const SIDE = RACK_SIZE + 1;
/** In samples: how firmly a term is held to its first guess. Pairs are many, and most are small. */
const HOLD = { single: 3, pair: 60 };

/** Numbers the terms of `Leaves`: the balances, then the copies, then the pairs. */
class Terms {
  readonly count: number;
  readonly #set: TileSet;
  readonly #faces: readonly string[];
  readonly #steps: readonly number[];

  constructor(set: TileSet) {
    this.#set = set;
    this.#faces = facesOf(set);
    this.#steps = this.#faces.map((tile) => (tile === BLANK ? 0 : isVowel(set, tile) ? SIDE : 1));
    this.count = this.#pair(this.#faces.length, 0);
  }

  #copy(letter: number, copy: number): number {
    return SIDE * SIDE + letter * COPIES + Math.min(copy, COPIES - 1);
  }

  #pair(letter: number, earlier: number): number {
    return this.#copy(this.#faces.length, 0) + (letter * (letter - 1)) / 2 + earlier;
  }

  of(hand: Hand, kept: Slots): number[] {
    const letters = hand.letters.filter((_, slot) => kept & (1 << slot));
    const place = letters.reduce((sum, letter) => sum + (this.#steps[letter] as number), 0);
    // No term for the balance of nothing: an empty leave is worth 0.
    const terms = place > 0 ? [place] : [];
    for (const [slot, letter] of letters.entries()) {
      const copy = slot - letters.indexOf(letter);
      terms.push(this.#copy(letter, copy));
      if (copy > 0) continue;
      for (let earlier = 0; earlier < slot; earlier++)
        if (letters[earlier] !== letters[earlier + 1]) terms.push(this.#pair(letter, letters[earlier] as number));
    }
    return terms;
  }

  prior(term: number, { tiles, balance }: Leaves): { value: number; weight: number } {
    if (term >= this.#pair(0, 0)) return { value: 0, weight: HOLD.pair };
    const copy = term - this.#copy(0, 0);
    const value =
      copy < 0
        ? balance[Math.floor(term / SIDE)]?.[term % SIDE]
        : tiles[this.#faces[Math.floor(copy / COPIES)] as string]?.[copy % COPIES];
    return { value: value ?? 0, weight: HOLD.single };
  }

  leaves(weights: Float64Array): Leaves {
    const run = (first: number, length: number): number[] =>
      Array.from(weights.subarray(first, first + length), toTenths);
    const inBag = this.#faces
      .map((tile, letter) => ({
        tile,
        letter,
        count: tile === BLANK ? this.#set.blanks : (this.#set.tiles.get(tile)?.count ?? 0),
      }))
      .filter(({ count }) => count > 0);
    return {
      tiles: Object.fromEntries(
        inBag.map(({ tile, letter, count }) => [tile, run(this.#copy(letter, 0), Math.min(count, COPIES))]),
      ),
      balance: Array.from({ length: SIDE }, (_, vowels) => run(vowels * SIDE, SIDE - vowels)),
      pairs: Object.fromEntries(inBag.map(({ tile, letter }) => [tile, run(this.#pair(letter, 0), letter)])),
    };
  }
}

export function learnLeaves(set: TileSet, graph: WordGraph, games: number, random: Random): Leaves {
  const finder = new PlayFinder(set, graph);
  const terms = new Terms(set);
  const fit = new LeastSquares(terms.count);
  const derived = deriveLeaves(set);
  let leaves = derived;

  /** Any part of a random rack is a leave with a fair draw, and the rack's best move is what came of it. */
  function sample(position: Position): void {
    const unseen = unseenTiles(set, position.grid, []);
    const trials = Array.from({ length: RACKS_A_BOARD }, () => {
      const hand = new Hand(set, takeAtRandom([...unseen], RACK_SIZE, random));
      const worth = worthOf(set, leaves, hand);
      return { hand, worth, equity: bestMove(finder, position, hand, worth, true).equity };
    });
    const total = trials.reduce((sum, { equity }) => sum + equity, 0);
    for (const { hand, worth, equity } of trials) {
      const gain = equity - (total - equity) / (RACKS_A_BOARD - 1);
      for (let count = 0; count < LEAVES_A_RACK; count++) {
        const kept = 1 + random(hand.all);
        // Good leaves weigh more, since those are the ones that a player chooses between.
        fit.add(terms.of(hand, kept), gain, 1 / (1 + Math.exp(-(worth[kept] as number) / 6)));
      }
    }
  }

  const player = (position: Position): ReturnType<typeof staticMove> => {
    if (canExchange(set, position)) sample(position);
    return staticMove(finder, leaves, position);
  };
  for (const count of ROUNDS.map((share) => Math.round(games * share)).filter(Boolean)) {
    fit.fade(KEPT_FROM_EARLIER_ROUNDS);
    for (let game = 0; game < count; game++) playGame(set, [player, player], random);
    leaves = terms.leaves(fit.solve((term) => terms.prior(term, derived)));
  }
  return leaves;
}
