// Which servers the bot is in. The data of one that has removed it, and no longer uses it, goes after a while.
import { type Client, Events, GatewayDispatchEvents, type GatewayReadyDispatchData } from 'discord.js';
import { allPresences, deleteRemovedGuild, presenceOf, setRemovedAt } from '../db/guilds.ts';
import { findMember, renameMember } from '../db/members.ts';
import type { Services } from '../feature.ts';
import { Queues } from '../ops/queues.ts';
import { beginServerOutage, endServerOutage } from '../schedule/outages.ts';
import type { Context } from './call.ts';
import { shardOf } from './connection.ts';

const KEEP_AFTER_REMOVAL_MS = 30 * 24 * 60 * 60_000;
const NOTE_USE_EVERY_MS = 60 * 60_000;

async function noteRemoval(services: Services, guildId: string): Promise<void> {
  await beginServerOutage(services, guildId);
  await setRemovedAt(services, guildId, services.now());
}

async function noteReturn(services: Services, guildId: string): Promise<void> {
  await setRemovedAt(services, guildId, null);
  await endServerOutage(services, guildId);
}

/** Follows a stored member's new name. */
export async function noteName({ services, member }: Context): Promise<void> {
  const stored = member && (await findMember(services.db, member));
  if (stored && stored.name !== member.name) await renameMember(services, stored.id, member);
}

/** A server that has the commands without the bot is never in the gateway's list. A use shows that it can play. */
export async function noteUseWithoutBot({ services, member, interaction }: Context): Promise<void> {
  const presence = member && !interaction.guild && (await presenceOf(services.db, member.guildId));
  if (!presence) return;
  // Each use starts its 30 days again.
  if (services.now() - (presence.removedAt ?? 0) > NOTE_USE_EVERY_MS)
    await setRemovedAt(services, presence.id, services.now());
  if (presence.outageSince) await endServerOutage(services, presence.id);
}

/**
 * Catches up with joins and removals that the bot missed, and deletes what has been kept long enough.
 * Only a server's own shard knows whether the bot is in it. A server that is unavailable is still in the cache.
 */
export async function reconcileGuilds(client: Client, services: Services): Promise<void> {
  for (const { id, removedAt, outageSince } of await allPresences(services.db)) {
    if (!client.ws.shards.has(shardOf(client, id))) continue;
    const guild = client.guilds.cache.get(id);
    if (guild && !guild.available) await beginServerOutage(services, id);
    else if (guild) {
      if (removedAt !== null || outageSince !== null) await noteReturn(services, id);
    } else if (removedAt === null) await noteRemoval(services, id);
    else if (services.now() - removedAt >= KEEP_AFTER_REMOVAL_MS) await deleteRemovedGuild(services, id, removedAt);
  }
}

export function watchGuilds(client: Client, services: Services, run: (job: Promise<void>) => void): void {
  // In turn, so that a quick return cannot overtake the removal before it.
  const queues = new Queues();
  const note = (id: string, work: typeof noteReturn): void => run(queues.run(id, () => work(services, id)));
  // A new session lists the shard's servers, but discord.js keeps those that have left the list.
  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard) => {
    const listed = new Set(guilds.map(({ id }) => id));
    for (const { id } of client.guilds.cache.values()) {
      if (shardOf(client, id) !== shard || listed.has(id)) continue;
      client.guilds.cache.delete(id);
      note(id, noteRemoval);
    }
  });
  client.on(Events.GuildCreate, ({ id }) => note(id, noteReturn));
  client.on(Events.GuildDelete, ({ id }) => note(id, noteRemoval));
  client.on(Events.GuildUnavailable, ({ id }) => note(id, beginServerOutage));
  client.on(Events.GuildAvailable, ({ id }) => note(id, endServerOutage));
}
