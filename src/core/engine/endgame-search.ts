// The search of an endgame's tree. endgame.ts has what it is used for.
import { rackValue } from '../board/racks.ts';
import { BLANK, pointsOf, type Tile, type TileSet } from '../tiles/tile-sets.ts';
import { type Candidate, keeping, playCandidate } from './candidate.ts';
import type { Cells } from './cells.ts';
import { Hand } from './hand.ts';
import type { PlayFinder } from './play-finder.ts';
import type { PlayList } from './play-list.ts';
import { WORTHLESS, type Worth } from './scorer.ts';

/** Two passes bring back the same position, so they are as good as the six that end a game. */
export const PASSES_TO_END = 2;
/** A guess at the cost of giving the opponent another turn. */
const TURN_COST = 10;
const PASS = -1;
/** Listing and sorting so many plays costs a node. */
const PLAYS_A_NODE = 80;

/** A node is the work of finding the best play of three plain tiles. More tiles, and blanks above all, take longer. */
function nodesFor(rack: readonly Tile[]): number {
  return Math.max(1, rack.length / 3) * 3 ** rack.filter((tile) => tile === BLANK).length;
}

/** Without a search: going out wins the other rack twice over, and staying in risks one's own. */
export function endgameWorth(set: TileSet, { letters }: Hand, othersValue: number): Worth {
  const risks = [-TURN_COST];
  for (const letter of letters) {
    const risk = 2 * pointsOf(set, set.alphabet[letter] as Tile);
    for (const without of [...risks]) risks.push(without - risk);
  }
  return risks.with(0, 2 * othersValue);
}

export interface State {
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

/** Is told how many nodes have been searched. */
export type IsSpent = (nodes: number) => boolean;

/** Negamax with alpha-beta cut-offs, one turn deeper each time. */
export class EndgameSearch {
  #nodes = 0;
  #isSpent: IsSpent = () => false;
  #timedOut = false;
  #guessed = false;
  readonly #finder: PlayFinder;
  readonly #state: State;
  readonly #root: Branch;

  constructor(finder: PlayFinder, state: State) {
    this.#finder = finder;
    this.#state = state;
    this.#root = this.#branch(state);
  }

  /** When its budget is spent, it gives the best move of its deepest search so far. */
  best(isSpent: IsSpent): Outlook {
    let spread = this.#guess(this.#state);
    const exact = this.#deepen(isSpent, (depth) => {
      const value = this.#best(this.#state, this.#root, depth, -Infinity, Infinity);
      if (Number.isFinite(value)) spread = value;
    });
    return { move: this.#candidate(this.#root.order[0] ?? PASS, spread), spread, exact };
  }

  /** The next best moves after `best`, each with its spread as its equity, from the deepest search that it finishes. */
  runnersUp(count: number, isSpent: IsSpent): { moves: Candidate[]; exact: boolean } {
    const others = this.#root.order.slice(1);
    let ranked: { move: number; spread: number }[] = [];
    const exact = this.#deepen(isSpent, (depth) => {
      const deeper: typeof ranked = [];
      for (const move of new Set([...ranked.map((entry) => entry.move), ...others])) {
        const floor = deeper[count - 1]?.spread ?? -Infinity;
        this.#timedOut ||= isSpent(this.#nodes);
        const spread = this.#timedOut ? floor : this.#valueOf(this.#state, this.#root, move, depth, floor, Infinity);
        if (this.#timedOut) break;
        if (spread > floor)
          deeper.splice(deeper.findLastIndex((entry) => entry.spread >= spread) + 1, 0, { move, spread });
      }
      if (!this.#timedOut || ranked.length === 0) ranked = deeper.slice(0, count);
    });
    return { moves: ranked.map(({ move, spread }) => this.#candidate(move, spread)), exact };
  }

  /** Returns whether a search got to the end of every line that matters. */
  #deepen(isSpent: IsSpent, searchTo: (depth: number) => void): boolean {
    this.#isSpent = isSpent;
    this.#timedOut = false;
    for (let depth = 2; !this.#timedOut; depth++) {
      this.#guessed = false;
      searchTo(depth);
      if (!this.#guessed && !this.#timedOut) return true;
    }
    return false;
  }

  #candidate(move: number, equity: number): Candidate {
    const { hand, plays } = this.#root;
    const { set } = this.#finder;
    const made = move === PASS ? keeping(hand, WORTHLESS, hand.all) : playCandidate(set, hand, WORTHLESS, plays, move);
    return { ...made, equity };
  }

  #branch({ cells, rack, otherRack }: State): Branch {
    const { set } = this.#finder;
    const hand = new Hand(set, rack);
    const worth = endgameWorth(set, hand, rackValue(set, otherRack));
    const plays = this.#finder.all(cells, hand);
    this.#nodes += nodesFor(rack) + plays.length / PLAYS_A_NODE;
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
    this.#nodes += nodesFor(rack);
    return last < 0 ? (worth[hand.all] as number) : plays.score(last) + (worth[plays.left(last)] as number);
  }

  #best(state: State, branch: Branch, depth: number, floor: number, ceiling: number): number {
    const { order } = branch;
    let best = Number.NEGATIVE_INFINITY;
    for (let rank = 0; rank < order.length && best < ceiling; rank++) {
      this.#timedOut ||= this.#isSpent(this.#nodes);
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
