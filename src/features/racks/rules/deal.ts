// Dealing a rack that is worth playing.
import type { Found } from '../../../core/graph/graph-search.ts';
import type { Lexicon } from '../../../core/graph/lexicon.ts';
import { type Random, takeAtRandom } from '../../../core/random.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { drawRack } from '../../../core/tiles/bag.ts';
import { BLANK, RACK_SIZE, type Tile, type TileSet } from '../../../core/tiles/tile-sets.ts';
import { LONG_WORD_TILES, type Rack } from './rack.ts';
import { bestAmong, everydayWords, shortWords, type WordFinder } from './words.ts';

const ENOUGH_WORDS = 25;
const ENOUGH_LONG_WORDS = 3;
const MOST_DRAWS = 60;
/** The fourth, fifth and sixth square. */
const DOUBLE_WORD_AT = [3, 4, 5];

export type DealProblem = { readonly code: 'no-list' | 'no-rack'; readonly set: TileSet };

function drawSquares(random: Random): Rack['squares'] {
  const [doubleWord] = takeAtRandom([...DOUBLE_WORD_AT], 1, random);
  const places = [...Array(RACK_SIZE).keys()];
  const others = places.filter((place) => place !== doubleWord);
  const [triple, double] = takeAtRandom(others, 2, random);
  return places.map((place) =>
    place === doubleWord ? 'DW' : place === triple ? 'TL' : place === double ? 'DL' : 'plain',
  );
}

/** From 0 for no words to 2 for a rack that is worth playing. */
function richnessOf(words: readonly Found[]): number {
  const long = words.filter(({ length }) => length >= LONG_WORD_TILES);
  return Math.min(words.length / ENOUGH_WORDS, 1) + Math.min(long.length / ENOUGH_LONG_WORDS, 1);
}

/** The first draw that is worth playing, else the richest. Undefined if none makes a word. */
function drawTiles(lexicon: Lexicon, random: Random, wordsOf: WordFinder): Tile[] | undefined {
  const [commonest] = [...lexicon.set.tiles].reduce((most, next) => (next[1].count > most[1].count ? next : most));
  let richest: { tiles?: Tile[]; richness: number } = { richness: 0 };
  for (let draws = 0; draws < MOST_DRAWS && richest.richness < 2; draws++) {
    const tiles = drawRack(lexicon.set, random);
    // A blank is tried as the commonest letter. As any letter it would slow the search, and be on most racks that pass.
    const letters = tiles.map((tile) => (tile === BLANK ? commonest : tile));
    const richness = richnessOf(wordsOf(lexicon, letters));
    if (richness > richest.richness) richest = { tiles, richness };
  }
  return richest.tiles;
}

export function dealRack(lexicon: Lexicon, random: Random, dealtAt: number): Result<Rack, DealProblem> {
  const { set } = lexicon;
  if (!lexicon.list) return fail({ code: 'no-list', set });
  for (const wordsOf of [everydayWords, shortWords]) {
    const tiles = drawTiles(lexicon, random, wordsOf);
    if (!tiles) continue;
    const layout = { setKey: set.key, tiles, squares: drawSquares(random) };
    return ok({ ...layout, par: bestAmong(lexicon, layout, wordsOf(lexicon, tiles)), dealtAt });
  }
  return fail({ code: 'no-rack', set });
}

export function whyUndealable(lexicon: Lexicon, random: Random): DealProblem | undefined {
  const { set, list } = lexicon;
  if (!list) return { code: 'no-list', set };
  for (let draws = 0; draws < MOST_DRAWS; draws++)
    if (
      shortWords(
        lexicon,
        drawRack(set, random).filter((tile) => tile !== BLANK),
      ).length > 0
    )
      return undefined;
  return { code: 'no-rack', set };
}
