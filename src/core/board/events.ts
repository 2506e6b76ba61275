// A game is a list of events. The board, the scores and the turn follow from them.
import type { Tile } from '../tiles/tile-sets.ts';
import { type BoardPlay, EMPTY_GRID, type Grid, type Position, withPlay } from './position.ts';

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 4;
/** No record is read, and no game played, that has more. */
export const MAX_EVENTS = 500;

export type Happening =
  | { readonly kind: 'play'; readonly play: BoardPlay; readonly points: number }
  /** `tiles` is empty where only their number is known. */
  | { readonly kind: 'exchange'; readonly tiles: readonly Tile[]; readonly count: number }
  | { readonly kind: 'pass' | 'resignation'; readonly timedOut?: true }
  /** A file does not say which words were not valid. */
  | { readonly kind: 'withdrawal'; readonly invalid?: readonly (readonly Tile[])[] }
  | { readonly kind: 'lost-turn' }
  | { readonly kind: 'challenge-bonus' | 'time-penalty'; readonly points: number }
  /** Points for the tiles on other racks, or, below zero, for one's own. */
  | { readonly kind: 'rack-adjustment'; readonly tiles: readonly Tile[]; readonly points: number };

export type GameEvent = Happening & {
  /** From 0. A withdrawal and a challenge bonus belong to whoever made the play. */
  readonly player: number;
  /** Before the event, as far as it is known. */
  readonly rack: readonly Tile[];
};

export type EventOf<Kind extends GameEvent['kind']> = GameEvent & { readonly kind: Kind };

export interface GameState {
  readonly grid: Grid;
  readonly scores: readonly number[];
  readonly toMove: number;
  /** Whose each of the latest scoreless turns was. Those of a player who has resigned no longer count. */
  readonly scorelessBy: readonly number[];
  readonly scorelessTurns: number;
  readonly resigned: readonly number[];
  /** The latest play, unless it was withdrawn, with what a withdrawal would restore. */
  readonly lastPlay: {
    readonly event: EventOf<'play'>;
    readonly grid: Grid;
    readonly scorelessBy: readonly number[];
  } | null;
}

export function openingState(players: number): GameState {
  const scores = Array<number>(players).fill(0);
  return { grid: EMPTY_GRID, scores, toMove: 0, scorelessBy: [], scorelessTurns: 0, resigned: [], lastPlay: null };
}

/** A player, and then the others who have not resigned, in the order of play. */
export function seatsFrom({ scores, resigned }: GameState, player: number): number[] {
  return scores
    .map((_, step) => (player + step) % scores.length)
    .filter((seat) => seat === player || !resigned.includes(seat));
}

export function isTurn({ kind }: Happening): boolean {
  return kind === 'play' || kind === 'exchange' || kind === 'pass' || kind === 'lost-turn';
}

export function stateAfter(state: GameState, event: GameEvent): GameState {
  const after = withHappening(state, event);
  return { ...after, scorelessTurns: after.scorelessBy.filter((seat) => !after.resigned.includes(seat)).length };
}

function withHappening(state: GameState, event: GameEvent): GameState {
  const { grid, scorelessBy, lastPlay } = state;
  const next = seatsFrom(state, event.player)[1] ?? event.player;
  const adding = (points: number, player = event.player): number[] =>
    state.scores.map((score, seat) => (seat === player ? score + points : score));

  switch (event.kind) {
    case 'play':
      return {
        ...state,
        grid: withPlay(grid, event.play),
        scores: adding(event.points),
        toMove: next,
        scorelessBy: [],
        lastPlay: { event, grid, scorelessBy },
      };
    case 'withdrawal':
      if (!lastPlay) return state;
      return {
        ...state,
        grid: lastPlay.grid,
        scores: adding(-lastPlay.event.points, lastPlay.event.player),
        scorelessBy: [...lastPlay.scorelessBy, lastPlay.event.player],
        lastPlay: null,
      };
    case 'exchange':
    case 'pass':
    case 'lost-turn':
      return { ...state, toMove: next, scorelessBy: [...scorelessBy, event.player] };
    case 'resignation':
      return {
        ...state,
        toMove: state.toMove === event.player ? next : state.toMove,
        resigned: [...state.resigned, event.player],
      };
    case 'challenge-bonus':
    case 'time-penalty':
    case 'rack-adjustment':
      return { ...state, scores: adding(event.points) };
  }
}

export function stateOf(players: number, events: readonly GameEvent[]): GameState {
  return events.reduce(stateAfter, openingState(players));
}

/** What a player knows: their own rack, and no other. Those who have resigned are left out. */
export function positionOf(state: GameState, player: number, rack: readonly Tile[]): Position {
  const seats = seatsFrom(state, player);
  return {
    grid: state.grid,
    racks: seats.map((seat) => (seat === player ? rack : [])),
    scores: seats.map((seat) => state.scores[seat] ?? 0),
    scorelessTurns: state.scorelessTurns,
  };
}
