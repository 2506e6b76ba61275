// Which servers the bot is in. The data of one that has removed it goes after a while.
import {
  ApplicationIntegrationType,
  type BaseInteraction,
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
  ShardClientUtil,
} from 'discord.js';
import type { Services } from '../actions/services.ts';
import { deleteGuild, setRemovedAt, storedGuilds } from '../storage/guilds.ts';

const KEEP_AFTER_REMOVAL_MS = 30 * 24 * 60 * 60_000;

function shardOf(client: Client, guildId: string): number {
  return ShardClientUtil.shardIdForGuildId(guildId, client.options.shardCount ?? 1);
}

/**
 * Catches up with joins and removals that the bot missed, and deletes what has been kept long enough.
 * Only a server's own shard knows whether the bot is in it. A server in an outage is still in the cache.
 */
export async function reconcileGuilds(client: Client, { db, now }: Services): Promise<void> {
  for (const { id, removedAt } of await storedGuilds(db)) {
    if (!client.ws.shards.has(shardOf(client, id))) continue;
    const present = client.guilds.cache.has(id);
    if (removedAt === null) {
      if (!present) await setRemovedAt(db, id, now());
    } else if (present) await setRemovedAt(db, id, null);
    else if (now() - removedAt >= KEEP_AFTER_REMOVAL_MS) await deleteGuild(db, id);
  }
}

export function watchGuilds(client: Client, { db, now }: Services, run: (job: Promise<void>) => void): void {
  // A new session lists the shard's servers, but discord.js keeps those that have left the list.
  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard) => {
    const listed = new Set(guilds.map(({ id }) => id));
    client.guilds.cache.sweep(({ id }) => shardOf(client, id) === shard && !listed.has(id));
  });
  // A server that installed the commands alone is never listed, so each use starts its 30 days again.
  client.on(Events.InteractionCreate, (interaction) => {
    if (interaction.guildId && isInServer(interaction) && !interaction.guild)
      run(setRemovedAt(db, interaction.guildId, now()));
  });
  client.on(Events.GuildCreate, ({ id }) => run(setRemovedAt(db, id, null)));
  client.on(Events.GuildDelete, ({ id }) => run(setRemovedAt(db, id, now())));
}

/** False in a DM, and in a server where only the member has installed the app. */
export function isInServer({ guildId, authorizingIntegrationOwners }: BaseInteraction): boolean {
  return guildId !== null && Boolean(authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall]);
}
