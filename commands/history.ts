import { HISTORY, historyView, readHistory } from '../src/features/ratings/index.ts';
import { action, type Command, onPress } from '../src/platform/discord/command.ts';
import { flag, member } from '../src/platform/discord/options.ts';
import { privately } from '../src/platform/discord/view.ts';

export const history: Command = {
  name: 'history',
  scope: 'servers',
  action: action({ member, private: flag }, async (values, call) =>
    call.reply(
      privately(
        historyView(await readHistory(call.services, call.actor, values.member ?? call.actor, 0)),
        values.private,
      ),
    ),
  ),
  reactions: [
    onPress(HISTORY.page, async ({ userId, page }, call) =>
      call.replace(
        historyView(
          await readHistory(call.services, call.actor, { guildId: call.actor.guildId, userId, name: null }, page),
        ),
      ),
    ),
  ],
};
