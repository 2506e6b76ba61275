import { randomUUID } from 'node:crypto';
import { type People, peopleById } from '../../platform/db/members.ts';
import type { Db } from '../../platform/db/schema.ts';
import type { Change } from '../../platform/feature.ts';
import { decodeMatch, encodeMatch } from './format.ts';
import { type Match, membersOf } from './match.ts';

declare module '../../platform/db/schema.ts' {
  interface Declared {
    game: {
      /** `state` is as `format.ts` has it. `phase` and `hostId` repeat parts of it, for queries. */
      games: { id: string; guildId: string; hostId: string; at: number; phase: Match['phase']; state: string };
      gameScores: { gameId: string; memberId: string; points: number; bingos: number };
    };
  }
}

export interface Stored<Of extends Match = Match> {
  readonly id: string;
  readonly match: Of;
}

export type Named<Of extends Match = Match> = Stored<Of> & { readonly people: People };

export async function addMatch({ db, guildId, now }: Change, match: Match): Promise<string> {
  const id = randomUUID();
  await db
    .insertInto('games')
    .values({ id, guildId, hostId: match.host, at: now(), phase: match.phase, state: encodeMatch(match) })
    .execute();
  return id;
}

export async function updateMatch({ db }: Change, { id, match }: Stored): Promise<void> {
  await db
    .updateTable('games')
    .set({ phase: match.phase, state: encodeMatch(match) })
    .where('id', '=', id)
    .execute();
}

export async function findMatch(db: Db, guildId: string, id: string): Promise<Match | undefined> {
  const row = await db
    .selectFrom('games')
    .select('state')
    .where((game) => game.and({ id, guildId }))
    .executeTakeFirst();
  return row && decodeMatch(row.state);
}

export async function findNamed(db: Db, guildId: string, id: string): Promise<Named | undefined> {
  const match = await findMatch(db, guildId, id);
  return match && { id, match, people: await peopleById(db, membersOf(match)) };
}

/** A thread has the id of the invitation that it was made from. Rematches are played in it too. */
export async function gameOfThread(db: Db, guildId: string, channelId: string): Promise<string | undefined> {
  const invitations = await db
    .selectFrom('posts')
    .select(['id', 'messageId'])
    .where((post) => post.and({ guildId, kind: 'game' }))
    .where((post) => post.or({ messageId: channelId, channelId }))
    .orderBy('tokenAt', 'desc')
    .execute();
  return invitations.some(({ messageId }) => messageId === channelId) ? invitations[0]?.id : undefined;
}

export async function invitationsBy(db: Db, hostId: string): Promise<number> {
  return (
    await db
      .selectFrom('games')
      .select('id')
      .where((game) => game.and({ hostId, phase: 'invited' }))
      .execute()
  ).length;
}

export async function averagesOf(
  db: Db,
  memberId: string,
): Promise<{ played: number; points: number; bingos: number }> {
  return db
    .selectFrom('gameScores')
    .select(({ fn }) => [
      fn.countAll<number>().as('played'),
      fn.sum<number>('points').as('points'),
      fn.sum<number>('bingos').as('bingos'),
    ])
    .where('memberId', '=', memberId)
    .executeTakeFirstOrThrow();
}
