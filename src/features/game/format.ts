// A game and its terms as they are stored.
import { z } from 'zod';
import { CHALLENGE_RULES } from '../../core/board/game.ts';
import { TILE_SET_KEYS } from '../../core/tiles/tile-sets.ts';
import { type GameState, type GameTerms, PACES } from './board-game.ts';

const number = z.number();
const tiles = z.array(z.string());
const challenge = z.enum(CHALLENGE_RULES);

const play = z.object({
  start: z.object({ row: number, column: number, direction: z.enum(['across', 'down']) }),
  tiles: z.array(z.object({ tile: z.string(), blank: z.boolean(), onBoard: z.boolean() })),
});

const by = { player: number, rack: tiles };
const event = z.discriminatedUnion('kind', [
  z.object({ ...by, kind: z.literal('play'), play, points: number }),
  z.object({ ...by, kind: z.literal('exchange'), tiles, count: number }),
  z.object({ ...by, kind: z.literal(['pass', 'resignation']), timedOut: z.literal(true).optional() }),
  z.object({ ...by, kind: z.literal('withdrawal'), invalid: z.array(tiles).optional() }),
  z.object({ ...by, kind: z.literal('lost-turn') }),
  z.object({ ...by, kind: z.literal(['challenge-bonus', 'time-penalty']), points: number }),
  z.object({ ...by, kind: z.literal('rack-adjustment'), tiles, points: number }),
]);

export const TERMS: z.ZodType<GameTerms> = z.object({ pace: z.enum(PACES), challenge });

export const GAME_STATE: z.ZodType<GameState> = z.object({
  game: z.object({
    tiles: z.enum(TILE_SET_KEYS),
    players: number,
    challenge,
    events: z.array(event),
    racks: z.array(tiles),
    bag: tiles,
  }),
  startedAt: number,
  phonies: z.array(z.string()),
});

export const SEAT_NUMBERS = z.array(number);
