import type { ChatInputCommandInteraction } from 'discord.js';
import { statsOf } from '../src/actions/stats.ts';
import type { Command } from '../src/discord/command.ts';
import { reply } from '../src/discord/reply.ts';
import { statsView } from '../src/views/standings.ts';
import { inServers, slash } from './shared/definition.ts';
import { actorOf, memberOf } from './shared/members.ts';

export const stats = {
  data: inServers(slash('stats', 'A member’s record, streak and best word')).addUserOption((option) =>
    option.setName('member').setDescription('Whose, if not your own'),
  ),

  async execute(interaction: ChatInputCommandInteraction, context) {
    const user = interaction.options.getUser('member');
    const member = user ? memberOf(interaction, user, interaction.options.getMember('member')) : actorOf(interaction);
    await reply(interaction, statsView(member, await statsOf(context, member)));
  },
} satisfies Command;
