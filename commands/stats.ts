import { readStats, statsView } from '../src/features/ratings/index.ts';
import { action, type Command } from '../src/platform/discord/command.ts';
import { flag, member } from '../src/platform/discord/options.ts';
import { privately } from '../src/platform/discord/view.ts';

export const stats: Command = {
  name: 'stats',
  scope: 'servers',
  action: action({ member, private: flag }, async (values, call) => {
    const whose = values.member ?? call.actor;
    await call.reply(privately(statsView(whose, await readStats(call.services, whose)), values.private));
  }),
};
