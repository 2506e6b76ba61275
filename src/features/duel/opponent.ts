import type { Level } from '../../core/engine/levels.ts';
import type { Lexicon } from '../../core/graph/lexicon.ts';
import type { Random } from '../../core/random.ts';
import type { Tile } from '../../core/tiles/tile-sets.ts';
import { playFound, type RackPlay, rankWords } from '../racks/index.ts';

const EASY_TILES = 4;
/** Stands in for "everyday" in a language that has no list of everyday words. */
const SHORT_TILES = 5;

export interface Wits {
  readonly lexicon: Lexicon;
  readonly isEveryday: (word: string) => boolean;
  readonly random: Random;
}

/** The practice opponent's word. */
export function choosePlay(
  level: Level,
  rack: readonly Tile[],
  { lexicon, isEveryday, random }: Wits,
): RackPlay | null {
  const ranked = rankWords(lexicon, rack);
  if (level === 'expert') return playFound(lexicon.set, rack, ranked[0]);

  const everyday = ranked.filter(({ word }) => isEveryday(word));
  const known = everyday.length > 0 ? everyday : ranked.filter(({ length }) => length <= SHORT_TILES);
  if (level === 'medium') return playFound(lexicon.set, rack, known[0] ?? ranked.at(-1));

  const short = known.filter(({ length }) => length <= EASY_TILES);
  return playFound(lexicon.set, rack, short.length > 0 ? short[random(short.length)] : undefined);
}
