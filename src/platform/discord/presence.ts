// Which servers the bot is in. The data of one that has removed it, and no longer uses it, goes after a while.
import { type Client, Events, GatewayDispatchEvents, type GatewayReadyDispatchData, ShardClientUtil } from 'discord.js';
import { findMember } from '../db/members.ts';
import type { Services } from '../feature.ts';
import type { Context } from './call.ts';

const KEEP_AFTER_REMOVAL_MS = 30 * 24 * 60 * 60_000;
const NOTE_USE_EVERY_MS = 60 * 60_000;

function shardOf(client: Client, guildId: string): number {
  return ShardClientUtil.shardIdForGuildId(guildId, client.options.shardCount ?? 1);
}

/** Null when the bot is back in the server. */
async function setRemovedAt({ database }: Services, id: string, removedAt: number | null): Promise<void> {
  await database.write(id, (db) => db.updateTable('guilds').set({ removedAt }).where('id', '=', id).execute());
}

/** Follows a stored member's new name, and keeps the data of a server that has the commands without the bot. */
export async function noteUse(context: Context): Promise<void> {
  const { db, database, now, member, interaction } = context;
  if (!member) return;
  const { guildId, name } = member;
  const stored = await findMember(db, member);
  if (stored && stored.name !== name) {
    await database.write(guildId, (trx) =>
      trx.updateTable('members').set({ name }).where('id', '=', stored.id).where('userId', 'is not', null).execute(),
    );
  }
  if (interaction.guild) return;
  // Such a server is never in the gateway's list, so each use starts its 30 days again.
  const guild = await db.selectFrom('guilds').select('removedAt').where('id', '=', guildId).executeTakeFirst();
  if (guild && now() - (guild.removedAt ?? 0) > NOTE_USE_EVERY_MS) await setRemovedAt(context, guildId, now());
}

/**
 * Catches up with joins and removals that the bot missed, and deletes what has been kept long enough.
 * Only a server's own shard knows whether the bot is in it. A server in an outage is still in the cache.
 */
export async function reconcileGuilds(client: Client, services: Services): Promise<void> {
  const { db, database, now } = services;
  for (const { id, removedAt } of await db.selectFrom('guilds').select(['id', 'removedAt']).execute()) {
    if (!client.ws.shards.has(shardOf(client, id))) continue;
    const present = client.guilds.cache.has(id);
    if (removedAt === null) {
      if (!present) await setRemovedAt(services, id, now());
    } else if (present) await setRemovedAt(services, id, null);
    else if (now() - removedAt >= KEEP_AFTER_REMOVAL_MS) {
      // The other tables follow by cascade. A use since the row was read keeps the server.
      await database.write(id, (trx) =>
        trx.deleteFrom('guilds').where('id', '=', id).where('removedAt', '=', removedAt).execute(),
      );
    }
  }
}

export function watchGuilds(client: Client, services: Services, run: (job: Promise<void>) => void): void {
  // A new session lists the shard's servers, but discord.js keeps those that have left the list.
  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard) => {
    const listed = new Set(guilds.map(({ id }) => id));
    client.guilds.cache.sweep(({ id }) => shardOf(client, id) === shard && !listed.has(id));
  });
  client.on(Events.GuildCreate, ({ id }) => run(setRemovedAt(services, id, null)));
  client.on(Events.GuildDelete, ({ id }) => run(setRemovedAt(services, id, services.now())));
}
