import { judge, type Lexicon, lexiconOf as lexiconFrom } from '../../src/core/graph/lexicon.ts';
import { graphOf } from '../../src/core/graph/word-graph-builder.ts';
import { readTiles } from '../../src/core/tiles/spelling.ts';
import { TILE_SETS, type TileSet } from '../../src/core/tiles/tile-sets.ts';
import { rankWords } from '../../src/features/racks/rules.ts';
import { builtInList } from '../../src/words/built-in.ts';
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

/** For an English rack: its best word, its worst, and six of its tiles in an order that is no word. */
export function wordsFor(rack: readonly string[]): { best: string; worst: string; nonsense: string } {
  const lexicon = builtInLexicon();
  const ranked = rankWords(lexicon, rack);
  const letters = rack.map((tile) => (tile === '?' ? 'Q' : tile)).slice(0, 6);
  const orders = letters.map((_, turn) => [...letters.slice(turn), ...letters.slice(0, turn)].join(''));
  return {
    best: ranked[0]?.word ?? '',
    worst: ranked.at(-1)?.word ?? '',
    nonsense: orders.find((word) => !judge(lexicon, [...word]).valid) ?? '',
  };
}
