import { parseQuery } from '../src/core/graph/query.ts';
import { MAX_WORD_LENGTH } from '../src/core/tiles/spelling.ts';
import { TILE_SETS } from '../src/core/tiles/tile-sets.ts';
import { tileSetFor } from '../src/features/lexicon/index.ts';
import { FIND_PAGE, findPage, findView, queryRefusal, unpackQuery } from '../src/features/lookups/index.ts';
import { searchRefusal } from '../src/features/racks/index.ts';
import { either } from '../src/platform/discord/call.ts';
import { action, type Command, onPress } from '../src/platform/discord/command.ts';
import { text } from '../src/platform/discord/options.ts';
import { tiles } from './shared/options.ts';

export const find: Command = {
  name: 'find',
  scope: 'anywhere',
  action: action(
    { letters: text(MAX_WORD_LENGTH), pattern: text(MAX_WORD_LENGTH), tiles },
    async ({ letters, pattern, tiles }, call) => {
      const set = await tileSetFor(call.services, call.caller, tiles);
      const query = parseQuery(set, letters, pattern);
      await call.reply(
        query.ok
          ? either(await findPage(call.services, call.caller, set, query.value, 0), findView, searchRefusal)
          : queryRefusal(query.problem),
      );
    },
  ),
  reactions: [
    onPress(FIND_PAGE, async ({ page, tiles, query }, call) => {
      const found = await findPage(
        call.services,
        call.caller,
        TILE_SETS[tiles],
        unpackQuery(TILE_SETS[tiles], query),
        page,
      );
      await (found.ok ? call.replace(findView(found.value)) : call.reply(searchRefusal(found.problem)));
    }),
  ],
};
