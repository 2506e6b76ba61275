import { setImmediate as letOthersRun } from 'node:timers/promises';
import { type Finds, findWordsInSteps } from '../core/graph/find-words.ts';
import type { Query } from '../core/graph/graph-search.ts';
import type { Lexicon } from '../core/graph/lexicon.ts';

const TURN_MS = 5;

/** A search that shares the event loop: 15 tiles and two blanks may reach most of a list. */
export async function findWordsPolitely(lexicon: Lexicon, query: Query, most: number): Promise<Finds> {
  const steps = findWordsInSteps(lexicon, query, most);
  for (let turnStarted = performance.now(); ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - turnStarted < TURN_MS) continue;
    await letOthersRun();
    turnStarted = performance.now();
  }
}
