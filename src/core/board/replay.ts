// Plays a record through, and scores each play from the board.
import { fail, ok, type Result } from '../result.ts';
import type { TileSet } from '../tiles/tile-sets.ts';
import { openingState, positionOf, stateAfter } from './events.ts';
import { checkPlay, type ScoredPlay } from './play.ts';
import type { Position } from './position.ts';
import type { GameRecord, RecordedEvent, RecordProblem } from './record.ts';

export interface Step {
  readonly event: RecordedEvent;
  /** As the event's player saw it. */
  readonly before: Position;
  /** Null unless the event is a play. */
  readonly scored: ScoredPlay | null;
  /** After the event, by seat. */
  readonly scores: readonly number[];
  /** Each player's lead over the best of the others. */
  readonly leads: readonly number[];
}

export interface Difference {
  readonly line: number;
  readonly recorded: number;
  readonly computed: number;
}

export interface Replay {
  readonly totals: readonly number[];
  readonly differences: readonly Difference[];
  readonly steps: readonly Step[];
  /** After the last event, for the player who would move next. */
  readonly final: Position;
}

function leadsOf(scores: readonly number[]): number[] {
  return scores.map((score, seat) => score - Math.max(...scores.toSpliced(seat, 1)));
}

export function replay(set: TileSet, { players, events }: GameRecord): Result<Replay, RecordProblem> {
  const steps: Step[] = [];
  const differences: Difference[] = [];
  let state = openingState(players.length);
  for (const event of events) {
    const { line } = event;
    const before = positionOf(state, event.player, event.rack);
    let scored: ScoredPlay | null = null;
    if (event.kind === 'play') {
      const checked = checkPlay(set, state.grid, event.play);
      if (!checked.ok) return fail({ ...checked.problem, line });
      scored = checked.value;
      if (scored.total !== event.points) differences.push({ line, recorded: event.points, computed: scored.total });
      state = stateAfter(state, { ...event, points: scored.total });
    } else state = stateAfter(state, event);
    steps.push({ event, before, scored, scores: state.scores, leads: leadsOf(state.scores) });
  }
  const final = positionOf(state, state.toMove, players[state.toMove]?.rack ?? []);
  return ok({ totals: state.scores, differences, steps, final });
}
