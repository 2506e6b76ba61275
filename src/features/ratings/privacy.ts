import { withDate } from '../../platform/db/members.ts';
import type { PersonalData } from '../../platform/feature.ts';
import { START_RATING } from './elo.ts';
import { entriesBy } from './store/entries.ts';
import { allTimeStandingsOf, unlist } from './store/standings.ts';
import { forgetReasonsOf, voidsBy } from './store/voids.ts';

export const personalData: PersonalData = {
  async read({ db, features }, { id }) {
    const totals = (await allTimeStandingsOf(db, id)).map(({ game, score, played, wins, losses, ties }) => ({
      ...{ game, played, wins, losses, ties },
      ...(features[game].leaderboard?.ranking === 'rating' ? { rating: START_RATING + score } : { points: score }),
    }));
    const results = (await entriesBy(db, id)).map(({ game, at, stage, result, points, ratingBefore, ratingChange }) =>
      withDate({ game, at, stage, result, points, ratingBefore, ratingChange }),
    );
    return { totals, results, resultsCancelled: (await voidsBy(db, id)).map(withDate) };
  },
  async forget(change, { id }) {
    await unlist(change, id);
    await forgetReasonsOf(change, id);
  },
};
