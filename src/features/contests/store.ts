import { z } from 'zod';
import { LEVELS } from '../../core/engine/levels.ts';
import type { Db, Flag } from '../../platform/db/schema.ts';
import type { Change, Membership, Services } from '../../platform/feature.ts';
import type { Contest, KindName } from './contest.ts';
import { kindOf } from './hooks.ts';

/** Seats and terms are JSON. */
type ContestRow = Omit<Contest, 'seats' | 'terms' | 'isArranged'> & { seats: string; terms: string; isArranged: Flag };

declare module '../../platform/db/schema.ts' {
  interface Declared {
    contests: { contests: ContestRow };
  }
}

const SEATS = z.array(
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('member'), memberId: z.string(), answer: z.enum(['none', 'accepted', 'committed']) }),
    z.object({ kind: z.literal('open') }),
    z.object({ kind: z.literal('computer'), level: z.enum(LEVELS) }),
  ]),
);

function decode({ features }: Services, row: ContestRow): Contest {
  const terms = kindOf(features, row).terms.parse(JSON.parse(row.terms));
  return { ...row, terms, seats: SEATS.parse(JSON.parse(row.seats)), isArranged: row.isArranged === 1 };
}

export async function addContest({ db }: Change, contest: Contest): Promise<void> {
  const [seats, terms] = [JSON.stringify(contest.seats), JSON.stringify(contest.terms)];
  await db
    .insertInto('contests')
    .values({ ...contest, seats, terms, isArranged: contest.isArranged ? 1 : 0 })
    .execute();
}

export async function updateContest({ db }: Change, { id, seats, stage, unrated, rematchId }: Contest): Promise<void> {
  await db
    .updateTable('contests')
    .set({ seats: JSON.stringify(seats), stage, unrated, rematchId })
    .where('id', '=', id)
    .execute();
}

export async function findContest<Name extends KindName = KindName>(
  services: Services,
  guildId: string,
  id: string,
  kind?: Name,
): Promise<Contest<Name> | undefined> {
  const row = await services.db
    .selectFrom('contests')
    .selectAll()
    .where((contest) => contest.and({ id, guildId, kind }))
    .executeTakeFirst();
  return row && (decode(services, row) as Contest<Name>);
}

/** Oldest first. */
export async function contestsWhere<Name extends KindName = KindName>(
  services: Services,
  filter: ({ hostId: string } | { rematchId: string }) & { kind?: Name; stage?: Contest['stage'] },
): Promise<Contest<Name>[]> {
  const rows = await services.db
    .selectFrom('contests')
    .selectAll()
    .where((contest) => contest.and(filter))
    .orderBy('at')
    .execute();
  return rows.map((row) => decode(services, row) as Contest<Name>);
}

function selectContests(db: Db, guildId: string, kind: KindName) {
  return db
    .selectFrom('contests')
    .selectAll()
    .where((contest) => contest.and({ guildId, kind }));
}

/** Read from the seats themselves, since a contest that ends with no result leaves no entries. */
export async function contestsSeating<Name extends KindName>(
  services: Services,
  { id, guildId }: Membership,
  kind: Name,
): Promise<Contest<Name>[]> {
  const rows = await selectContests(services.db, guildId, kind).where('seats', 'like', `%"${id}"%`).execute();
  return rows.map((row) => decode(services, row) as Contest<Name>);
}

/** Those that are invited to or going. */
export async function liveContests<Name extends KindName>(
  services: Services,
  guildId: string,
  kind: Name,
): Promise<Contest<Name>[]> {
  const rows = await selectContests(services.db, guildId, kind).where('stage', 'in', ['invited', 'going']).execute();
  return rows.map((row) => decode(services, row) as Contest<Name>);
}

/** Those that count toward a member's limit. */
export async function countGoing(db: Db, memberId: string, game: KindName): Promise<number> {
  const { count } = await db
    .selectFrom('entries')
    .innerJoin('contests', 'contests.id', 'entries.sourceId')
    .select((rows) => rows.fn.countAll<number>().as('count'))
    .where((row) => row.and({ memberId, game, isArranged: 0 }))
    .where('entries.stage', '=', 'going')
    .executeTakeFirstOrThrow();
  return count;
}
