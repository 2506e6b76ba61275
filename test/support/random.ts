import { createHash } from 'node:crypto';
import type { Random } from '../../src/core/random.ts';

export function seeded(seed: number): Random {
  let draws = 0;
  return (below) => createHash('md5').update(`${seed} ${draws++}`).digest().readUInt32LE() % below;
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[random(items.length)] as T;
}
