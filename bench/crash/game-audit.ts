// Compares a stored game with what its players sent and saw.
import assert from 'node:assert/strict';
import { type GameEvent, stateOf } from '../../src/core/board/events.ts';
import { summarise } from '../../src/core/board/game-summary.ts';
import type { Grid } from '../../src/core/board/position.ts';
import { fullBag, sortTiles } from '../../src/core/board/racks.ts';
import { wordOf } from '../../src/core/tiles/notation.ts';
import { BLANK, TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { memberAt } from '../../src/features/contests/index.ts';
import type { Db } from '../../src/platform/db/schema.ts';
import type { Message } from '../../src/simulator/messages.ts';
import type { Actor } from '../../src/simulator/people.ts';
import { textOf } from '../../test/support/reading.ts';
import { type StoredGame, storedGames } from './contests.ts';

export interface SentMove {
  /** The place among the game's events that it was meant for. */
  readonly step: number;
  readonly userId: string;
  readonly rack: readonly string[];
  readonly kind: 'play' | 'exchange' | 'pass';
  readonly word?: string;
  isConfirmed: boolean;
}

export interface SeenGame {
  readonly id: string;
  readonly invitation: Message;
  readonly players: readonly Actor[];
  readonly moves: SentMove[];
  /** The last board that was shown. */
  grid?: Grid;
  isOver: boolean;
  /** As the last audit found them. */
  events: readonly GameEvent[];
}

async function storedGame(db: Db, { id }: SeenGame): Promise<StoredGame> {
  const named = (await storedGames(db)).get(id);
  assert.ok(named, `game ${id} is lost`);
  return named;
}

function isEventOf(move: SentMove, event: GameEvent | undefined): boolean {
  if (event?.kind !== move.kind || `${event.rack}` !== `${move.rack}`) return false;
  return event.kind !== 'play' || wordOf(event.play.tiles) === move.word;
}

export async function assertGameIntact(db: Db, seen: SeenGame): Promise<void> {
  const [{ id }, { contest, game, people }] = [seen, await storedGame(db, seen)];
  if (!game) return assert.ok(!seen.grid, `the start of ${id} is lost`);
  const { events, racks, bag, players } = game;
  const { grid, over } = summarise(game);

  const laid = grid.flatMap((square) => (square ? (square.blank ? BLANK : square.tile) : []));
  assert.deepEqual(sortTiles([...laid, ...racks.flat(), ...bag]), fullBag(TILE_SETS.en), `the tiles of ${id}`);
  assert.deepEqual(events.slice(0, seen.events.length), seen.events, `the past of ${id} changed`);
  seen.events = events;
  for (const [index, square] of seen.grid?.entries() ?? [])
    if (square) assert.deepEqual(grid[index], square, `a tile that was shown in ${id} is gone`);
  assert.ok(over || !seen.isOver, `the end of ${id} is lost`);

  for (const move of seen.moves.filter(({ isConfirmed }) => isConfirmed))
    assert.ok(isEventOf(move, events[move.step]), `move ${move.step} of ${id} is lost`);
  // A move that is made twice is out of turn, or stands at a step that nobody sent it for.
  for (const [step, event] of events.entries()) {
    if (event.kind === 'rack-adjustment') continue;
    assert.equal(event.player, stateOf(players, events.slice(0, step)).toMove, `move ${step} of ${id} is out of turn`);
    const userId = people.get(memberAt(contest, event.player) ?? '')?.userId;
    const wasSent = seen.moves.some((move) => move.step === step && move.userId === userId && isEventOf(move, event));
    assert.ok(!userId || wasSent, `nobody sent move ${step} of ${id}`);
  }
}

/** Whether the game has begun, the computer has moved, and the thread's newest message has the members' scores. */
export async function showsScores(db: Db, seen: SeenGame, newest: Message | undefined): Promise<boolean> {
  const { contest, game, people } = await storedGame(db, seen);
  if (!game) return contest.stage !== 'going';
  const { scores, toMove, over } = summarise(game);
  const isShown = (score: number, seat: number): boolean => {
    const name = people.get(memberAt(contest, seat) ?? '')?.name;
    return new RegExp(`${name ?? ''}: ${score}\\b`).test(textOf(newest));
  };
  return (over || memberAt(contest, toMove) !== undefined) && scores.every(isShown);
}
