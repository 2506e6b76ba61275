import type { TileSetKey } from '../src/core/tiles/tile-sets.ts';
import {
  BONUS_FORM,
  BONUSES,
  bonusesForm,
  bonusesIn,
  MAX_CROSS_LENGTH,
  MAX_SQUARE_LENGTH,
  RETRY,
  scoreBonuses,
  scoreTyped,
  scoreView,
  type TypedPlay,
  tryAgainForm,
  tryAgainView,
  typedIn,
} from '../src/features/scoring/index.ts';
import type { Call } from '../src/platform/discord/call.ts';
import { action, type Command, onPress, onSubmit } from '../src/platform/discord/command.ts';
import { flag, text } from '../src/platform/discord/options.ts';
import { privately } from '../src/platform/discord/view.ts';
import { tiles, word } from './shared/options.ts';

async function answer(call: Call, typed: TypedPlay, tiles: TileSetKey | undefined, isPrivate = false): Promise<void> {
  const scored = await scoreTyped(call.services, call.caller, tiles, typed);
  await call.reply(
    scored.ok
      ? privately(scoreView(scored.value, call.caller.userId, typed.word), isPrivate)
      : tryAgainView(scored.problem, typed, { tiles, visibility: isPrivate ? 'private' : '' }),
  );
}

export const score: Command = {
  name: 'score',
  scope: 'anywhere',
  action: action(
    { word, tiles, at: text(MAX_SQUARE_LENGTH), cross: text(MAX_CROSS_LENGTH), private: flag },
    (values, call) => answer(call, values, values.tiles, values.private),
  ),
  reactions: [
    onPress(RETRY, (retry, call) => call.ask(tryAgainForm(typedIn(call.pressedEmbed), retry))),
    onSubmit(RETRY, (retry, call, { word = '', at, cross }) =>
      answer(call, { word, at, cross }, retry.tiles, retry.visibility === 'private'),
    ),
    onPress(BONUSES, (last, call) => call.ask(bonusesForm(last))),
    onSubmit(BONUS_FORM, async (scoredWord, call, _texts, choices) => {
      const { userId } = call.caller;
      const view = scoreView(await scoreBonuses(call.services, call.caller, scoredWord, bonusesIn(choices)), userId);
      await (userId === scoredWord.owner ? call.replace(view) : call.reply(privately(view, true)));
    }),
  ],
};
