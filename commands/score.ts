import type { ChatInputCommandInteraction } from 'discord.js';
import { parsePlay } from '../src/core/tiles/notation.ts';
import { scorePlay } from '../src/core/tiles/scoring.ts';
import { parseStart } from '../src/core/tiles/square-notation.ts';
import type { Command, Context, Invocation, Press } from '../src/discord/command.ts';
import { reply } from '../src/discord/reply.ts';
import { scoreView } from '../src/views/score.ts';
import { optionsIn, type ScoreOptions, tryAgainForm, tryAgainView, typedIn } from '../src/views/try-again.ts';
import { invalidInput } from '../src/views/word-problems.ts';
import { anywhere, slash, textOption, tilesOption, wordOption } from './shared/definition.ts';
import { chosenTiles } from './shared/options.ts';
import { scoringSet, validityFor } from './shared/scoring.ts';

async function answer(
  interaction: Invocation | Press,
  context: Context,
  typed: string,
  options: ScoreOptions,
): Promise<void> {
  const set = await scoringSet(interaction, context, options.tiles);
  const play = parsePlay(set, typed);
  const scored = play.ok ? scorePlay(set, play.value, options.start) : play;
  if (!scored.ok) return reply(interaction, tryAgainView(scored.problem, typed, options));
  const validity = await validityFor(interaction, context, set, [scored.value]);
  await reply(interaction, { ...scoreView(set, scored.value, options.start, validity), private: options.private });
}

export const score = {
  data: anywhere(slash('score', 'Score a word'))
    .addStringOption(wordOption('The word. [Z] is a blank played as Z; (A) is on the board already'))
    .addStringOption(tilesOption())
    .addStringOption(textOption('at', 'The first square, to count premiums: 8H runs across, H8 runs down', 20))
    .addBooleanOption((option) => option.setName('private').setDescription('Show the score only to you')),

  actions: ['retry'],

  async execute(interaction: ChatInputCommandInteraction, context) {
    const at = interaction.options.getString('at');
    const start = at === null ? undefined : parseStart(at);
    if (start && !start.ok) return reply(interaction, invalidInput(start.problem));
    await answer(interaction, context, interaction.options.getString('word', true), {
      tiles: chosenTiles(interaction),
      start: start?.value,
      private: interaction.options.getBoolean('private') ?? false,
    });
  },

  async button(interaction, _context, { args }) {
    await interaction.showModal(tryAgainForm(typedIn(interaction.message.embeds[0]), optionsIn(args)));
  },

  async modal(interaction, context, { args }) {
    await answer(interaction, context, interaction.fields.getTextInputValue('word'), optionsIn(args));
  },
} satisfies Command;
