import type { Tile, TileSetKey } from '../../core/tiles/tile-sets.ts';
import { type Person, tellApart, withPerson } from '../../platform/db/members.ts';
import type { Db, Flag } from '../../platform/db/schema.ts';
import type { Change } from '../../platform/feature.ts';
import { decodePlay, decodeRack, type RackPlay } from '../racks/index.ts';

export interface Round {
  id: string;
  guildId: string;
  channelId: string;
  hostId: string;
  at: number;
  tiles: TileSetKey;
  rackCount: number;
  seconds: number;
  /** The number of its newest rack, from 1. */
  current: number;
  /** A rack is `open`, and then there is a `pause` before the next. The rest say how the round ended. */
  phase: 'open' | 'pause' | 'finished' | 'stopped' | 'deserted';
  dueAt: number;
}

interface RackRow {
  roundId: string;
  number: number;
  rack: string;
  dealtAt: number;
  best: string | null;
}

interface PlayRow {
  roundId: string;
  number: number;
  memberId: string;
  play: string;
  /** Null while the word is sealed. */
  valid: Flag | null;
  /** What it has earned: 0 until it is judged. */
  points: number;
  at: number;
}

declare module '../../platform/db/schema.ts' {
  interface Declared {
    round: { rounds: Round; roundRacks: RackRow; roundPlays: PlayRow };
  }
}

export interface RoundRack extends Pick<RackRow, 'number' | 'dealtAt'> {
  readonly rack: readonly Tile[];
  readonly best: RackPlay | null;
}

export interface RoundPlay extends Pick<PlayRow, 'memberId' | 'points'> {
  readonly by: Person;
  readonly play: RackPlay & { readonly valid: boolean };
}

export interface Total {
  readonly memberId: string;
  readonly by: Person;
  readonly points: number;
  /** Equal totals share a place. */
  readonly place: number;
}

export function isGoing({ phase }: Round): boolean {
  return phase === 'open' || phase === 'pause';
}

export function findRound(db: Db, guildId: string, id: string): Promise<Round | undefined> {
  return db
    .selectFrom('rounds')
    .selectAll()
    .where((round) => round.and({ id, guildId }))
    .executeTakeFirst();
}

export function roundGoingIn(db: Db, guildId: string, channelId: string): Promise<Round | undefined> {
  return db
    .selectFrom('rounds')
    .selectAll()
    .where((round) => round.and({ guildId, channelId }))
    .where('phase', 'in', ['open', 'pause'])
    .executeTakeFirst();
}

export async function updateRound({ db }: Change, round: Round, changes: Partial<Round>): Promise<Round> {
  await db.updateTable('rounds').set(changes).where('id', '=', round.id).execute();
  return { ...round, ...changes };
}

export async function findRack(db: Db, roundId: string, number: number): Promise<RoundRack | undefined> {
  const row = await db
    .selectFrom('roundRacks')
    .selectAll()
    .where((rack) => rack.and({ roundId, number }))
    .executeTakeFirst();
  return row && { ...row, rack: decodeRack(row.rack), best: decodePlay(row.best) };
}

/** Best first, and of equal scores the earlier. */
export async function playsOn(db: Db, roundId: string, number: number): Promise<RoundPlay[]> {
  const rows = await db
    .selectFrom('roundPlays')
    .innerJoin('members', 'members.id', 'roundPlays.memberId')
    .select(['memberId', 'play', 'valid', 'points', 'userId', 'name'])
    .where((play) => play.and({ roundId, number }))
    .orderBy('points', 'desc')
    .orderBy('at')
    .orderBy('memberId')
    .execute();
  return tellApart(rows.map(withPerson)).map(({ play, valid, ...row }) => ({
    ...row,
    play: { ...(decodePlay(play) as RackPlay), valid: valid === 1 },
  }));
}

export async function countPlayers(
  db: Db,
  match: Partial<Pick<PlayRow, 'roundId' | 'number' | 'memberId'>>,
): Promise<number> {
  const { players } = await db
    .selectFrom('roundPlays')
    .select((rows) => rows.fn.count<number>('memberId').distinct().as('players'))
    .where((play) => play.and(match))
    .executeTakeFirstOrThrow();
  return players;
}

/** After a given rack, best first. */
export async function totalsAfter(db: Db, roundId: string, number: number): Promise<Total[]> {
  const rows = await db
    .selectFrom('roundPlays')
    .innerJoin('members', 'members.id', 'roundPlays.memberId')
    .select(['memberId', 'userId', 'name', (all) => all.fn.sum<number>('points').as('points')])
    .where('roundId', '=', roundId)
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
