// Everyone meets everyone. The top seed stays put while the others move round a circle.
import type { Pair } from '../../../core/pairs.ts';
import { NOBODY } from './state.ts';

/** An odd number of players need one more, since each sits a stage out. */
export function roundRobinStages(playerCount: number): number {
  return playerCount - 1 + (playerCount % 2);
}

/** The top two seeds meet in the last stage. */
export function roundRobinPairs(playerCount: number, stage: number): Pair<number>[] {
  const circle = roundRobinStages(playerCount);
  const seedAt = (step: number): number => 2 + ((2 * circle - stage + step) % circle);
  return Array.from({ length: (circle + 1) / 2 }, (_, step) => {
    const seeds = [step === 0 ? 1 : seedAt(-step), seedAt(step)];
    const weaker = Math.max(...seeds);
    return [Math.min(...seeds), weaker > playerCount ? NOBODY : weaker];
  });
}
