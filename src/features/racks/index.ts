// What duels, the daily rack and rounds share: one rack, one sealed word each, one way to judge them.
import type { Feature } from '../../platform/feature.ts';
import { isBarred } from './clocks.ts';

export * from './actions.ts';
export * from './clocks.ts';
export * from './rules.ts';
export * from './schema.ts';
export * from './views.ts';

export const racks: Feature = {
  barsLookUps: isBarred,
  personalData: {
    async read({ db }, { id }) {
      const clocks = await db.selectFrom('openRounds').select('until').where('memberId', '=', id).execute();
      return { clocksRunningUntil: clocks.map(({ until }) => new Date(until).toISOString()) };
    },
    forget: async ({ db }, { id }) => void (await db.deleteFrom('openRounds').where('memberId', '=', id).execute()),
  },
};
