import { SIDES } from '../../core/pairs.ts';
import type { Db } from '../../platform/db/schema.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { type Contest, findContest } from '../contests/index.ts';
import type { Duel } from './duel.ts';
import { DUEL_STATE } from './format.ts';
import { newDuel } from './rules.ts';

declare module '../../platform/db/schema.ts' {
  interface Declared {
    /** Under its contest's id, from the first thing that happens in it. */
    duel: { duels: { id: string; guildId: string; state: string } };
  }
}

export interface StoredDuel {
  readonly contest: Contest<'duel'>;
  readonly duel: Duel;
}

export async function duelOf(db: Db, contest: Contest<'duel'>): Promise<StoredDuel> {
  const row = await db.selectFrom('duels').select('state').where('id', '=', contest.id).executeTakeFirst();
  const computer = SIDES.find((side) => contest.seats[side]?.kind === 'computer') ?? null;
  return { contest, duel: row ? DUEL_STATE.parse(JSON.parse(row.state)) : newDuel(contest.terms, computer) };
}

export async function findDuel(services: Services, guildId: string, id: string): Promise<StoredDuel | undefined> {
  const contest = await findContest(services, guildId, id, 'duel');
  return contest && duelOf(services.db, contest);
}

export async function writeDuel({ db, guildId }: Change, { contest: { id }, duel }: StoredDuel): Promise<void> {
  const state = JSON.stringify(duel);
  await db
    .insertInto('duels')
    .values({ id, guildId, state })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ state }))
    .execute();
}
