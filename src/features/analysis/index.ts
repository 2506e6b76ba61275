// Showing a board, and the computer's opinion of a position or a game.
import type { Feature } from '../../platform/feature.ts';
import { studies } from './studies.ts';

export * from './actions.ts';
export type { BoardInPlay } from './schema.ts';
export { dropStudiesOf } from './studies.ts';
export * from './views/board.ts';
export * from './views/refusals.ts';
export * from './views/review.ts';
export { SOLVE, solutionView } from './views/solution.ts';

export const analysis: Feature = {
  personalData: { read: async () => ({}), forget: async () => {}, outsideServers: studies },
};
