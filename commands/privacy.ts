import type { ChatInputCommandInteraction } from 'discord.js';
import { deletePersonalData, exportPersonalData } from '../src/actions/privacy.ts';
import type { Command } from '../src/discord/command.ts';
import { deferPrivately, replace, reply } from '../src/discord/reply.ts';
import { CONFIRM_DELETE, DELETED, exportView } from '../src/views/privacy.ts';
import { anywhere, slash } from './shared/definition.ts';

export const privacy = {
  data: anywhere(slash('privacy', 'See or delete what I store about you'))
    .addSubcommand((command) => command.setName('export').setDescription('Get your data as a file'))
    .addSubcommand((command) => command.setName('delete').setDescription('Delete your data, in every server')),

  actions: ['delete'],

  async execute(interaction: ChatInputCommandInteraction, context) {
    if (interaction.options.getSubcommand() === 'delete') return reply(interaction, CONFIRM_DELETE);
    await deferPrivately(interaction);
    await reply(interaction, exportView(await exportPersonalData(context, interaction.user.id)));
  },

  async button(interaction, context) {
    await interaction.deferUpdate();
    const endedDuels = await deletePersonalData(context, interaction.user.id);
    await replace(interaction, DELETED);
    await context.posts.refresh(...endedDuels);
  },
} satisfies Command;
