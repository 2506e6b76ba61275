// Plays a record through, and scores each play from the board.
import type { TileSet } from '../tiles/tile-sets.ts';
import { isTurn, openingState, positionOf, stateAfter } from './events.ts';
import { checkPlay, type ScoredPlay } from './play.ts';
import type { Position } from './position.ts';
import type { GameRecord, RecordedEvent } from './record.ts';

export interface Step {
  readonly event: RecordedEvent;
  /** As the event's player saw it. */
  readonly before: Position;
  /** Null unless the event is a play. */
  readonly scored: ScoredPlay | null;
  /** After the event, by seat. */
  readonly scores: readonly number[];
}

interface Difference {
  readonly line: number;
  readonly recorded: number;
  readonly computed: number;
}

export interface Replay {
  readonly totals: readonly number[];
  /** The plays that the record scores differently. */
  readonly differences: readonly Difference[];
  /** The running totals that contradict the record's own points. */
  readonly wrongTotals: readonly Difference[];
  readonly steps: readonly Step[];
  /** After the last event, for the player who would move next. */
  readonly final: Position;
}

/** A slip is reported once, whether the record carries it on or goes back to the right sum. */
function wrongTotalsIn({ players, events }: GameRecord): Difference[] {
  const wrong: Difference[] = [];
  const slips = players.map(() => 0);
  let state = openingState(players.length);
  for (const event of events) {
    const { player, line, total } = event;
    state = stateAfter(state, event);
    if (total === undefined) continue;
    const sum = state.scores[player] ?? 0;
    const computed = sum + (slips[player] ?? 0);
    if (total !== sum && total !== computed) wrong.push({ line, recorded: total, computed });
    slips[player] = total - sum;
  }
  return wrong;
}

/** For a record whose plays can lie on the board, as every parsed or played one's can. */
export function replay(set: TileSet, record: GameRecord): Replay {
  const { players, events } = record;
  const steps: Step[] = [];
  const differences: Difference[] = [];
  let state = openingState(players.length);
  for (const event of events) {
    const { line } = event;
    const before = positionOf(state, event.player, event.rack);
    let scored: ScoredPlay | null = null;
    if (event.kind === 'play') {
      const checked = checkPlay(set, state.grid, event.play);
      if (!checked.ok) throw new Error(`A record holds a play that is not legal: ${checked.problem.code}`);
      scored = checked.value;
      if (scored.total !== event.points) differences.push({ line, recorded: event.points, computed: scored.total });
      state = stateAfter(state, { ...event, points: scored.total });
    } else state = stateAfter(state, event);
    steps.push({ event, before, scored, scores: state.scores });
  }
  const final = positionOf(state, state.toMove, players[state.toMove]?.rack ?? []);
  return { totals: state.scores, differences, wrongTotals: wrongTotalsIn(record), steps, final };
}

/** Before each turn, and then at the end. */
export function turnPositions({ steps, final }: Replay): Position[] {
  return [...steps.filter(({ event }) => isTurn(event)).map(({ before }) => before), final];
}
