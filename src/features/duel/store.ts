import { randomUUID } from 'node:crypto';
import type { Db } from '../../platform/db/schema.ts';
import type { Change } from '../../platform/feature.ts';
import type { Duel } from './duel.ts';
import { decodeDuel, encodeDuel } from './format.ts';

export type Unrated = 'practice' | 'no-word' | 'pair-limit';

interface DuelRow {
  id: string;
  guildId: string;
  /** See `format.ts`. The next two columns repeat parts of it, for queries. */
  state: string;
  phase: Duel['phase'];
  hostId: string;
  at: number;
  /** Set when the duel finishes. */
  unrated: Unrated | null;
}

declare module '../../platform/db/schema.ts' {
  interface Declared {
    duel: { duels: DuelRow };
  }
}

export type StoredDuel = Pick<DuelRow, 'id' | 'at' | 'unrated'> & { readonly duel: Duel };

function parseRow({ id, at, unrated, state }: DuelRow): StoredDuel {
  return { id, at, unrated, duel: decodeDuel(state, at) };
}

export async function addDuel({ db, guildId, now }: Change, duel: Duel): Promise<StoredDuel> {
  const stored = { id: randomUUID(), at: now(), unrated: null };
  await db
    .insertInto('duels')
    .values({ ...stored, guildId, hostId: duel.host, phase: duel.phase, state: encodeDuel(duel) })
    .execute();
  return { ...stored, duel };
}

export async function updateDuel({ db }: Change, { id, duel, unrated }: StoredDuel): Promise<void> {
  await db
    .updateTable('duels')
    .set({ state: encodeDuel(duel), phase: duel.phase, unrated })
    .where('id', '=', id)
    .execute();
}

export async function findDuel(db: Db, guildId: string, id: string): Promise<StoredDuel | undefined> {
  const row = await db
    .selectFrom('duels')
    .selectAll()
    .where((duel) => duel.and({ id, guildId }))
    .executeTakeFirst();
  return row && parseRow(row);
}

/** Oldest first. */
export async function invitationsBy(db: Db, hostId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('duels')
    .select('id')
    .where((duel) => duel.and({ hostId, phase: 'invited' }))
    .orderBy('at')
    .execute();
  return rows.map(({ id }) => id);
}

/** Those that a member has made, or has a seat in. */
export async function duelsOf(db: Db, memberId: string, seatedIn: readonly string[]): Promise<StoredDuel[]> {
  const rows = await db.selectFrom('duels').selectAll().where('hostId', '=', memberId).execute();
  const hosted = new Set(rows.map(({ id }) => id));
  for (const id of seatedIn)
    if (!hosted.has(id)) rows.push(...(await db.selectFrom('duels').selectAll().where('id', '=', id).execute()));
  return rows.map(parseRow).sort((a, b) => a.at - b.at);
}
