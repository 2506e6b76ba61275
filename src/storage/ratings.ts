import type { Duel } from '../core/duel.ts';
import { START_RATING } from '../core/rating.ts';
import type { Page, Person, Standing, Stats } from '../core/records.ts';
import { withPerson } from './members.ts';
import { type PageRequest, readPage } from './pages.ts';
import type { Db } from './schema.ts';

export const NEW_STANDING: Standing = { rating: START_RATING, wins: 0, losses: 0, ties: 0 };

export function duelCount({ wins, losses, ties }: Standing): number {
  return wins + losses + ties;
}

export function findStanding(db: Db, memberId: string): Promise<Standing | undefined> {
  return db
    .selectFrom('ratings')
    .select(['rating', 'wins', 'losses', 'ties'])
    .where('memberId', '=', memberId)
    .executeTakeFirst();
}

export async function saveStanding(trx: Db, guildId: string, memberId: string, standing: Standing): Promise<void> {
  await trx
    .insertInto('ratings')
    .values({ guildId, memberId, ...standing })
    .onConflict((conflict) => conflict.column('memberId').doUpdateSet(standing))
    .execute();
}

// Each query below walks an index from one end, so none slows down as duels pile up.

export function pageOfStandings(db: Db, guildId: string, page: PageRequest): Promise<Page<Standing & { by: Person }>> {
  const ranked = db
    .selectFrom('ratings')
    .innerJoin('members', 'members.id', 'ratings.memberId')
    .select(['rating', 'wins', 'losses', 'ties', 'userId', 'name'])
    .where('ratings.guildId', '=', guildId)
    .where('userId', 'is not', null)
    .orderBy('rating', 'desc')
    .orderBy('wins', 'desc')
    .orderBy('memberId', 'desc');
  return readPage(ranked, page, withPerson);
}

export async function winStreak(db: Db, memberId: string, standing: Standing): Promise<number> {
  if (standing.wins === duelCount(standing)) return standing.wins;
  const lastSetback = await db
    .selectFrom('duelPlayers')
    .select('ratedNumber')
    .where('memberId', '=', memberId)
    .where('ratedNumber', '>', 0)
    .where('result', '!=', 'win')
    .orderBy('ratedNumber', 'desc')
    .limit(1)
    .executeTakeFirst();
  return duelCount(standing) - (lastSetback?.ratedNumber ?? 0);
}

export async function bestWordOf(db: Db, memberId: string): Promise<Stats['best']> {
  const row = await db
    .selectFrom('duelPlayers')
    .innerJoin('duels', 'duels.id', 'duelPlayers.duelId')
    .select(['bestWord', 'bestPoints', 'state'])
    .where('memberId', '=', memberId)
    .where('bestPoints', '>', 0)
    .orderBy('bestPoints', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row?.bestWord
    ? { word: row.bestWord, points: row.bestPoints, tiles: (JSON.parse(row.state) as Duel).tiles }
    : undefined;
}
