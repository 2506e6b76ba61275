import type { ChatInputCommandInteraction } from 'discord.js';
import { findWordsPolitely } from '../src/actions/find.ts';
import { loadLexicon } from '../src/actions/lexicons.ts';
import { parseQuery, unpackQuery } from '../src/core/find-query.ts';
import type { Query } from '../src/core/graph/graph-search.ts';
import { MAX_WORD_LENGTH } from '../src/core/tiles/spelling.ts';
import { isTileSetKey, TILE_SETS, type TileSet } from '../src/core/tiles/tile-sets.ts';
import type { Command, Context } from '../src/discord/command.ts';
import { replace, reply } from '../src/discord/reply.ts';
import { GONE, ROUND_OPEN } from '../src/views/faults.ts';
import { FINDS_A_PAGE, findView } from '../src/views/lookups.ts';
import type { View } from '../src/views/view.ts';
import { invalidInput } from '../src/views/word-problems.ts';
import { anywhere, slash, textOption, tilesOption, wordOption } from './shared/definition.ts';
import { isBarred } from './shared/lookups.ts';
import { tileSetOf } from './shared/options.ts';

async function search(
  context: Context,
  guildId: string | null,
  set: TileSet,
  query: Required<Query>,
  page: number,
): Promise<View> {
  const lexicon = await loadLexicon(context, guildId, set);
  return findView(lexicon, query, await findWordsPolitely(lexicon, query, (page + 1) * FINDS_A_PAGE), page);
}

export const find = {
  data: anywhere(slash('find', 'Find the words that some tiles make'))
    .addStringOption(wordOption('Up to 15 tiles; ? is a blank', 'letters'))
    .addStringOption(
      textOption('pattern', '? is any tile and * any run, as in ?a*s; its letters come free', MAX_WORD_LENGTH),
    )
    .addStringOption(tilesOption()),

  actions: ['page'],

  async execute(interaction: ChatInputCommandInteraction, context) {
    if (await isBarred(interaction, context)) return reply(interaction, ROUND_OPEN);
    const set = await tileSetOf(interaction, context);
    const query = parseQuery(
      set,
      interaction.options.getString('letters', true),
      interaction.options.getString('pattern') ?? undefined,
    );
    await reply(
      interaction,
      query.ok ? await search(context, interaction.guildId, set, query.value, 0) : invalidInput(query.problem),
    );
  },

  async button(interaction, context, { args: [page, tiles, packed = ''] }) {
    if (!isTileSetKey(tiles)) return reply(interaction, GONE);
    if (await isBarred(interaction, context)) return reply(interaction, ROUND_OPEN);
    const set = TILE_SETS[tiles];
    await replace(interaction, await search(context, interaction.guildId, set, unpackQuery(set, packed), Number(page)));
  },
} satisfies Command;
