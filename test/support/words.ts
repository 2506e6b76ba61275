import { judge, type Lexicon, lexiconOf as lexiconFrom } from '../../src/core/graph/lexicon.ts';
import { graphOf } from '../../src/core/graph/word-graph-builder.ts';
import { readTiles } from '../../src/core/tiles/spelling.ts';
import { TILE_SETS, type TileSet } from '../../src/core/tiles/tile-sets.ts';
import { type Layout, layWord } from '../../src/features/racks/rules/rack.ts';
import { allWords } from '../../src/features/racks/rules/words.ts';
import { builtInList } from '../../src/words/built-in.ts';
import { isCoarse } from '../../src/words/coarse.ts';
import { neverOffered } from '../../src/words/slurs.ts';

export function lexiconOf(set: TileSet, words: readonly string[], rulings: Record<string, boolean> = {}): Lexicon {
  const { graph } = graphOf(
    set,
    words.map((word) => readTiles(set, word).tiles),
  );
  return lexiconFrom(
    { set, list: { name: 'Test', graph }, rulings: new Map(Object.entries(rulings)) },
    neverOffered(set),
  );
}

export function builtInLexicon(set = TILE_SETS.en): Lexicon {
  return lexiconFrom({ set, list: builtInList(set), rulings: new Map() }, neverOffered(set));
}

/** An English rack's tiles, which `rackOf` gives with the squares that a message shows. */
type ShownRack = readonly string[] & { readonly squares?: Layout['squares'] };

export function pointsOn(rack: ShownRack, word: string): number {
  const laid = layWord({ setKey: 'en', tiles: rack, squares: rack.squares ?? [] }, [...word]);
  if (!laid.ok) throw new Error(`${rack.join('')} does not make ${word}`);
  return laid.value.points;
}

/** Best first. */
export function rankWords(rack: ShownRack): string[] {
  return allWords(builtInLexicon(), rack)
    .filter(({ word }) => !isCoarse(TILE_SETS.en, word))
    .map(({ word }) => ({ word, points: pointsOn(rack, word) }))
    .sort((a, b) => b.points - a.points)
    .map(({ word }) => word);
}

/** Six of the rack's tiles, in several orders that are no words. */
export function nonsenseFor(rack: ShownRack): string[] {
  const letters = rack.map((tile) => (tile === '?' ? 'Q' : tile)).slice(0, 6);
  const orders = letters.map((_, turn) => [...letters.slice(turn), ...letters.slice(0, turn)].join(''));
  const lexicon = builtInLexicon();
  return orders.filter((word) => !judge(lexicon, [...word]).valid);
}

export function wordsFor(rack: ShownRack): { best: string; worst: string; nonsense: string } {
  const ranked = rankWords(rack);
  return { best: ranked[0] ?? '', worst: ranked.at(-1) ?? '', nonsense: nonsenseFor(rack)[0] ?? '' };
}
