import { sql } from 'kysely';
import { type Duel, playsOf, sideOf } from '../core/duel.ts';
import { wordOf } from '../core/tiles/notation.ts';
import { findStanding } from './ratings.ts';
import type { Db, Schema } from './schema.ts';

export type Membership = Pick<Schema['members'], 'id' | 'guildId' | 'name'>;

/** In the order that their servers must be locked in, so that two deletions cannot deadlock. */
export function membershipsOf(db: Db, userId: string): Promise<Membership[]> {
  return db
    .selectFrom('members')
    .select(['id', 'guildId', 'name'])
    .where('userId', '=', userId)
    .orderBy('guildId')
    .execute();
}

function withDate<Row extends { at: number }>(row: Row): Omit<Row, 'at'> & { at: string } {
  return { ...row, at: new Date(row.at).toISOString() };
}

/** Only the member's own words: an opponent's may still be sealed. */
async function duelsOf(db: Db, memberId: string): Promise<object[]> {
  const played = db.selectFrom('duelPlayers').select('duelId').where('memberId', '=', memberId);
  const rows = await db
    .selectFrom('duels')
    .leftJoin('duelPlayers', (join) => join.onRef('duelId', '=', 'duels.id').on('memberId', '=', memberId))
    .select(['at', 'phase', 'state', 'result', 'ratingBefore', 'ratingChange'])
    .where('duels.id', 'in', played.union(db.selectFrom('duels').select('id as duelId').where('hostId', '=', memberId)))
    .orderBy('at')
    .execute();
  return rows.map(({ state, ...row }) => {
    const duel: Duel = JSON.parse(state);
    const side = sideOf(duel, memberId);
    const words =
      side === undefined
        ? []
        : playsOf(duel, side).map(({ tiles, points, valid }) => ({ word: wordOf(tiles), points, valid }));
    return {
      ...withDate(row),
      tiles: duel.tiles,
      invitedByYou: duel.host === memberId,
      racks: duel.rounds.map(({ rack }) => rack.join(' ')),
      words,
    };
  });
}

export async function readPersonalData(db: Db, { id, guildId, name }: Membership): Promise<object> {
  const cases = await db
    .selectFrom('cases')
    .select(['number', 'tiles', 'word', 'reason', 'at'])
    .where('memberId', '=', id)
    .orderBy('number')
    .execute();
  const rulings = await db
    .selectFrom('rulings')
    .select(['tiles', 'word', 'verdict', 'reason', 'at'])
    .where('memberId', '=', id)
    .orderBy('number')
    .execute();
  const lists = await db
    .selectFrom('wordLists')
    .select(['tiles', 'name', 'wordCount', 'at'])
    .where('memberId', '=', id)
    .execute();
  const daily = await db
    .selectFrom('dailyPlays')
    .select(['day', 'play', 'points', 'streak', 'at'])
    .where('memberId', '=', id)
    .orderBy('at')
    .execute();
  return {
    serverId: guildId,
    name,
    rating: (await findStanding(db, id)) ?? null,
    duels: await duelsOf(db, id),
    dailyRacks: daily.map(({ play, ...row }) => ({ ...withDate(row), word: play && wordOf(JSON.parse(play).tiles) })),
    cases: cases.map(withDate),
    rulings: rulings.map(withDate),
    uploadedLists: lists.map(withDate),
  };
}

export async function anonymise(trx: Db, memberId: string): Promise<void> {
  await trx.updateTable('cases').set({ reason: null }).where('memberId', '=', memberId).execute();
  await trx.updateTable('rulings').set({ reason: null }).where('memberId', '=', memberId).execute();
  await trx.updateTable('wordLists').set({ name: 'Uploaded list' }).where('memberId', '=', memberId).execute();
  await trx.updateTable('members').set({ userId: null, name: null }).where('id', '=', memberId).execute();
}

/** A mention in someone else's reason holds the id too. */
export async function removeMentions(trx: Db, userId: string): Promise<void> {
  for (const table of ['cases', 'rulings'] as const) {
    await trx
      .updateTable(table)
      .set({ reason: sql`replace(reason, ${userId}, 'deleted')` })
      .where('reason', 'like', `%${userId}%`)
      .execute();
  }
}
