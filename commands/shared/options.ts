import type { AutocompleteInteraction, ChatInputCommandInteraction } from 'discord.js';
import { MAX_REASON_LENGTH } from '../../src/core/records.ts';
import { fail, ok, type Result } from '../../src/core/result.ts';
import { cleanText, parseWord } from '../../src/core/tiles/spelling.ts';
import { isTileSetKey, TILE_SETS, type TileSet, type TileSetKey } from '../../src/core/tiles/tile-sets.ts';
import type { Context } from '../../src/discord/command.ts';
import { settingsOf } from '../../src/storage/guilds.ts';
import type { Subject } from '../../src/storage/rulings.ts';
import type { View } from '../../src/views/view.ts';
import { invalidInput } from '../../src/views/word-problems.ts';
import { actorOf } from './members.ts';

type WithOptions = ChatInputCommandInteraction | AutocompleteInteraction;

export function chosenTiles(interaction: WithOptions): TileSetKey | undefined {
  const tiles = interaction.options.getString('tiles');
  return isTileSetKey(tiles) ? tiles : undefined;
}

export async function tileSetOf(interaction: WithOptions, { db }: Context): Promise<TileSet> {
  return TILE_SETS[chosenTiles(interaction) ?? (await settingsOf(db, interaction.guildId)).tiles];
}

/** The `word` option, as something to rule on. */
export async function subjectOf(
  interaction: ChatInputCommandInteraction,
  context: Context,
): Promise<Result<Subject, View>> {
  const set = await tileSetOf(interaction, context);
  const word = parseWord(set, interaction.options.getString('word', true));
  if (!word.ok) return fail(invalidInput(word.problem));
  return ok({ guildId: actorOf(interaction).guildId, tiles: set.key, word: word.value.join('') });
}

/** Text that both databases can store. Undefined if it is empty, or over the limit. */
export function freeText(typed: string, most = MAX_REASON_LENGTH): string | undefined {
  const text = typed
    .toWellFormed()
    .replace(/(?!\s)\p{Cc}/gu, '')
    .trim();
  return cleanText(text) && [...text].length <= most ? text : undefined;
}
