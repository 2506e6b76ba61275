import type { TileSetKey } from '../../core/tiles/tile-sets.ts';
import { type Person, tellApart, withPerson } from '../../platform/db/members.ts';
import type { Db, Flag } from '../../platform/db/schema.ts';
import type { Change } from '../../platform/feature.ts';
import { ATTEMPT, type Attempt, type JudgedWord, NO_ATTEMPT, RACK, type Rack, type RackRef } from '../racks/index.ts';

export type Ending = 'finished' | 'stopped' | 'deserted' | 'interrupted';

export interface Round {
  id: string;
  guildId: string;
  channelId: string;
  hostId: string;
  at: number;
  tiles: TileSetKey;
  rackCount: number;
  seconds: number;
  /** The number of its newest rack that counts, from 1. */
  current: number;
  /** A rack is `open`, and then there is a `pause` before the next. */
  phase: 'open' | 'pause' | Ending;
}

interface PlayRow {
  roundId: string;
  number: number;
  memberId: string;
  attempt: string;
  isSealed: Flag;
  /** Null until the reveal. */
  valid: Flag | null;
  /** What it has earned: 0 until it is judged. */
  points: number;
  at: number;
}

declare module '../../platform/db/schema.ts' {
  interface Declared {
    round: { rounds: Round; roundRacks: { roundId: string; number: number; rack: string }; roundPlays: PlayRow };
  }
}

export interface RoundPlay extends Pick<PlayRow, 'memberId' | 'points'> {
  readonly by: Person;
  readonly attempt: Attempt;
  /** The sealed word. It is not valid before the reveal. */
  readonly word: JudgedWord | null;
}

export interface Total {
  readonly memberId: string;
  readonly by: Person;
  readonly points: number;
  /** Equal totals share a place. */
  readonly place: number;
}

const decodeAttempt = (json: string): Attempt => ATTEMPT.parse(JSON.parse(json));

export function isGoing({ phase }: Round): boolean {
  return phase === 'open' || phase === 'pause';
}

export async function addRound({ db }: Change, round: Round): Promise<void> {
  await db.insertInto('rounds').values(round).execute();
}

export function findRound(db: Db, guildId: string, id: string): Promise<Round | undefined> {
  return db
    .selectFrom('rounds')
    .selectAll()
    .where((round) => round.and({ id, guildId }))
    .executeTakeFirst();
}

/** In a server, or in one of its channels. */
export function roundsGoingIn(db: Db, guildId: string, channelId?: string): Promise<Round[]> {
  return db
    .selectFrom('rounds')
    .selectAll()
    .where((round) => round.and({ guildId, channelId }))
    .where('phase', 'in', ['open', 'pause'])
    .execute();
}

export async function updateRound({ db }: Change, round: Round, changes: Partial<Round>): Promise<Round> {
  await db.updateTable('rounds').set(changes).where('id', '=', round.id).execute();
  return { ...round, ...changes };
}

export async function addRack({ db }: Change, { id: roundId, number }: RackRef, rack: Rack): Promise<void> {
  await db
    .insertInto('roundRacks')
    .values({ roundId, number, rack: JSON.stringify(rack) })
    .execute();
}

export async function findRack(db: Db, { id: roundId, number }: RackRef): Promise<Rack | undefined> {
  const row = await db
    .selectFrom('roundRacks')
    .select('rack')
    .where((rack) => rack.and({ roundId, number }))
    .executeTakeFirst();
  return row && RACK.parse(JSON.parse(row.rack));
}

export async function attemptOf(db: Db, { id: roundId, number }: RackRef, memberId: string): Promise<Attempt> {
  const row = await db
    .selectFrom('roundPlays')
    .select('attempt')
    .where((play) => play.and({ roundId, number, memberId }))
    .executeTakeFirst();
  return row ? decodeAttempt(row.attempt) : NO_ATTEMPT;
}

