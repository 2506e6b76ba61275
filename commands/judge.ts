import type { ChatInputCommandInteraction } from 'discord.js';
import { loadLexicon } from '../src/actions/lexicons.ts';
import { cleanText, parseWord } from '../src/core/tiles/spelling.ts';
import type { Command } from '../src/discord/command.ts';
import { reply } from '../src/discord/reply.ts';
import { ROUND_OPEN } from '../src/views/faults.ts';
import { judgeView, MAX_JUDGED_WORDS, TOO_MANY_WORDS } from '../src/views/lookups.ts';
import { invalidInput } from '../src/views/word-problems.ts';
import { anywhere, slash, textOption, tilesOption } from './shared/definition.ts';
import { isBarred } from './shared/lookups.ts';
import { tileSetOf } from './shared/options.ts';

export const judge = {
  data: anywhere(slash('judge', 'Judge a play, as at a tournament: one verdict for all of its words'))
    .addStringOption(
      textOption('words', `Up to ${MAX_JUDGED_WORDS} words, with spaces or commas between`, 1000).setRequired(true),
    )
    .addBooleanOption((option) => option.setName('detail').setDescription('Give each word’s verdict'))
    .addStringOption(tilesOption()),

  async execute(interaction: ChatInputCommandInteraction, context) {
    if (await isBarred(interaction, context)) return reply(interaction, ROUND_OPEN);
    const typed = cleanText(interaction.options.getString('words', true)).match(/[^\s,，、]+/g) ?? [''];
    if (typed.length > MAX_JUDGED_WORDS) return reply(interaction, TOO_MANY_WORDS);

    const set = await tileSetOf(interaction, context);
    const words: string[] = [];
    for (const text of typed) {
      const word = parseWord(set, text);
      if (!word.ok) return reply(interaction, invalidInput(word.problem));
      words.push(word.value.join(''));
    }
    const lexicon = await loadLexicon(context, interaction.guildId, set, words);
    await reply(interaction, judgeView(lexicon, words, interaction.options.getBoolean('detail') ?? false));
  },
} satisfies Command;
