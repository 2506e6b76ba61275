// Results, and what is made of them: ratings, tables, history and stats.
import type { Feature } from '../../platform/feature.ts';
import { personalData } from './privacy.ts';

export * from './controls.ts';
export { countResult, noteSeats, ratingOf, todayIn } from './entries.ts';
export { readHistory, readStats } from './history.ts';
export { countEntries, entriesBy, entriesOf, liveEntries, newestEntry } from './store/entries.ts';
export { findVoiding, type Voiding } from './store/voids.ts';
export {
  PERIODS,
  type Placing,
  type RankedGame,
  rankedGames,
  readLeaderboard,
  readWholeTable,
  winnersOf,
} from './tables.ts';
export type { Entry, HistoryHooks, Listing } from './types.ts';
export * from './views/history.ts';
export * from './views/results.ts';
export * from './views/tables.ts';
export { suggestResults, voidResult } from './voids.ts';

export const ratings: Feature = { personalData };
