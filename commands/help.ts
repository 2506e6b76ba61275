import type { Command } from '../src/discord/command.ts';
import { reply } from '../src/discord/reply.ts';
import { helpView } from '../src/views/help.ts';
import { anywhere, slash } from './shared/definition.ts';

export const help = {
  data: anywhere(slash('help', 'What I can do, with examples')),
  execute: (interaction) => reply(interaction, helpView()),
} satisfies Command;
