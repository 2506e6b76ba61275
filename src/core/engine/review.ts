// Sets each move that was made beside the best one.
import { printMove } from '../board/play.ts';
import { sortTiles, takeTiles } from '../board/racks.ts';
import { RACK_SIZE, type TileSet } from '../tiles/tile-sets.ts';
import { bagSize, type Candidate, keeping, rackOf, type TurnChoice } from './candidate.ts';
import { isEndgame, POSITION_NODES, searchEndgame, spreadAfter } from './endgame.ts';
import { Hand } from './hand.ts';
import { type Leaves, leaveValue, toTenths } from './leaves.ts';
import type { PlayFinder } from './play-finder.ts';
import { type RecordedTurn, tilesUsed } from './recorded-turns.ts';
import { bestMove, canExchange, worthAt } from './solve.ts';

const REVIEW_NODES = 5 * POSITION_NODES;

export interface Judgement {
  readonly played: Candidate;
  /** Null if the turn was lost, or its rack is not recorded or lacks the tiles that were used. */
  readonly best: Candidate | null;
  /** In equity; never below 0. */
  readonly loss: number;
  /** The best move places seven tiles, and the move made is a worse one that does not. */
  readonly missedBingo: boolean;
  /** Set in an endgame, where equity is the spread gained to the end. */
  readonly search?: 'complete' | 'incomplete';
}

export type ReviewedTurn = RecordedTurn & Judgement;

type Comparison = Pick<Judgement, 'played' | 'search'> & { readonly best: Candidate };

const isSearched = (set: TileSet, { before, partialRack, lostTo }: RecordedTurn): boolean =>
  !partialRack && !lostTo && isEndgame(set, before);

const isBingo = (choice: TurnChoice): boolean => 'play' in choice && tilesUsed(choice).length === RACK_SIZE;

/** A play that is withdrawn does what a pass does. */
const effectOf = ({ choice, withdrawn }: RecordedTurn): TurnChoice => (withdrawn ? { pass: true } : choice);

/** The endgame turns share a review's budget, and none gets more than a position alone would. */
export function nodesPerTurn(set: TileSet, turns: readonly RecordedTurn[]): number {
  return Math.min(POSITION_NODES, REVIEW_NODES / turns.filter((turn) => isSearched(set, turn)).length);
}

function byLeave(finder: PlayFinder, leaves: Leaves, turn: RecordedTurn, made: Candidate): Comparison {
  const { set } = finder;
  const { before, choice, tileCount } = turn;
  const hand = new Hand(set, rackOf(before));
  const worth = worthAt(set, leaves, before, hand);
  const best = bestMove(finder, before, hand, worth, canExchange(set, before));
  if ('exchange' in choice && choice.exchange.length === 0) {
    // The record gives only a number, so the player is taken to have kept the best tiles.
    const options = hand.leaves().map((kept) => keeping(hand, worth, kept));
    const fitting = options.filter(({ leave }) => leave.length === hand.letters.length - tileCount);
    return { played: { ...made, leave: [], equity: Math.max(...fitting.map(({ equity }) => equity)) }, best };
  }
  const kept = bagSize(set, before) > 0 ? leaveValue(set, leaves, made.leave) : 0;
  return { played: { ...made, equity: toTenths(made.score + kept) }, best };
}

function bySearch(finder: PlayFinder, turn: RecordedTurn, made: Candidate, nodes: number): Comparison {
  const { before } = turn;
  const found = searchEndgame(finder, before, (used) => used >= nodes / 2);
  const nameOf = (choice: TurnChoice): string => ('play' in choice ? printMove(choice.play) : 'pass');
  const search = (move: Candidate, share: number) => spreadAfter(finder, before, move, nodes * share);
  const effect = { ...effectOf(turn), score: made.score, leave: made.leave, equity: 0 };
  const isBest = nameOf(effect) === nameOf(found.move);
  // Estimates are fair to compare only if each had the same search.
  const best = found.exact || isBest ? found : search(found.move, 1 / 4);
  const played = isBest ? found : search(effect, found.exact ? 1 / 2 : 1 / 4);
  return {
    played: { ...made, equity: played.spread },
    best: { ...found.move, equity: best.spread },
    search: found.exact && played.exact ? 'complete' : 'incomplete',
  };
}

/** The finder has the words that may be suggested. */
export function judgeTurn(finder: PlayFinder, leaves: Leaves, turn: RecordedTurn, nodes: number): Judgement {
  const { before, choice, score, tileCount, lostTo } = turn;
  const rack = rackOf(before);
  if (lostTo || rack.length < Math.max(1, tileCount) || takeTiles(rack, tilesUsed(choice)).missing.length > 0)
    return { played: { ...choice, score, leave: [], equity: score }, best: null, loss: 0, missedBingo: false };

  const made = { ...choice, score, leave: sortTiles(takeTiles(rack, tilesUsed(effectOf(turn))).left), equity: score };
  const compared = isSearched(finder.set, turn)
    ? bySearch(finder, turn, made, nodes)
    : byLeave(finder, leaves, turn, made);
  const loss = Math.max(0, toTenths(compared.best.equity - compared.played.equity));
  return { ...compared, loss, missedBingo: loss > 0 && isBingo(compared.best) && !isBingo(effectOf(turn)) };
}

/** A player's highest-scoring play that stood, their costliest turn, and what all their turns cost. */
export function highlightsOf(
  turns: readonly ReviewedTurn[],
  player: number,
): { bestPlay?: ReviewedTurn; costliest?: ReviewedTurn; loss: number } {
  const own = turns.filter((turn) => turn.player === player);
  return {
    bestPlay: own.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0],
    costliest: own.filter(({ loss }) => loss > 0).sort((a, b) => b.loss - a.loss)[0],
    loss: Math.round(own.reduce((sum, { loss }) => sum + loss, 0)),
  };
}