export async function saveAttempt(
  { db, now }: Change,
  { id: roundId, number }: RackRef,
  memberId: string,
  attempt: Attempt,
): Promise<void> {
  const fresh = { attempt: JSON.stringify(attempt), isSealed: attempt.sealed ? 1 : 0, at: now() } as const;
  await db
    .insertInto('roundPlays')
    .values({ roundId, number, memberId, points: 0, ...fresh })
    .onConflict((conflict) => conflict.columns(['roundId', 'memberId', 'number']).doUpdateSet(fresh))
    .execute();
}

/** For the members whose words on a rack are worth the same. Null is for words that are not valid. */
export async function scorePlays(
  { db }: Change,
  { id: roundId, number }: RackRef,
  memberIds: readonly string[],
  points: number | null,
): Promise<void> {
  await db
    .updateTable('roundPlays')
    .set({ valid: points === null ? 0 : 1, points: points ?? 0 })
    .where((row) => row.and({ roundId, number }))
    .where('memberId', 'in', memberIds)
    .execute();
}

export async function deletePlaysOn({ db }: Change, { id: roundId, number }: RackRef): Promise<void> {
  await db
    .deleteFrom('roundPlays')
    .where((row) => row.and({ roundId, number }))
    .execute();
}

/** Best first, and of equal scores the earlier. */
export async function playsOn(db: Db, { id: roundId, number }: RackRef): Promise<RoundPlay[]> {
  const rows = await db
    .selectFrom('roundPlays')
    .innerJoin('members', 'members.id', 'roundPlays.memberId')
    .select(['memberId', 'attempt', 'valid', 'points', 'userId', 'name'])
    .where((play) => play.and({ roundId, number }))
    .orderBy('points', 'desc')
    .orderBy('at')
    .orderBy('memberId')
    .execute();
  return tellApart(rows.map(withPerson)).map(({ valid, ...row }) => {
    const attempt = decodeAttempt(row.attempt);
    return { ...row, attempt, word: attempt.sealed && { ...attempt.sealed, valid: valid === 1 } };
  });
}

export async function playersIn(db: Db, roundId: string): Promise<string[]> {
  const rows = await db.selectFrom('roundPlays').select('memberId').distinct().where('roundId', '=', roundId).execute();
  return rows.map(({ memberId }) => memberId);
}

export async function countSealed(db: Db, { id: roundId, number }: RackRef): Promise<number> {
  const { sealed } = await db
    .selectFrom('roundPlays')
    .select((rows) => rows.fn.countAll<number>().as('sealed'))
    .where((play) => play.and({ roundId, number, isSealed: 1 }))
    .executeTakeFirstOrThrow();
  return sealed;
}

/** After a given rack, best first. */
export async function totalsAfter(db: Db, { id, number }: RackRef): Promise<Total[]> {
  const rows = await db
    .selectFrom('roundPlays')
    .innerJoin('members', 'members.id', 'roundPlays.memberId')
    .select(['memberId', 'userId', 'name', (all) => all.fn.sum<number>('points').as('points')])
    .where('roundId', '=', id)
    .where('number', '<=', number)
    .groupBy(['memberId', 'userId', 'name'])
    .orderBy('memberId')
    .execute();
  const ranked = rows.sort((a, b) => b.points - a.points);
  return tellApart(ranked.map(withPerson)).map((row) => ({
    ...row,
    place: ranked.findIndex(({ points }) => points === row.points) + 1,
  }));
}

export function roundsStartedBy(
  db: Db,
  hostId: string,
): Promise<Pick<Round, 'at' | 'tiles' | 'rackCount' | 'seconds'>[]> {
  return db
    .selectFrom('rounds')
    .select(['at', 'tiles', 'rackCount', 'seconds'])
    .where('hostId', '=', hostId)
    .orderBy('at')
    .execute();
}

export async function playsBy(
  db: Db,
  memberId: string,
): Promise<(Pick<PlayRow, 'at' | 'valid' | 'points'> & { attempt: Attempt })[]> {
  const rows = await db
    .selectFrom('roundPlays')
    .select(['at', 'attempt', 'valid', 'points'])
    .where('memberId', '=', memberId)
    .orderBy('at')
    .execute();
  return rows.map((row) => ({ ...row, attempt: decodeAttempt(row.attempt) }));
}
