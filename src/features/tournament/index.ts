// Leagues and knockouts, of duels, of board games or on real boards.
import type { Feature } from '../../platform/feature.ts';
import { deadlines } from './deadlines.ts';
import { onCaseEnded } from './holds.ts';
import { POSTS } from './kinds.ts';
import { onContestResult } from './matches.ts';
import { posts } from './posts.ts';
import { personalData } from './privacy.ts';
import { countTitles } from './store.ts';

export type { Done } from './actions/access.ts';
export {
  createTournament,
  joinTournament,
  leaveTournament,
  showTournament,
  suggestTournaments,
} from './actions/entry.ts';
export * from './actions/organising.ts';
export * from './actions/reports.ts';
export { TOURNAMENT } from './controls.ts';
export { listTournaments, readOwnMatch, readRecord } from './record.ts';
export { FORMATS, MOST_PLAYERS } from './rules/state.ts';
export { LONGEST_NAME, PACES, PLAYS } from './tournament.ts';
export { exportViews } from './views/export.ts';
export { listView } from './views/list.ts';
export * from './views/managing.ts';
export { ownMatchView, reportForm } from './views/own-match.ts';
export * from './views/refusals.ts';
export { overviewOf } from './views/stage.ts';

export const cardOf = POSTS.card;

export const tournament: Feature = {
  posts,
  deadlines,
  personalData,
  onContestResult,
  onCaseEnded,
  titlesOf: ({ db }, memberId) => countTitles(db, memberId),
};
