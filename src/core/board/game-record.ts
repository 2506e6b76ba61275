// A game as a record, to export or review.
import { cleanText } from '../tiles/spelling.ts';
import { TILE_SETS } from '../tiles/tile-sets.ts';
import type { GameEvent } from './events.ts';
import type { Game } from './game.ts';
import { summarise } from './game-summary.ts';
import { numberedRecord } from './gcg-print.ts';
import type { GameRecord, Seat } from './record.ts';

function seatsOf(players: number, names: readonly string[]): Seat[] {
  const seats: Seat[] = [];
  for (let seat = 1; seat <= players; seat++) {
    let name = cleanText(names[seat - 1] ?? '').replace(/\s+/g, ' ') || `Player ${seat}`;
    let nickname = name.replace(/[ :]/g, '_');
    // Some programs refuse a file in which two players share either.
    while (seats.some((other) => other.nickname === nickname)) nickname += `_${seat}`;
    while (seats.some((other) => other.name === name)) name += ` (${seat})`;
    seats.push({ nickname, name, rack: [] });
  }
  return seats;
}

function withoutTiles(event: GameEvent): GameEvent {
  return event.kind === 'exchange' ? { ...event, rack: [], tiles: [] } : { ...event, rack: [] };
}

/** Until the game is over, the record has no racks, and exchanges only by number. */
export function recordOf(game: Game, names: readonly string[]): GameRecord {
  const events = summarise(game).over ? game.events : game.events.map(withoutTiles);
  return numberedRecord(TILE_SETS[game.tiles], seatsOf(game.players, names), events);
}
