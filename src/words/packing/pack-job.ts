// What one thread of the build does: pack a language's list, or a dictionary of definitions.
import { writeFileSync } from 'node:fs';
import { graphToBytes } from '../../core/graph/word-graph.ts';
import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import type { BuiltInLanguage } from '../languages.ts';
import { packedFile } from '../paths.ts';
import { packLanguage } from './pack-language.ts';
import { RECIPES } from './recipes/index.ts';
import { packWebster } from './webster.ts';
import { packWordNet } from './wordnet.ts';

export type Job = BuiltInLanguage | 'webster' | 'wordnet';

export default function pack(job: Job): void {
  if (job === 'webster') packWebster();
  else if (job === 'wordnet') packWordNet();
  else {
    const { list, everyday } = packLanguage(TILE_SETS[job], RECIPES[job]);
    writeFileSync(packedFile(`${job}.graph`), graphToBytes(list));
    writeFileSync(packedFile(`${job}-everyday.graph`), graphToBytes(everyday));
  }
}
