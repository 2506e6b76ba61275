// Showing a board, and the computer's opinion of a position or a game.
import type { Feature } from '../../platform/feature.ts';
import { savedAnalyses } from './store.ts';

export type { BoardInPlay } from './own-game.ts';
export { type Reviewed, reviewAgain, reviewFile, reviewRecord } from './review.ts';
export { MAX_POSITION_LENGTH, solveAgain, solveGiven } from './solve.ts';
export { dropReviewsOf } from './store.ts';
export * from './views/board.ts';
export { analysisRefusal } from './views/refusals.ts';
export { overviewView } from './views/review-overview.ts';
export { REVIEW } from './views/review-parts.ts';
export { turnView } from './views/review-turn.ts';
export { SOLVE, solutionView } from './views/solution.ts';

export const analysis: Feature = {
  personalData: { read: async () => ({}), forget: async () => {}, outsideServers: savedAnalyses },
};
