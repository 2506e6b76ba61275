import { z } from 'zod';
import { type Page, type PageRequest, readPage } from '../../platform/db/pages.ts';
import type { Db, Flag } from '../../platform/db/schema.ts';
import type { Change } from '../../platform/feature.ts';
import type { MatchResult, Withdrawal } from './rules/state.ts';
import type { MatchName, StoredMatch, StoredPlayer, Tournament, TournamentRow } from './tournament.ts';

interface MatchRow extends Omit<StoredMatch, 'seeds' | 'result' | 'isStarted'> {
  tournamentId: string;
  firstSeed: number;
  secondSeed: number;
  /** JSON. */
  result: string;
  isStarted: Flag;
}

declare module '../../platform/db/schema.ts' {
  interface Declared {
    tournament: {
      tournaments: TournamentRow;
      tournamentPlayers: StoredPlayer & { tournamentId: string };
      tournamentMatches: MatchRow;
    };
  }
}

const LIVE = ['joining', 'going'] as const;

const side = z.literal([0, 1]);
const scores = z.tuple([z.number(), z.number()]);
const RESULT: z.ZodType<MatchResult> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('pending'), objector: side.optional() }),
  z.object({ kind: z.literal('reported'), scores, by: side }),
  z.object({
    kind: z.literal('played'),
    scores,
    outcome: z.literal([0, 1, 'tie']),
    decidedBy: z.enum(['points', 'resignation', 'seed', 'second-move']),
  }),
  z.object({ kind: z.literal('walkover'), winner: side }),
  z.object({ kind: z.enum(['bye', 'double-walkover', 'void']) }),
]);

function decode({ tournamentId: _, firstSeed, secondSeed, result, isStarted, ...rest }: MatchRow): StoredMatch {
  return {
    ...rest,
    seeds: [firstSeed, secondSeed],
    result: RESULT.parse(JSON.parse(result)),
    isStarted: isStarted === 1,
  };
}

function encode(tournamentId: string, { seeds, result, isStarted, ...rest }: StoredMatch): MatchRow {
  const [firstSeed, secondSeed] = seeds;
  return { ...rest, tournamentId, firstSeed, secondSeed, result: JSON.stringify(result), isStarted: isStarted ? 1 : 0 };
}

export async function addTournament({ db }: Change, row: TournamentRow): Promise<void> {
  await db.insertInto('tournaments').values(row).execute();
}

export async function updateTournament({ db }: Change, id: string, changes: Partial<TournamentRow>): Promise<void> {
  await db.updateTable('tournaments').set(changes).where('id', '=', id).execute();
}

export async function findTournament(db: Db, guildId: string, id: string): Promise<Tournament | undefined> {
  const row = await db
    .selectFrom('tournaments')
    .selectAll()
    .where((tournament) => tournament.and({ id, guildId }))
    .executeTakeFirst();
  if (!row) return undefined;
  const players = await db
    .selectFrom('tournamentPlayers')
    .select(['memberId', 'seed', 'withdrawn'])
    .where('tournamentId', '=', id)
    .orderBy('seed')
    .execute();
  const matches = await db
    .selectFrom('tournamentMatches')
    .selectAll()
    .where('tournamentId', '=', id)
    .orderBy('stage')
    .orderBy('slot')
    .execute();
  return { ...row, players, matches: matches.map(decode) };
}

/** For an id that a deadline or another row holds, and which therefore exists. */
export async function tournamentOf({ db, guildId }: Change, id: string): Promise<Tournament> {
  return (await findTournament(db, guildId, id)) as Tournament;
}

export async function countLive(db: Db, guildId: string): Promise<number> {
  const { count } = await db
    .selectFrom('tournaments')
    .select((rows) => rows.fn.countAll<number>().as('count'))
    .where('guildId', '=', guildId)
    .where('phase', 'in', LIVE)
    .executeTakeFirstOrThrow();
  return count;
}

/** Those that are going, and then the past ones, newest first. One that closed before it started is left out. */
export function pageOfTournaments(db: Db, guildId: string, page: PageRequest): Promise<Page<TournamentRow>> {
  const query = db
    .selectFrom('tournaments')
    .selectAll()
    .where('guildId', '=', guildId)
    .where((row) => row.or([row('phase', 'in', [...LIVE, 'over']), row('postedStage', '>', 0)]))
    .orderBy((row) => row('phase', 'in', LIVE), 'desc')
    .orderBy('at', 'desc')
    .orderBy('id');
  return readPage(query, page, (row) => row);
}

/** Those that a member has organised or joined, oldest first. */
export function tournamentsWith(db: Db, memberId: string): Promise<TournamentRow[]> {
  const joined = db.selectFrom('tournamentPlayers').select('tournamentId').where('memberId', '=', memberId);
  return db
    .selectFrom('tournaments')
    .selectAll()
    .where((row) => row.or([row('organiserId', '=', memberId), row('id', 'in', joined)]))
    .orderBy('at')
    .execute();
}

export async function countTitles(db: Db, memberId: string): Promise<number> {
  const { count } = await db
    .selectFrom('tournaments')
    .select((rows) => rows.fn.countAll<number>().as('count'))
    .where('winnerId', '=', memberId)
    .executeTakeFirstOrThrow();
  return count;
}

/** Numbers them in this order, in place of whoever was there. */
export async function setPlayers({ db }: Change, tournamentId: string, memberIds: readonly string[]): Promise<void> {
  await db.deleteFrom('tournamentPlayers').where('tournamentId', '=', tournamentId).execute();
  const rows = memberIds.map((memberId, index) => ({ tournamentId, memberId, seed: index + 1, withdrawn: null }));
  if (rows.length > 0) await db.insertInto('tournamentPlayers').values(rows).execute();
}

export async function setWithdrawn(
  { db }: Change,
  tournamentId: string,
  seeds: readonly number[],
  withdrawn: Withdrawal,
): Promise<void> {
  await db
    .updateTable('tournamentPlayers')
    .set({ withdrawn })
    .where('tournamentId', '=', tournamentId)
    .where('seed', 'in', seeds)
    .execute();
}

export async function addMatches({ db }: Change, id: string, matches: readonly StoredMatch[]): Promise<void> {
  await db
    .insertInto('tournamentMatches')
    .values(matches.map((match) => encode(id, match)))
    .execute();
}

export async function updateMatch({ db }: Change, tournamentId: string, match: StoredMatch): Promise<void> {
  await db
    .updateTable('tournamentMatches')
    .set(encode(tournamentId, match))
    .where((row) => row.and({ tournamentId, stage: match.stage, slot: match.slot }))
    .execute();
}

export function findMatchOfContest(db: Db, contestId: string): Promise<MatchName | undefined> {
  return db
    .selectFrom('tournamentMatches')
    .select(['tournamentId as id', 'stage', 'slot'])
    .where('contestId', '=', contestId)
    .executeTakeFirst();
}
