import { DEFAULT_SETTINGS, type Settings } from '../core/records.ts';
import type { Db } from './schema.ts';

/** Holds the server's row until the transaction ends. It is a write, because SQLite has no SELECT FOR UPDATE. */
export async function lockGuild(trx: Db, guildId: string): Promise<void> {
  await trx
    .insertInto('guilds')
    .values({ id: guildId, ...DEFAULT_SETTINGS })
    .onConflict((conflict) => conflict.column('id').doUpdateSet((row) => ({ tiles: row.ref('guilds.tiles') })))
    .execute();
}

/**
 * The one rule for concurrency: a change to a server's data is a transaction that locks the server first.
 * Changes then happen one after another, in any number of processes, and each reads what the last one wrote.
 */
export function changeGuild<T>(db: Db, guildId: string, change: (trx: Db) => Promise<T>): Promise<T> {
  return db.transaction().execute(async (trx) => {
    await lockGuild(trx, guildId);
    return change(trx);
  });
}

export async function settingsOf(db: Db, guildId: string | null): Promise<Settings> {
  if (!guildId) return DEFAULT_SETTINGS;
  const row = await db
    .selectFrom('guilds')
    .select(['tiles', 'moderatorRoleId', 'timeZone', 'casesChannelId'])
    .where('id', '=', guildId)
    .executeTakeFirst();
  return row ?? DEFAULT_SETTINGS;
}

export async function changeSettings(db: Db, guildId: string, changes: Partial<Settings>): Promise<void> {
  await changeGuild(db, guildId, (trx) => trx.updateTable('guilds').set(changes).where('id', '=', guildId).execute());
}

export function storedGuilds(db: Db): Promise<{ id: string; removedAt: number | null }[]> {
  return db.selectFrom('guilds').select(['id', 'removedAt']).execute();
}

/** Null when the bot is back in the server. */
export async function setRemovedAt(db: Db, guildId: string, removedAt: number | null): Promise<void> {
  await db.updateTable('guilds').set({ removedAt }).where('id', '=', guildId).execute();
}

/** The other tables follow by cascade. */
export async function deleteGuild(db: Db, guildId: string): Promise<void> {
  await db.deleteFrom('guilds').where('id', '=', guildId).execute();
}
