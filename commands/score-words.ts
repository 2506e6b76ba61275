import {
  ApplicationCommandType,
  ContextMenuCommandBuilder,
  type MessageContextMenuCommandInteraction,
} from 'discord.js';
import { MAX_CHAT_LENGTH, scoreChat } from '../src/core/chat-words.ts';
import type { Command } from '../src/discord/command.ts';
import { reply } from '../src/discord/reply.ts';
import { CHAT_TOO_LONG, chatScoresView } from '../src/views/chat-scores.ts';
import { anywhere } from './shared/definition.ts';
import { scoringSet, validityFor } from './shared/scoring.ts';

export const scoreWords = {
  data: anywhere(new ContextMenuCommandBuilder().setName('Score words').setType(ApplicationCommandType.Message)),

  async execute(interaction: MessageContextMenuCommandInteraction, context) {
    const { content } = interaction.targetMessage;
    if ([...content].length > MAX_CHAT_LENGTH) return reply(interaction, CHAT_TOO_LONG);
    const set = await scoringSet(interaction, context);
    const chat = scoreChat(set, content);
    await reply(interaction, chatScoresView(set, chat, await validityFor(interaction, context, set, chat.scores)));
  },
} satisfies Command;
