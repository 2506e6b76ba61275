import { tileSetFor } from '../src/features/lexicon/index.ts';
import { completeWord, defineTyped, defineView, lookupRefusal } from '../src/features/lookups/index.ts';
import { action, type Command } from '../src/platform/discord/command.ts';
import { flag, suggested } from '../src/platform/discord/options.ts';
import { privately } from '../src/platform/discord/view.ts';
import { tiles, word } from './shared/options.ts';

export const define: Command = {
  name: 'define',
  scope: 'anywhere',
  action: action(
    { word: suggested(word), tiles, private: flag },
    async (values, call) => {
      const defined = await defineTyped(
        call.services,
        call.caller,
        await tileSetFor(call.services, call.caller, values.tiles),
        values.word,
      );
      await call.reply(
        defined.ok
          ? privately(defineView(defined.value, Boolean(call.member)), values.private)
          : lookupRefusal(defined.problem, 'define'),
      );
    },
    async (typed, { tiles }, context) =>
      completeWord(context.services, context.caller, await tileSetFor(context.services, context.caller, tiles), typed),
  ),
};
