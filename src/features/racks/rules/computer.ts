// The computer at a rack. Below `expert` it overlooks words as people do: the longer, the likelier.
import type { Level } from '../../../core/engine/levels.ts';
import type { Lexicon } from '../../../core/graph/lexicon.ts';
import { MIN_LISTED_TILES } from '../../../core/graph/word-graph.ts';
import type { Random } from '../../../core/random.ts';
import type { Rack, RackWord } from './rack.ts';
import { bestAmong, bestWord, familiarWords } from './words.ts';

/** How often in 100 it spots an everyday word of 2, 3, 4, 5, 6 and 7 tiles. `npm run bench -- rack-game` measures them. */
const SPOTS = {
  easy: [80, 55, 30, 12, 5, 2],
  medium: [100, 90, 78, 53, 32, 21],
};

export function computersWord(lexicon: Lexicon, rack: Rack, level: Level, random: Random): RackWord | null {
  if (level === 'expert') return bestWord(lexicon, rack);
  const spotted = familiarWords(lexicon, rack.tiles).filter(
    ({ length }) => random(100) < (SPOTS[level][length - MIN_LISTED_TILES] ?? 0),
  );
  return bestAmong(lexicon, rack, spotted);
}
