import {
  type Client,
  type ClientOptions,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  Options,
  type RESTOptions,
  Status,
} from 'discord.js';
import type { BotConfig } from '../ops/config.ts';

const SWEEP_MS = 60_000;

export const BAD_TOKEN =
  'Discord refused DISCORD_TOKEN: it is wrong, or has been reset. Get a new one in the Developer Portal, under Bot › Reset Token.';

const CLOSE_REASONS: Readonly<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Discord refused the shards. Check SHARD_COUNT and SHARD_IDS.',
  [GatewayCloseCodes.ShardingRequired]: 'The bot is in too many servers for its shards. Raise SHARD_COUNT.',
  [GatewayCloseCodes.InvalidIntents]: 'Discord refused the bot’s intents as invalid.',
  [GatewayCloseCodes.DisallowedIntents]: 'Discord refused the bot’s intents as not allowed.',
};

export function restOptions(apiUrl: string | undefined): Partial<RESTOptions> {
  return {
    // `api: undefined` would replace Discord's own address, so the key is left out.
    ...(apiUrl && { api: apiUrl }),
    // Every edit and follow-up leaves a request handler behind until it is swept.
    handlerSweepInterval: SWEEP_MS,
  };
}

export function clientOptions({ apiUrl, shards }: Pick<BotConfig, 'apiUrl' | 'shards'>): ClientOptions {
  const onlyTheBot = {
    maxSize: 0,
    keepOverLimit: (entry: { id: string; client: Client }) => entry.id === entry.client.user?.id,
  };
  return {
    intents: [GatewayIntentBits.Guilds],
    rest: restOptions(apiUrl),
    // An interaction brings all that a handler needs, so these caches would only grow.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMessageManager: 0,
      DMMessageManager: 0,
      UserManager: onlyTheBot,
      GuildMemberManager: onlyTheBot,
    }),
    ...(shards && { shardCount: shards.count, shards: shards.ids }),
  };
}

/** Resolves with the reason when Discord closes the gateway for good. Left alone, discord.js would exit in silence. */
export function fatalClose(client: Client): Promise<string> {
  return new Promise((resolve) => {
    client.on(Events.ShardDisconnect, ({ code }) =>
      resolve(`${CLOSE_REASONS[code] ?? 'Discord closed the connection for good.'} (gateway code ${code})`),
    );
  });
}

export function isConnected(client: Client): boolean {
  return client.isReady() && client.ws.shards.every((shard) => shard.status === Status.Ready);
}
