import { tileSetFor } from '../src/features/lexicon/index.ts';
import { judgeTyped, judgeView, lookupRefusal } from '../src/features/lookups/index.ts';
import { action, type Command } from '../src/platform/discord/command.ts';
import { flag, required, text } from '../src/platform/discord/options.ts';
import { privately } from '../src/platform/discord/view.ts';
import { tiles } from './shared/options.ts';

export const judge: Command = {
  name: 'judge',
  scope: 'anywhere',
  action: action(
    { words: required(text(1000)), detail: flag, tiles, private: flag },
    async ({ words, detail = false, ...values }, call) => {
      const judged = await judgeTyped(
        call.services,
        call.caller,
        await tileSetFor(call.services, call.caller, values.tiles),
        words,
      );
      await call.reply(
        judged.ok
          ? privately(judgeView(judged.value, detail, Boolean(call.member)), values.private)
          : lookupRefusal(judged.problem, 'judge'),
      );
    },
  ),
};
