// A duel and its terms as they are stored.
import { z } from 'zod';
import { ATTEMPT, RACK } from '../racks/index.ts';
import type { Duel, DuelTerms } from './duel.ts';

const pair = <Item extends z.ZodType>(item: Item) => z.tuple([item, item]);
const side = z.literal([0, 1]).nullable();

export const TERMS: z.ZodType<DuelTerms> = z.object({
  rackCount: z.number(),
  timeMs: z.number().optional(),
  tieBreaks: z.number().optional(),
});

const rack = z.object({ rack: RACK, attempts: pair(ATTEMPT), valid: pair(z.boolean()), revealed: z.boolean() });

const basics = {
  rackCount: z.number(),
  tieBreaksLeft: z.number(),
  computer: side,
  racks: z.array(rack),
  turnedUp: pair(z.boolean()),
  beganAt: z.number().optional(),
};

const progress = pair(z.object({ done: z.number(), isOpen: z.boolean() }));

export const DUEL_STATE: z.ZodType<Duel> = z.discriminatedUnion('phase', [
  z.object({ ...basics, phase: z.literal(['early', 'own-time', 'overtime']), progress }),
  z.object({ ...basics, phase: z.literal('live') }),
  z.object({ ...basics, phase: z.literal('between'), ready: pair(z.boolean()) }),
  z.object({ ...basics, phase: z.literal('finished'), forfeit: side }),
  z.object({ ...basics, phase: z.literal('closed') }),
]);
