import type { Change, Services } from '../feature.ts';
import { compileOnce } from './compile-once.ts';
import type { Db, Schema, Settings } from './schema.ts';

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

const guildRows = compileOnce((db, id: string) => db.selectFrom('guilds').selectAll().where('id', '=', id));

export async function settingsOf(db: Db, guildId: string | null): Promise<Settings> {
  return (guildId && (await guildRows(db, guildId))[0]) || DEFAULT_SETTINGS;
}

export async function saveSettings({ db, guildId }: Change, changes: Partial<Settings>): Promise<void> {
  await db.updateTable('guilds').set(changes).where('id', '=', guildId).execute();
}

/** Whether the bot is in a server, and whether its members can play. */
export type Presence = Pick<Schema['guilds'], 'id' | 'removedAt' | 'outageSince'>;

export function allPresences(db: Db): Promise<Presence[]> {
  return db.selectFrom('guilds').select(['id', 'removedAt', 'outageSince']).execute();
}

export function presenceOf(db: Db, id: string): Promise<Presence | undefined> {
  return db.selectFrom('guilds').select(['id', 'removedAt', 'outageSince']).where('id', '=', id).executeTakeFirst();
}

export async function hasRemovedBot(db: Db, guildId: string): Promise<boolean> {
  return Boolean((await presenceOf(db, guildId))?.removedAt);
}

/** Null when the bot is back in the server. */
export async function setRemovedAt({ database }: Services, id: string, removedAt: number | null): Promise<void> {
  await database.write(id, (db) => db.updateTable('guilds').set({ removedAt }).where('id', '=', id).execute());
}

export async function setOutageSince(db: Db, id: string, outageSince: number | null): Promise<void> {
  await db.updateTable('guilds').set({ outageSince }).where('id', '=', id).execute();
}

/** The other tables follow by cascade. A use since `removedAt` was read keeps the server. */
export async function deleteRemovedGuild({ database }: Services, id: string, removedAt: number): Promise<void> {
  await database.write(id, (db) =>
    db
      .deleteFrom('guilds')
      .where((guild) => guild.and({ id, removedAt }))
      .execute(),
  );
}
