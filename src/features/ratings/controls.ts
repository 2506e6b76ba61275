import { arg, control } from '../../platform/discord/controls.ts';
import { PERIODS } from './tables.ts';

const table = { of: arg.text, period: arg.oneOf(PERIODS).catch('all') };

export const LEADERBOARD = {
  page: control('leaderboard:page', { page: arg.whole, ...table }),
  table: control('leaderboard:table', { period: table.period }),
  period: control('leaderboard:period', { of: table.of }),
  export: control('leaderboard:export', table),
};

export const HISTORY = { page: control('history:page', { userId: arg.text, page: arg.whole }) };
