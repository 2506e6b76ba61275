import type { Change, Services } from '../feature.ts';
import type { Db, Settings } from './schema.ts';

export const DEFAULT_SETTINGS: Settings = { tiles: 'en', moderatorRoleId: null, timeZone: 'UTC', language: null };

/**
 * The one rule for concurrency: a change to a server's data is a transaction that locks the server first.
 * Changes then happen one after another, in any number of processes, and each reads what the last one wrote.
 * One that returns a refusal is rolled back.
 */
export function inGuild<T>(services: Services, guildId: string, work: (change: Change) => Promise<T>): Promise<T> {
  return services.database.write(guildId, async (db) => {
    // A write, because SQLite has no SELECT FOR UPDATE.
    await db
      .insertInto('guilds')
      .values({ id: guildId, ...DEFAULT_SETTINGS })
      .onConflict((conflict) => conflict.column('id').doUpdateSet((row) => ({ tiles: row.ref('guilds.tiles') })))
      .execute();
    return work({ ...services, db, guildId });
  });
}

export async function settingsOf(db: Db, guildId: string | null): Promise<Settings> {
  const row = guildId && (await db.selectFrom('guilds').selectAll().where('id', '=', guildId).executeTakeFirst());
  return row || DEFAULT_SETTINGS;
}

export async function hasRemovedBot(db: Db, guildId: string): Promise<boolean> {
  const row = await db.selectFrom('guilds').select('removedAt').where('id', '=', guildId).executeTakeFirst();
  return Boolean(row?.removedAt);
}

export async function saveSettings({ db, guildId }: Change, changes: Partial<Settings>): Promise<void> {
  await db.updateTable('guilds').set(changes).where('id', '=', guildId).execute();
}
