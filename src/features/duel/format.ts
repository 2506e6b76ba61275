// A duel as it is stored. Version 1, which the first release wrote without a number, had live duels only.
import { z } from 'zod';
import { LEVELS } from '../../core/engine/levels.ts';
import { TILE_SET_KEYS } from '../../core/tiles/tile-sets.ts';
import { RACK, RACK_PLAY } from '../racks/index.ts';
import type { Duel } from './duel.ts';

const pair = <Item extends z.ZodType>(item: Item) => z.tuple([item, item]);
const time = z.number();
const ready = pair(z.boolean());
const rematched = z.boolean();
const solo = pair(z.object({ done: z.number(), dueAt: time.nullable() }));

const seat = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('member'), member: z.string() }),
  z.object({ kind: z.literal('open') }),
  z.object({ kind: z.literal('bot'), level: z.enum(LEVELS) }),
]);

const round = z.object({
  rack: RACK,
  dealtAt: time,
  plays: pair(RACK_PLAY.extend({ valid: z.boolean().nullable() }).nullable()),
  revealed: z.boolean(),
  best: RACK_PLAY.nullable(),
});

const basics = {
  tiles: z.enum(TILE_SET_KEYS),
  host: z.string(),
  seats: pair(seat),
  roundCount: z.number(),
  rounds: z.array(round),
};

const VERSION_2: z.ZodType<Duel> = z.discriminatedUnion('phase', [
  z.object({ ...basics, phase: z.literal('invited'), ready, solo, liveUntil: time, dueAt: time }),
  z.object({ ...basics, phase: z.literal('playing'), dueAt: time }),
  z.object({ ...basics, phase: z.literal('between'), ready, dueAt: time }),
  z.object({ ...basics, phase: z.literal('apart'), solo, reminded: z.boolean(), dueAt: time }),
  z.object({ ...basics, phase: z.literal('finished'), forfeit: z.literal([0, 1]).nullable(), rematched }),
  z.object({ ...basics, phase: z.literal(['declined', 'withdrawn', 'lapsed', 'void']), rematched }),
]);

const VERSIONED = z.looseObject({
  version: z.literal(2).optional(),
  dueAt: time.nullish(),
  roundCount: z.number(),
  seats: pair(seat),
  rounds: z.array(z.looseObject({})),
});

export function encodeDuel(duel: Duel): string {
  return JSON.stringify({ version: 2, ...duel });
}

/** `at` is when the duel was made, which is the closest that version 1 comes to when its racks were dealt. */
export function decodeDuel(json: string, at: number): Duel {
  const stored = VERSIONED.parse(JSON.parse(json));
  if (stored.version === 2) return VERSION_2.parse(stored);
  return VERSION_2.parse({
    ...stored,
    rounds: stored.rounds.map((old) => ({ ...old, dealtAt: at })),
    solo: stored.seats.map(({ kind }) => ({ done: kind === 'bot' ? stored.roundCount : 0, dueAt: null })),
    liveUntil: stored.dueAt,
    forfeit: null,
  });
}
