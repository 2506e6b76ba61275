// What a record says of each turn, before any search.
import { isTurn } from '../board/events.ts';
import type { Position } from '../board/position.ts';
import { tilesPlaced } from '../board/racks.ts';
import type { RecordedEvent } from '../board/record.ts';
import type { Replay, Step } from '../board/replay.ts';
import type { IsValid } from '../board/validity.ts';
import { tilesOf } from '../tiles/notation.ts';
import { RACK_SIZE, type Tile, type TileSet } from '../tiles/tile-sets.ts';
import { bagSize, type TurnChoice } from './candidate.ts';

export interface RecordedTurn {
  /** The seat, from 0. */
  readonly player: number;
  readonly line: number;
  readonly before: Position;
  /** An exchange that is recorded only as a number has no tiles. */
  readonly choice: TurnChoice;
  /** From the board, and 0 for a play that was withdrawn. */
  readonly score: number;
  /** How many tiles left the rack, to the board or to the bag. */
  readonly tileCount: number;
  /** The record gives only some of the rack. */
  readonly partialRack: boolean;
  /** Set if the player had no choice but to pass. */
  readonly lostTo: 'challenge' | 'clock' | null;
  readonly invalidWords: readonly (readonly Tile[])[];
  readonly withdrawn: boolean;
  /** The record's score for the play, where it is wrong. */
  readonly misrecorded: number | null;
  /** The record's running total, where it contradicts the record's own points. */
  readonly wrongTotal: number | null;
  /** By seat, with whatever follows before the next turn: a challenge, or the end's adjustments. */
  readonly scores: readonly number[];
}

export function tilesUsed(choice: TurnChoice): readonly Tile[] {
  return 'play' in choice ? tilesPlaced(choice.play.tiles) : 'exchange' in choice ? choice.exchange : [];
}

function choiceIn({ event, scored }: Step): TurnChoice {
  if (scored) return { play: scored.play };
  return event.kind === 'exchange' ? { exchange: event.tiles } : { pass: true };
}

function lostTo(event: RecordedEvent): RecordedTurn['lostTo'] {
  if (event.kind === 'lost-turn') return 'challenge';
  return event.kind === 'pass' && event.timedOut ? 'clock' : null;
}

export function recordedTurns(set: TileSet, { steps, wrongTotals, totals }: Replay, isValid: IsValid): RecordedTurn[] {
  const starts = [...steps.keys()].filter((index) => isTurn((steps[index] as Step).event));
  const rackSizes = totals.map(() => RACK_SIZE);
  return starts.map((start, index) => {
    const [step, ...aftermath] = steps.slice(start, starts[index + 1]) as [Step, ...Step[]];
    const { event, before, scored } = step;
    const last = aftermath.at(-1) ?? step;
    const choice = choiceIn(step);
    const withdrawn = scored !== null && aftermath.some((next) => next.event.kind === 'withdrawal');
    const tileCount = event.kind === 'exchange' ? event.count : tilesUsed(choice).length;
    const rackSize = rackSizes[event.player] as number;
    if (scored && !withdrawn) rackSizes[event.player] = rackSize - Math.max(0, tileCount - bagSize(set, before));
    return {
      player: event.player,
      line: event.line,
      before,
      choice,
      score: scored && !withdrawn ? scored.total : 0,
      tileCount,
      partialRack: event.rack.length > 0 && event.rack.length < rackSize,
      lostTo: lostTo(event),
      invalidWords: (scored?.words ?? []).map(({ score }) => tilesOf(score.tiles)).filter((word) => !isValid(word)),
      withdrawn,
      misrecorded: event.kind === 'play' && event.points !== scored?.total ? event.points : null,
      wrongTotal: wrongTotals.find(({ line }) => line >= event.line && line <= last.event.line)?.recorded ?? null,
      scores: last.scores,
    };
  });
}
