import { ApplicationCommandType, ContextMenuCommandBuilder, type UserContextMenuCommandInteraction } from 'discord.js';
import { type Invitation, inviteToDuel } from '../src/actions/duels.ts';
import type { Command } from '../src/discord/command.ts';
import { reply } from '../src/discord/reply.ts';
import { settingsOf } from '../src/storage/guilds.ts';
import { seatingRefusal } from '../src/views/duel-problems.ts';
import { inServers } from './shared/definition.ts';
import { publishDuel } from './shared/duels.ts';
import { actorOf, memberOf, originOf } from './shared/members.ts';

export const duelMember = {
  data: inServers(new ContextMenuCommandBuilder().setName('Duel').setType(ApplicationCommandType.User)),

  async execute(interaction: UserContextMenuCommandInteraction, context) {
    const { targetUser, targetMember, client } = interaction;
    const actor = actorOf(interaction);
    const practice = targetUser.id === client.user.id;
    if (targetUser.id === actor.userId) return reply(interaction, seatingRefusal('same-member'));
    if (targetUser.bot && !practice) return reply(interaction, seatingRefusal('other-bot'));
    const invitation: Invitation = {
      seats: [actor, practice ? { kind: 'bot', level: 'medium' } : memberOf(interaction, targetUser, targetMember)],
      tiles: (await settingsOf(context.db, actor.guildId)).tiles,
      roundCount: 1,
    };
    await publishDuel(interaction, context, await inviteToDuel(context, actor, originOf(interaction), invitation));
  },
} satisfies Command;
