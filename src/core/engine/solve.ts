import type { Position } from '../board/position.ts';
import type { WordGraph } from '../graph/word-graph.ts';
import { RACK_SIZE, type TileSet } from '../tiles/tile-sets.ts';
import { bagSize, type Candidate, keeping, playCandidate, rackOf } from './candidate.ts';
import { cellsOf } from './cells.ts';
import { type Certainty, isEndgame, rankEndgame } from './endgame.ts';
import { Hand } from './hand.ts';
import { type Leaves, worthOf } from './leaves.ts';
import { PlayFinder } from './play-finder.ts';
import { WORTHLESS, type Worth } from './scorer.ts';

export interface SolveOptions {
  readonly top: number;
  readonly by: 'score' | 'equity';
}

export interface Solution {
  /** Every legal play, whatever `top` is. Exchanges do not count. */
  readonly count: number;
  /** Best first. By equity there may be exchanges, and in an endgame a pass. */
  readonly moves: readonly Candidate[];
  /** Set in an endgame, where equity is the spread gained to the end. */
  readonly search?: Certainty;
}

/** More than any score, or any equity in tenths. */
const TIE_BREAK = 2 ** 16;

/** With nothing left to draw, equity is the score. */
export function worthAt(set: TileSet, leaves: Leaves, position: Position, hand: Hand): Worth {
  return bagSize(set, position) > 0 ? worthOf(set, leaves, hand) : WORTHLESS;
}

export function canExchange(set: TileSet, position: Position): boolean {
  return bagSize(set, position) >= RACK_SIZE;
}

export function solve(
  set: TileSet,
  graph: WordGraph,
  leaves: Leaves,
  position: Position,
  { top, by }: SolveOptions,
): Solution {
  const hand = new Hand(set, rackOf(position));
  const worth = worthAt(set, leaves, position, hand);
  const finder = new PlayFinder(set, graph);
  const plays = finder.all(cellsOf(set, position.grid), hand);
  if (by === 'equity' && isEndgame(set, position))
    return { count: plays.length, ...rankEndgame(finder, position, top) };

  const exchanges = by === 'equity' && canExchange(set, position) ? hand.leaves() : [];

  // Moves are ranked as bare numbers, so that only the top ones need be unpacked.
  const count = plays.length + exchanges.length;
  const ranks = new Float64Array(count);
  for (let index = 0; index < count; index++) {
    const isPlay = index < plays.length;
    const score = isPlay ? plays.score(index) : 0;
    const kept = isPlay ? plays.left(index) : (exchanges[index - plays.length] as number);
    const tenths = Math.round(10 * (score + (worth[kept] as number)));
    ranks[index] = index - count * (by === 'score' ? score * TIE_BREAK + tenths : tenths * TIE_BREAK + score);
  }
  const moves: Candidate[] = [];
  for (const rank of ranks.sort().subarray(0, top)) {
    const index = rank - count * Math.floor(rank / count);
    moves.push(
      index < plays.length
        ? playCandidate(set, hand, worth, plays, index)
        : keeping(hand, worth, exchanges[index - plays.length] as number),
    );
  }
  return { count: plays.length, moves };
}

export function bestExchange(hand: Hand, worth: Worth): Candidate {
  let best = 0;
  for (let kept = 1; kept < hand.all; kept++) if ((worth[kept] as number) > (worth[best] as number)) best = kept;
  return keeping(hand, worth, best);
}

/** The move with most equity, found without listing the rest. It is a pass only if nothing else is legal. */
export function bestMove(
  finder: PlayFinder,
  { grid }: Position,
  hand: Hand,
  worth: Worth,
  mayExchange: boolean,
): Candidate {
  const plays = finder.best(cellsOf(finder.set, grid), hand, worth);
  const other = mayExchange ? bestExchange(hand, worth) : keeping(hand, worth, hand.all);
  if (plays.length === 0) return other;
  const play = playCandidate(finder.set, hand, worth, plays, plays.length - 1);
  return mayExchange && other.equity > play.equity ? other : play;
}
