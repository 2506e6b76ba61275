// Results, and what is made of them: ratings, tables, history and stats.
import { withDate } from '../../platform/db/members.ts';
import type { Feature } from '../../platform/feature.ts';
import { START_RATING } from './elo.ts';
import { ALL_TIME } from './standings.ts';

export * from './controls.ts';
export {
  countEntries,
  countResult,
  entriesOf,
  liveEntries,
  newestEntry,
  type Scored,
  type Seating,
  seat,
  sourcesOf,
  todayIn,
} from './entries.ts';
export { readHistory, readStats } from './history.ts';
export type { Contests, Entry, Summary } from './schema.ts';
export { type Game, gamesIn, PERIODS, type Place, readLeaderboard, readWholeTable, winnersOf } from './tables.ts';
export * from './views.ts';
export { findVoiding, suggestResults, type Voiding, voidResult } from './voids.ts';

export const ratings: Feature = {
  personalData: {
    async read({ db, features }, { id }) {
      const totals = db
        .selectFrom('standings')
        .select(['game', 'score', 'played', 'wins', 'losses', 'ties'])
        .where('period', '=', ALL_TIME);
      const results = db
        .selectFrom('entries')
        .select(['game', 'at', 'stage', 'result', 'points', 'ratingBefore', 'ratingChange']);
      return {
        totals: (await totals.where('memberId', '=', id).orderBy('game').execute()).map(({ score, ...total }) => ({
          ...total,
          ...(features[total.game].contests?.ranking === 'rating'
            ? { rating: START_RATING + score }
            : { points: score }),
        })),
        results: (await results.where('memberId', '=', id).orderBy('at').execute()).map(withDate),
        resultsCancelled: (
          await db.selectFrom('voids').select(['reason', 'at']).where('memberId', '=', id).execute()
        ).map(withDate),
      };
    },
    async forget({ db }, { id }) {
      await db.updateTable('standings').set({ listed: 0 }).where('memberId', '=', id).execute();
      await db.updateTable('voids').set({ reason: null }).where('memberId', '=', id).execute();
    },
  },
};
