import { features } from '../src/features/index.ts';
import {
  LEADERBOARD,
  leaderboardView,
  PERIODS,
  rankedGames,
  readLeaderboard,
  readWholeTable,
  tableExportView,
} from '../src/features/ratings/index.ts';
import { action, type Command, onPick, onPress } from '../src/platform/discord/command.ts';
import { choice, flag } from '../src/platform/discord/options.ts';
import { privately } from '../src/platform/discord/view.ts';

export const leaderboard: Command = {
  name: 'leaderboard',
  scope: 'servers',
  action: action(
    { of: choice(rankedGames(features).map(({ table }) => table)), period: choice(PERIODS), private: flag },
    async ({ of, period = 'all', ...values }, call) =>
      call.reply(
        privately(leaderboardView(await readLeaderboard(call.services, call.actor, of, period, 0)), values.private),
      ),
  ),
  reactions: [
    onPress(LEADERBOARD.page, async ({ page, of, period }, call) =>
      call.replace(leaderboardView(await readLeaderboard(call.services, call.actor, of, period, page))),
    ),
    onPick(LEADERBOARD.table, async ({ period }, call, of) =>
      call.replace(leaderboardView(await readLeaderboard(call.services, call.actor, of, period, 0))),
    ),
    onPick(LEADERBOARD.period, async ({ of }, call, picked) => {
      const period = PERIODS.find((known) => known === picked) ?? 'all';
      await call.replace(leaderboardView(await readLeaderboard(call.services, call.actor, of, period, 0)));
    }),
    onPress(LEADERBOARD.export, async ({ of, period }, call) =>
      call.reply(tableExportView(await readWholeTable(call.services, call.actor, of, period))),
    ),
  ],
};
