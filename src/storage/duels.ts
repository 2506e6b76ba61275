import { randomUUID } from 'node:crypto';
import { type Duel, LIVE_PHASES, membersOf } from '../core/duel.ts';
import type { DuelRecord, RatingChange } from '../core/records.ts';
import { peopleById } from './members.ts';
import type { Db, Schema } from './schema.ts';

export interface StoredDuel {
  readonly id: string;
  readonly guildId: string;
  readonly duel: Duel;
}

export type DuelPlayer = Schema['duelPlayers'];

function columnsOf(duel: Duel): Pick<Schema['duels'], 'state' | 'phase' | 'dueAt'> {
  return { state: JSON.stringify(duel), phase: duel.phase, dueAt: duel.dueAt };
}

function selectDuels(db: Db, guildId: string) {
  return db.selectFrom('duels').select(['id', 'guildId', 'state']).where('guildId', '=', guildId);
}

function parseRow({ id, guildId, state }: Pick<Schema['duels'], 'id' | 'guildId' | 'state'>): StoredDuel {
  return { id, guildId, duel: JSON.parse(state) };
}

export async function addDuel(trx: Db, guildId: string, duel: Duel, at: number): Promise<StoredDuel> {
  const id = randomUUID();
  await trx
    .insertInto('duels')
    .values({ id, guildId, hostId: duel.host, at, ...columnsOf(duel) })
    .execute();
  return { id, guildId, duel };
}

export async function updateDuel(trx: Db, { id, duel }: StoredDuel): Promise<void> {
  await trx.updateTable('duels').set(columnsOf(duel)).where('id', '=', id).execute();
}

export async function findDuel(db: Db, guildId: string, id: string): Promise<StoredDuel | undefined> {
  const row = await selectDuels(db, guildId).where('id', '=', id).executeTakeFirst();
  return row && parseRow(row);
}

export async function liveDuels(db: Db, guildId: string): Promise<StoredDuel[]> {
  return (await selectDuels(db, guildId).where('phase', 'in', LIVE_PHASES).execute()).map(parseRow);
}

export function duelsDue(db: Db, now: number, most: number): Promise<{ id: string; guildId: string }[]> {
  return db
    .selectFrom('duels')
    .select(['id', 'guildId'])
    .where('dueAt', '<=', now)
    .orderBy('dueAt')
    .limit(most)
    .execute();
}

/** Adds the members who have no row yet. */
export async function addPlayers(trx: Db, { id, duel }: StoredDuel): Promise<void> {
  const players = duel.seats.flatMap((seat, side) =>
    seat.kind === 'member' ? [{ duelId: id, side, memberId: seat.member, ratingChange: 0, bestPoints: 0 }] : [],
  );
  if (players.length > 0)
    await trx
      .insertInto('duelPlayers')
      .values(players)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

export function playersOf(db: Db, duelId: string): Promise<DuelPlayer[]> {
  return db.selectFrom('duelPlayers').selectAll().where('duelId', '=', duelId).orderBy('side').execute();
}

export async function updatePlayer(trx: Db, { duelId, side }: DuelPlayer, changes: Partial<DuelPlayer>): Promise<void> {
  await trx.updateTable('duelPlayers').set(changes).where('duelId', '=', duelId).where('side', '=', side).execute();
}

export async function countPairDuels(db: Db, pair: string, day: string): Promise<number> {
  const rows = await db.selectFrom('duels').select('id').where('pair', '=', pair).where('day', '=', day).execute();
  return rows.length;
}

export async function markFinished(
  trx: Db,
  id: string,
  ending: Pick<Schema['duels'], 'day' | 'pair' | 'unrated'>,
): Promise<void> {
  await trx.updateTable('duels').set(ending).where('id', '=', id).execute();
}

/** All that a duel's message shows. */
export async function readDuelRecord(db: Db, id: string): Promise<DuelRecord | undefined> {
  const row = await db.selectFrom('duels').select(['state', 'unrated']).where('id', '=', id).executeTakeFirst();
  if (!row) return undefined;
  const duel: Duel = JSON.parse(row.state);
  const people = await peopleById(db, [duel.host, ...membersOf(duel)]);
  if (duel.phase !== 'finished' || row.unrated) return { id, duel, people, rating: row.unrated ?? undefined };
  const changes = (await playersOf(db, id)).map((player) => ({
    before: player.ratingBefore,
    change: player.ratingChange,
  }));
  return { id, duel, people, rating: changes as [RatingChange, RatingChange] };
}
