import { features } from '../src/features/index.ts';
import {
  gamesIn,
  LEADERBOARD,
  leaderboardView,
  PERIODS,
  readLeaderboard,
  readWholeTable,
  tableExportView,
} from '../src/features/ratings/index.ts';
import { action, type Command, onPress } from '../src/platform/discord/command.ts';
import { choice, flag } from '../src/platform/discord/options.ts';
import { privately } from '../src/platform/discord/view.ts';

export const leaderboard: Command = {
  name: 'leaderboard',
  scope: 'servers',
  action: action(
    { of: choice(gamesIn(features).map(({ table }) => table)), period: choice(PERIODS), private: flag },
    async ({ of, period = 'all', ...values }, call) =>
      call.reply(
        privately(leaderboardView(await readLeaderboard(call.services, call.actor, of, period, 0)), values.private),
      ),
  ),
  reactions: [
    onPress(LEADERBOARD.page, async ({ page, of, period }, call) =>
      call.replace(leaderboardView(await readLeaderboard(call.services, call.actor, of, period, page))),
    ),
    onPress(LEADERBOARD.export, async ({ of, period }, call) =>
      call.reply(tableExportView(await readWholeTable(call.services, call.actor, of, period))),
    ),
  ],
};
