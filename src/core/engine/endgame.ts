// With the bag empty, each of two players knows the other's rack, so the rest of the game can be searched.
import { SCORELESS_ROUNDS } from '../board/game-end.ts';
import type { Position } from '../board/position.ts';
import { rackValue, unseenTiles } from '../board/racks.ts';
import { pointsOf, type Tile, type TileSet } from '../tiles/tile-sets.ts';
import { type Candidate, keeping, playCandidate, rackOf } from './candidate.ts';
import { type Cells, cellsOf } from './cells.ts';
import { Hand } from './hand.ts';
import type { PlayFinder } from './play-finder.ts';
import type { PlayList } from './play-list.ts';
import type { Worth } from './scorer.ts';
import { WORTHLESS } from './solve.ts';

/** Two passes bring back the same position, so they are as good as the six that end a game. */
const PASSES_TO_END = 2;
/** A guess at the cost of giving the opponent another turn. */
const TURN_COST = 10;
const PASS = -1;

/** Without a search: going out wins the other rack twice over, and staying in risks one's own. */
export function endgameWorth(set: TileSet, { letters }: Hand, othersValue: number): Worth {
  const risks = [-TURN_COST];
  for (const letter of letters) {
    const risk = 2 * pointsOf(set, set.alphabet[letter] as Tile);
    for (const without of [...risks]) risks.push(without - risk);
  }
  return risks.with(0, 2 * othersValue);
}

interface State {
  readonly cells: Cells;
  readonly rack: readonly Tile[];
  readonly otherRack: readonly Tile[];
  readonly passesToEnd: number;
}

/** What one pass of the search keeps for the next, deeper one. */
interface Branch {
  readonly hand: Hand;
  readonly plays: PlayList;
  /** The plays' indexes and `PASS`. The best so far is first. */
  readonly order: number[];
  readonly replies: Map<number, Branch>;
}

export interface Outlook {
  readonly move: Candidate;
  /** What the player gains on the opponent from here on, rack adjustments included. */
  readonly spread: number;
  /** Whether the search reached the end of every line that matters. If not, `spread` is an estimate. */
  readonly exact: boolean;
}

/** Negamax with alpha-beta cut-offs, one turn deeper each time. */
class Search {
  #timedOut = false;
  #guessed = false;
  readonly #finder: PlayFinder;
  readonly #isTimeUp: () => boolean;

  constructor(finder: PlayFinder, isTimeUp: () => boolean) {
    this.#finder = finder;
    this.#isTimeUp = isTimeUp;
  }

  run(state: State): Outlook {
    const root = this.#branch(state);
    let spread = this.#guess(state);
    let exact = false;
    for (let depth = 2; !exact && !this.#timedOut; depth++) {
      this.#guessed = false;
      const value = this.#best(state, root, depth, Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY);
      if (Number.isFinite(value)) spread = value;
      exact = !this.#guessed && !this.#timedOut;
    }
    const { hand, plays, order } = root;
    const [first = PASS] = order;
    const move =
      first === PASS
        ? keeping(hand, WORTHLESS, hand.all)
        : playCandidate(this.#finder.set, hand, WORTHLESS, plays, first);
    return { move, spread, exact };
  }

  #branch({ cells, rack, otherRack }: State): Branch {
    const { set } = this.#finder;
    const hand = new Hand(set, rack);
    const worth = endgameWorth(set, hand, rackValue(set, otherRack));
    const plays = this.#finder.all(cells, hand);
    const promise = (index: number): number => plays.score(index) + (worth[plays.left(index)] as number);
    const order = Array.from({ length: plays.length }, (_, index) => index).sort((a, b) => promise(b) - promise(a));
    return { hand, plays, order: [...order, PASS], replies: new Map() };
  }

  #guess({ cells, rack, otherRack }: State): number {
    const { set } = this.#finder;
    const hand = new Hand(set, rack);
    const worth = endgameWorth(set, hand, rackValue(set, otherRack));
    const plays = this.#finder.best(cells, hand, worth);
    const last = plays.length - 1;
    this.#guessed = true;
    return last < 0 ? (worth[hand.all] as number) : plays.score(last) + (worth[plays.left(last)] as number);
  }

  #best(state: State, branch: Branch, depth: number, floor: number, ceiling: number): number {
    const { order } = branch;
    let best = Number.NEGATIVE_INFINITY;
    for (let rank = 0; rank < order.length && best < ceiling; rank++) {
      this.#timedOut ||= this.#isTimeUp();
      if (this.#timedOut) break;
      const move = order[rank] as number;
      const value = this.#valueOf(state, branch, move, depth, Math.max(floor, best), ceiling);
      if (this.#timedOut || value <= best) continue;
      best = value;
      // Below the floor a value is only a bound, which says nothing of the order.
      if (value > floor) order.copyWithin(1, 0, rank)[0] = move;
    }
    return best;
  }

  #valueOf(state: State, branch: Branch, move: number, depth: number, floor: number, ceiling: number): number {
    const { set } = this.#finder;
    const { cells, rack, otherRack, passesToEnd } = state;
    const { hand, plays, replies } = branch;
    const passes = move === PASS;
    if (passes && passesToEnd <= 1) return rackValue(set, otherRack) - rackValue(set, rack);
    const score = passes ? 0 : plays.score(move);
    if (!passes && plays.left(move) === 0) return score + 2 * rackValue(set, otherRack);

    const next: State = passes
      ? { cells, rack: otherRack, otherRack: rack, passesToEnd: passesToEnd - 1 }
      : {
          cells: plays.cellsAfter(move),
          rack: otherRack,
          otherRack: hand.tilesIn(plays.left(move)),
          passesToEnd: PASSES_TO_END,
        };
    if (depth === 2) return score - this.#guess(next);
    const reply = replies.get(move) ?? this.#branch(next);
    replies.set(move, reply);
    return score - this.#best(next, reply, depth - 1, score - ceiling, score - floor);
  }
}

/** For two players and an empty bag. When time is up it gives the best move of its deepest search so far. */
export function searchEndgame(finder: PlayFinder, position: Position, isTimeUp: () => boolean): Outlook {
  const rack = rackOf(position);
  return new Search(finder, isTimeUp).run({
    cells: cellsOf(finder.set, position.grid),
    rack,
    otherRack: unseenTiles(finder.set, position.grid, rack),
    passesToEnd: Math.min(PASSES_TO_END, 2 * SCORELESS_ROUNDS - position.scorelessTurns),
  });
}
