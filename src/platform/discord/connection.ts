// Tells `Uptime` what the gateway shows of each shard's connection.
import { type Client, Events, ShardClientUtil, Status } from 'discord.js';
import type { Uptime } from '../schedule/uptime.ts';

export function shardOf(client: Client, guildId: string | null): number {
  return guildId ? ShardClientUtil.shardIdForGuildId(guildId, client.options.shardCount ?? 1) : 0;
}

/** Returns the check that has to run before each sweep. */
export function watchConnection(client: Client, uptime: Uptime, now: () => number): () => Promise<void> {
  const lastHeartbeats = new Map<number, number>();
  client.on(Events.ShardReconnecting, (shardId) => uptime.disconnected(shardId));
  client.on(Events.ShardDisconnect, (_, shardId) => uptime.disconnected(shardId));
  client.on(Events.InteractionCreate, ({ guildId }) => uptime.confirm(shardOf(client, guildId), now()));

  return async () => {
    // discord.js has no event for an acknowledged heartbeat, but notes when that heartbeat was sent.
    const checks = client.ws.shards.map(({ id, status, lastPingTimestamp: sentAt }) => {
      if (status !== Status.Ready) return uptime.disconnected(id);
      if (sentAt !== lastHeartbeats.get(id)) uptime.confirm(id, now() - (Date.now() - sentAt));
      lastHeartbeats.set(id, sentAt);
      return uptime.connected(id);
    });
    await Promise.all(checks);
  };
}
