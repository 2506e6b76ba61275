// The one message that a server gets when it adds the bot.
import type { Feature } from '../../platform/feature.ts';
import { handlePosts } from '../../platform/posts/kinds.ts';
import { POSTS } from './kinds.ts';
import { welcomeView } from './views.ts';

export { greetNewServers } from './arrivals.ts';

export const welcome: Feature = {
  // It stores nothing about any member.
  personalData: { read: async () => ({}), forget: async () => {} },
  posts: handlePosts(POSTS, {
    welcome: { draw: async (services, { guildId }) => welcomeView(await services.commandIds(guildId)), isNotice: true },
  }),
};
