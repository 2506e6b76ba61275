import { existsSync, readFileSync } from 'node:fs';
import { deriveLeaves, type Leaves } from '../../core/engine/leaves.ts';
import { dataFile } from '../paths.ts';
import { perSet } from '../per-set.ts';

/** The values that scripts/learn-leaves.ts learned for a set, or else an estimate from its tiles. */
export const leavesOf = perSet((set): Leaves => {
  const file = dataFile(`leaves/${set.key}.json`);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : deriveLeaves(set);
});
