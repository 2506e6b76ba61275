// What duels, the daily and rounds share: a rack on its squares, one sealed word each, and one way to judge them.
import type { Feature } from '../../platform/feature.ts';
import { isBarred, runningRacks } from './fair-play.ts';
import { deleteOpenRacksOf } from './store.ts';

export * from './actions.ts';
export * from './controls.ts';
export * from './fair-play.ts';
export * from './rules/attempt.ts';
export { computersWord } from './rules/computer.ts';
export type { DealProblem } from './rules/deal.ts';
export * from './rules/rack.ts';
export { forgetPastPlayers, setOpenRacks, setPublicRack } from './store.ts';
export * from './views/playing.ts';
export * from './views/refusals.ts';
export * from './views/words.ts';

export const racks: Feature = {
  barsLookUps: isBarred,
  personalData: {
    async read(services, { id }) {
      const running = await runningRacks(services, { memberIds: [id] });
      return { clocksRunningUntil: running.map(({ dueAt }) => new Date(dueAt).toISOString()) };
    },
    forget: (change, { id }) => deleteOpenRacksOf(change, id),
  },
};
