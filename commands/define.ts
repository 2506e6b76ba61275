import type { ChatInputCommandInteraction } from 'discord.js';
import { definitionsOf, loadLexicon } from '../src/actions/lexicons.ts';
import { completionsOf } from '../src/core/graph/find-words.ts';
import { plainPlay } from '../src/core/tiles/notation.ts';
import { scoreLetters } from '../src/core/tiles/scoring.ts';
import { parseWord } from '../src/core/tiles/spelling.ts';
import type { Command } from '../src/discord/command.ts';
import { reply } from '../src/discord/reply.ts';
import { ROUND_OPEN } from '../src/views/faults.ts';
import { defineView } from '../src/views/lookups.ts';
import { invalidInput } from '../src/views/word-problems.ts';
import { anywhere, slash, tilesOption, wordOption } from './shared/definition.ts';
import { isBarred } from './shared/lookups.ts';
import { tileSetOf } from './shared/options.ts';

const SUGGESTIONS = 25;

export const define = {
  data: anywhere(slash('define', 'What a word means, and which letters extend it'))
    .addStringOption(wordOption('The word').setAutocomplete(true))
    .addStringOption(tilesOption()),

  async execute(interaction: ChatInputCommandInteraction, context) {
    if (await isBarred(interaction, context)) return reply(interaction, ROUND_OPEN);
    const set = await tileSetOf(interaction, context);
    const word = parseWord(set, interaction.options.getString('word', true));
    if (!word.ok) return reply(interaction, invalidInput(word.problem));
    const lexicon = await loadLexicon(context, interaction.guildId, set);
    const definitions = await definitionsOf(context, lexicon, word.value.join(''));
    await reply(interaction, defineView(lexicon, scoreLetters(set, plainPlay(word.value)), definitions));
  },

  async autocomplete(interaction, context) {
    // Suggestions would tell which words are valid.
    if (await isBarred(interaction, context)) return [];
    const set = await tileSetOf(interaction, context);
    const prefix = parseWord(set, interaction.options.getFocused());
    return prefix.ok
      ? completionsOf(await loadLexicon(context, interaction.guildId, set), prefix.value.join(''), SUGGESTIONS)
      : [];
  },
} satisfies Command;
