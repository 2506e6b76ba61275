// Finds the servers that have just added the bot, and greets each once.
import { ChannelType, type Client, Events, type Guild, type GuildBasedChannel } from 'discord.js';
import { DAY_MS } from '../../core/calendar.ts';
import { inGuild } from '../../platform/db/guilds.ts';
import type { Services } from '../../platform/feature.ts';
import type { Jobs } from '../../platform/ops/jobs.ts';
import { sendPost } from '../../platform/posts/outbox.ts';
import type { Posts } from '../../platform/posts/posts.ts';
import { localeOf } from '../../platform/text/locales.ts';
import { POSTS } from './kinds.ts';
import { markWelcomed } from './store.ts';

/** The system channel, else the first in the sidebar that the bot may post in. */
function channelToGreet({ channels, members: { me }, systemChannel }: Guild): GuildBasedChannel | undefined {
  const inSidebarOrder = [...channels.cache.values()]
    .filter((channel) => channel.type === ChannelType.GuildText || channel.type === ChannelType.GuildAnnouncement)
    .sort((a, b) => (a.parent?.rawPosition ?? -1) - (b.parent?.rawPosition ?? -1) || a.rawPosition - b.rawPosition);
  return [...(systemChannel ? [systemChannel] : []), ...inSidebarOrder].find(
    (channel) => me && channel.permissionsFor(me).has(['ViewChannel', 'SendMessages', 'EmbedLinks', 'AttachFiles']),
  );
}

/** The mark and the post are one transaction, so no restart, crash or second process sends it twice. */
async function greet(services: Services, guild: Guild): Promise<void> {
  const channel = channelToGreet(guild);
  if (!channel) return;
  const locale = localeOf(guild.preferredLocale);
  await inGuild(services, guild.id, async (change) => {
    const destination = { channelId: channel.id, locale, canPost: 1, token: null, tokenAt: 0 } as const;
    if (await markWelcomed(change)) await sendPost(change, POSTS.welcome(change), destination);
  });
}

export function greetNewServers(
  client: Client,
  services: Services,
  { jobs, posts }: { jobs: Jobs; posts: Posts },
): void {
  const greetIfNew = (guild: Guild): void => {
    if (!client.isReady() || !guild.available || !(services.now() - guild.joinedTimestamp < DAY_MS)) return;
    const owed = new Set<string>();
    jobs.run(greet({ ...services, owed }, guild).then(() => posts.refresh(owed)));
  };
  client.on(Events.ClientReady, ({ guilds }) => guilds.cache.forEach(greetIfNew));
  client.on(Events.GuildCreate, greetIfNew);
  // A server that added the bot while the gateway was down arrives this way.
  client.on(Events.GuildAvailable, greetIfNew);
}
