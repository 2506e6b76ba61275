import type { BaseInteraction } from 'discord.js';
import type { Command, Context } from '../src/discord/command.ts';
import { replace, reply } from '../src/discord/reply.ts';
import { pageOfStandings } from '../src/storage/ratings.ts';
import { leaderboardView, STANDINGS_A_PAGE } from '../src/views/standings.ts';
import type { View } from '../src/views/view.ts';
import { inServers, slash } from './shared/definition.ts';
import { actorOf } from './shared/members.ts';

async function page(interaction: BaseInteraction, { db }: Context, index: number): Promise<View> {
  return leaderboardView(await pageOfStandings(db, actorOf(interaction).guildId, { index, size: STANDINGS_A_PAGE }));
}

export const leaderboard = {
  data: inServers(slash('leaderboard', 'This server’s duel ratings')),
  actions: ['page'],
  execute: async (interaction, context) => reply(interaction, await page(interaction, context, 0)),
  button: async (interaction, context, { args: [index] }) =>
    replace(interaction, await page(interaction, context, Number(index))),
} satisfies Command;
