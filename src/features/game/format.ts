// A match as it is stored.
import { z } from 'zod';
import { CHALLENGE_RULES } from '../../core/board/game.ts';
import { LEVELS } from '../../core/engine/levels.ts';
import { TILE_SET_KEYS } from '../../core/tiles/tile-sets.ts';
import { LOCALES } from '../../platform/text/locales.ts';
import { type Match, PACES } from './match.ts';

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

const place = z.object({
  channelId: z.string(),
  locale: z.enum(LOCALES),
  canPost: z.literal([0, 1]),
  token: z.string().nullable(),
  tokenAt: number,
});

const terms = {
  version: z.literal(1),
  tiles: z.enum(TILE_SET_KEYS),
  host: z.string(),
  seats: z.array(z.union([z.object({ member: z.string() }), z.object({ level: z.enum(LEVELS) })])),
  pace: z.enum(PACES),
  challenge,
};

const begun = {
  ...terms,
  game: z.object({
    tiles: terms.tiles,
    players: number,
    challenge,
    events: z.array(event),
    racks: z.array(tiles),
    bag: tiles,
  }),
  startedAt: number,
  messages: z.object({
    first: number,
    last: number,
    fromEvent: number,
    pings: z.array(number),
    home: place,
    spare: place,
  }),
};

const VERSION_1: z.ZodType<Match> = z.discriminatedUnion('phase', [
  z.object({ ...terms, phase: z.literal('invited'), accepted: z.array(z.string()), dueAt: number }),
  z.object({ ...terms, phase: z.literal('starting'), place }),
  z.object({
    ...begun,
    phase: z.literal('playing'),
    dueAt: number,
    reminded: z.boolean(),
    phonies: z.array(z.string()),
  }),
  z.object({ ...begun, phase: z.literal('over'), rematched: z.boolean() }),
  z.object({ ...terms, phase: z.literal(['declined', 'withdrawn', 'lapsed']) }),
]);

export function encodeMatch(match: Match): string {
  return JSON.stringify({ version: 1, ...match });
}

export function decodeMatch(json: string): Match {
  return VERSION_1.parse(JSON.parse(json));
}
