import type { ChatInputCommandInteraction } from 'discord.js';
import { inviteToDuel } from '../src/actions/duels.ts';
import { MAX_ROUNDS } from '../src/core/duel.ts';
import { LEVELS } from '../src/core/opponent.ts';
import { isTooLong } from '../src/core/tiles/spelling.ts';
import { duelWords, type Pair } from '../src/core/word-duel.ts';
import type { Command, Context } from '../src/discord/command.ts';
import { isInServer } from '../src/discord/presence.ts';
import { reply } from '../src/discord/reply.ts';
import { seatingRefusal } from '../src/views/duel-problems.ts';
import { NEEDS_SERVER } from '../src/views/faults.ts';
import { wordDuelView } from '../src/views/word-duel.ts';
import { invalidInput } from '../src/views/word-problems.ts';
import { DUEL_ACTIONS, pressInDuel, submitInDuel } from './duel-presses.ts';
import { namesSomeone, seatsFor } from './duel-seats.ts';
import { anywhere, slash, tilesOption, wordOption } from './shared/definition.ts';
import { publishDuel } from './shared/duels.ts';
import { actorOf, originOf } from './shared/members.ts';
import { chosenTiles, tileSetOf } from './shared/options.ts';
import { scoringSet, validityFor } from './shared/scoring.ts';

async function betweenWords(
  interaction: ChatInputCommandInteraction,
  context: Context,
  words: Pair<string>,
): Promise<void> {
  if (interaction.options.get('rounds') || interaction.options.get('level'))
    return reply(interaction, seatingRefusal('member-options'));
  if (words.some(isTooLong)) return reply(interaction, invalidInput({ code: 'too-long' }));
  const set = await scoringSet(interaction, context, chosenTiles(interaction));
  const result = duelWords(set, words);
  await reply(interaction, wordDuelView(set, result, await validityFor(interaction, context, set, result.scores)));
}

async function betweenMembers(
  interaction: ChatInputCommandInteraction,
  context: Context,
  players: Pair<string>,
): Promise<void> {
  if (!isInServer(interaction)) return reply(interaction, NEEDS_SERVER);
  const seats = seatsFor(interaction, players);
  if (!seats.ok) return reply(interaction, seatingRefusal(seats.problem));
  const invitation = {
    seats: seats.value,
    tiles: (await tileSetOf(interaction, context)).key,
    roundCount: interaction.options.getInteger('rounds') ?? 1,
  };
  await publishDuel(
    interaction,
    context,
    await inviteToDuel(context, actorOf(interaction), originOf(interaction), invitation),
  );
}

export const duel = {
  data: anywhere(slash('duel', 'Duel two words, or two members on one rack'))
    .addStringOption(wordOption('A word, or @a member', 'p1'))
    .addStringOption(wordOption('A word, @a member, @here for anyone, or me for practice', 'p2'))
    .addStringOption(tilesOption())
    .addIntegerOption((option) =>
      option.setName('rounds').setDescription('For members: how many racks').setMinValue(1).setMaxValue(MAX_ROUNDS),
    )
    .addStringOption((option) =>
      option
        .setName('level')
        .setDescription('For practice: how well I play')
        .addChoices(LEVELS.map((level) => ({ name: level, value: level }))),
    ),

  actions: DUEL_ACTIONS,

  execute(interaction: ChatInputCommandInteraction, context) {
    const players = [interaction.options.getString('p1', true), interaction.options.getString('p2', true)] as const;
    return (players.some(namesSomeone) ? betweenMembers : betweenWords)(interaction, context, players);
  },

  button: pressInDuel,
  modal: submitInDuel,
} satisfies Command;
