import {
  analysisRefusal,
  overviewView,
  REVIEW,
  type Reviewed,
  reviewAgain,
  reviewFile,
  turnView,
} from '../src/features/analysis/index.ts';
import { type Call, either } from '../src/platform/discord/call.ts';
import { action, type Command, onPick, onPress } from '../src/platform/discord/command.ts';
import { file, required } from '../src/platform/discord/options.ts';
import type { View } from '../src/platform/discord/view.ts';
import { tiles } from './shared/options.ts';

async function show(call: Call, id: string, view: (reviewed: Reviewed) => View): Promise<void> {
  const reviewed = await reviewAgain(call.services, call.caller, id);
  await (reviewed.ok ? call.replace(view(reviewed.value)) : call.reply(analysisRefusal(reviewed.problem)));
}

export const review: Command = {
  name: 'review',
  scope: 'anywhere',
  action: action({ file: required(file), tiles }, async (values, call) => {
    await call.defer('public');
    const reviewed = await reviewFile(call.services, call.caller, values);
    await call.reply(either(reviewed, (game) => overviewView(game, 0), analysisRefusal));
  }),
  reactions: [
    onPress(REVIEW.overview, ({ id, page }, call) => show(call, id, (game) => overviewView(game, page))),
    onPress(REVIEW.turn, ({ id, turn, move }, call) => show(call, id, (game) => turnView(game, turn, move))),
    onPick(REVIEW.jump, ({ id }, call, turn) => show(call, id, (game) => turnView(game, Number(turn) || 0, 'played'))),
  ],
};
