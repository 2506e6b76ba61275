import type { Position } from '../board/position.ts';
import { sortTiles, takeTiles, tilesPlaced } from '../board/racks.ts';
import type { GameRecord, RecordedEvent, RecordProblem } from '../board/record.ts';
import { replay, type Step } from '../board/replay.ts';
import type { WordGraph } from '../graph/word-graph.ts';
import { ok, type Result } from '../result.ts';
import { tilesOf } from '../tiles/notation.ts';
import { RACK_SIZE, type Tile, type TileSet } from '../tiles/tile-sets.ts';
import { bagSize, type Candidate, keeping, type Move } from './candidate.ts';
import { Hand } from './hand.ts';
import { type Leaves, leaveValue, toTenths } from './leaves.ts';
import { PlayFinder } from './play-finder.ts';
import { bestMove, canExchange, worthAt } from './solve.ts';

export interface ReviewedTurn {
  /** The seat, from 0. */
  readonly player: number;
  readonly line: number;
  readonly before: Position;
  /** Scored from the board. An exchange that is recorded only as a number has no tiles. */
  readonly played: Candidate;
  /** Null if the rack is not recorded, or lacks the tiles that were used. */
  readonly best: Candidate | null;
  /** The record gives only some of the rack, so a better move than `best` may have been there. */
  readonly partialRack: boolean;
  /** In equity; never below 0. */
  readonly loss: number;
  /** The best move places seven tiles, and the move made is a worse one that does not. */
  readonly missedBingo: boolean;
  readonly invalidWords: readonly (readonly Tile[])[];
  readonly withdrawn: boolean;
  /** The record's score for the play, where it is wrong. */
  readonly misrecorded: number | null;
  /** By seat, with whatever follows before the next turn: a challenge, or the end's adjustments. */
  readonly scores: readonly number[];
}

export interface Review {
  readonly turns: readonly ReviewedTurn[];
  readonly totals: readonly number[];
  readonly final: Position;
}

export function isTurn({ kind }: RecordedEvent): boolean {
  return kind === 'play' || kind === 'exchange' || kind === 'pass' || kind === 'lost-turn';
}

function moveOf({ event, scored }: Step): Move {
  if (scored) return { play: scored.play };
  return event.kind === 'exchange' ? { exchange: event.tiles } : { pass: true };
}

function tilesUsed(move: Move): readonly Tile[] {
  return 'play' in move ? tilesPlaced(move.play.tiles) : 'exchange' in move ? move.exchange : [];
}

function isBingo(move: Move): boolean {
  return 'play' in move && tilesUsed(move).length === RACK_SIZE;
}

function judgeMove(finder: PlayFinder, leaves: Leaves, step: Step): Pick<ReviewedTurn, 'played' | 'best'> {
  const { set } = finder;
  const { event, before, scored } = step;
  const move = moveOf(step);
  const score = scored?.total ?? 0;
  const { left, missing } = takeTiles(event.rack, tilesUsed(move));
  const unnamed = event.kind === 'exchange' && event.tiles.length === 0 ? event.count : 0;
  if (event.rack.length === 0 || missing.length > 0 || unnamed > event.rack.length)
    return { played: { ...move, score, leave: [], equity: score }, best: null };

  const hand = new Hand(set, event.rack);
  const worth = worthAt(set, leaves, before, hand);
  const best = bestMove(finder, before, hand, worth, canExchange(set, before));
  if (unnamed > 0) {
    // The player is taken to have kept the best tiles.
    const options = hand.leaves().map((kept) => keeping(hand, worth, kept));
    const fitting = options.filter(({ leave }) => leave.length === left.length - unnamed);
    return { played: { ...move, score, leave: [], equity: Math.max(...fitting.map(({ equity }) => equity)) }, best };
  }
  const equity = toTenths(score + (bagSize(set, before) > 0 ? leaveValue(set, leaves, left) : 0));
  return { played: { ...move, score, leave: sortTiles(left), equity }, best };
}

/** `graph` has the words that may be suggested, and `isValid` judges the words that were played. */
export function reviewGame(
  set: TileSet,
  graph: WordGraph,
  isValid: (word: readonly Tile[]) => boolean,
  leaves: Leaves,
  record: GameRecord,
): Result<Review, RecordProblem> {
  const replayed = replay(set, record);
  if (!replayed.ok) return replayed;
  const finder = new PlayFinder(set, graph);
  const turns: ReviewedTurn[] = [];
  for (const step of replayed.value.steps) {
    const { event, before, scored, scores } = step;
    if (!isTurn(event)) {
      const last = turns.pop();
      if (last) turns.push({ ...last, scores, withdrawn: last.withdrawn || event.kind === 'withdrawal' });
      continue;
    }
    const { played, best } = judgeMove(finder, leaves, step);
    const loss = best ? Math.max(0, toTenths(best.equity - played.equity)) : 0;
    turns.push({
      player: event.player,
      line: event.line,
      before,
      played,
      best,
      partialRack: best !== null && event.rack.length < RACK_SIZE && bagSize(set, before) > 0,
      loss,
      missedBingo: best !== null && loss > 0 && isBingo(best) && !isBingo(played),
      invalidWords: (scored?.words ?? []).map(({ score }) => tilesOf(score.tiles)).filter((word) => !isValid(word)),
      withdrawn: false,
      misrecorded: event.kind === 'play' && event.points !== played.score ? event.points : null,
      scores,
    });
  }
  return ok({ turns, totals: replayed.value.totals, final: replayed.value.final });
}
