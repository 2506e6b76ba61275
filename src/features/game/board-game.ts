// A game on the board, with its contest. Where its messages are is stored beside it, and its clock is the scheduler's.
import type { EventOf } from '../../core/board/events.ts';
import type { ChallengeRule, Game } from '../../core/board/game.ts';
import { summarise } from '../../core/board/game-summary.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../core/calendar.ts';
import { wordOf } from '../../core/tiles/notation.ts';
import { RACK_SIZE } from '../../core/tiles/tile-sets.ts';
import type { Contest, SeatResult } from '../contests/index.ts';

export const PACES = ['3d', '1d', '5m'] as const;
type Pace = (typeof PACES)[number];

/** The time for a turn, and how long before its end the player is reminded. */
export const TIMES: Record<Pace, { turn: number; reminder?: number }> = {
  '3d': { turn: 3 * DAY_MS, reminder: DAY_MS },
  '1d': { turn: DAY_MS, reminder: 6 * HOUR_MS },
  '5m': { turn: 5 * MINUTE_MS },
};

export interface GameTerms {
  readonly pace: Pace;
  readonly challenge: ChallengeRule;
}

declare module '../contests/contest.ts' {
  interface TermsByKind {
    game: GameTerms;
  }
}

export interface GameState {
  /** Its players are the contest's seats. */
  readonly game: Game;
  readonly startedAt: number;
  /** The last play's words that were not valid when it was made, since a ruling counts only from the next play on. */
  readonly phonies: readonly string[];
}

export interface BoardGame extends GameState {
  readonly contest: Contest<'game'>;
}

export function isComputerAt({ seats }: Contest<'game'>, seat: number): boolean {
  return seats[seat]?.kind === 'computer';
}

/** A member on their own can have hints, since nobody else's result is at stake. */
export function isPractice({ seats }: Contest<'game'>): boolean {
  return seats.filter(({ kind }) => kind === 'member').length === 1;
}

/** Whether nothing that bears on a move has happened since there were `step` events. */
export function isStillAt({ events }: Game, step: number): boolean {
  return step <= events.length && events.slice(step).every(({ kind }) => kind === 'resignation');
}

/** Best first. */
function playsThatStood({ events }: Game, player: number): EventOf<'play'>[] {
  return events
    .flatMap((event, index) =>
      event.kind === 'play' && event.player === player && events[index + 1]?.kind !== 'withdrawal' ? [event] : [],
    )
    .sort((a, b) => b.points - a.points);
}

export function bingosOf(game: Game, player: number): number {
  return playsThatStood(game, player).filter(
    ({ play }) => play.tiles.filter(({ onBoard }) => !onBoard).length === RACK_SIZE,
  ).length;
}

function hasMoved({ events }: Game, player: number): boolean {
  return events.some(
    (event) =>
      event.player === player &&
      (event.kind === 'play' || event.kind === 'exchange' || (event.kind === 'pass' && !event.timedOut)),
  );
}

function choseToResign({ events }: Game, player: number): boolean {
  return events.some((event) => event.player === player && event.kind === 'resignation' && !event.timedOut);
}

/** A rating takes a winner who has placed tiles, and a loser who has moved. */
export function resultsOf(game: Game): SeatResult[] {
  const { scores, ending, resigned } = summarise(game);
  const winners = ending?.winners ?? [];
  return scores.map((points, player) => {
    const [best] = playsThatStood(game, player);
    const result = !winners.includes(player) ? 'loss' : winners.length > 1 ? 'tie' : 'win';
    return {
      result,
      points,
      tookPart: result === 'loss' ? hasMoved(game, player) : best !== undefined,
      turnedUp: hasMoved(game, player) || choseToResign(game, player),
      gaveUp: resigned.includes(player),
      bestWord: best ? wordOf(best.play.tiles) : null,
      bestPoints: best?.points ?? 0,
    };
  });
}
