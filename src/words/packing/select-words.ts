import { MAX_LISTED_TILES, MIN_LISTED_TILES } from '../../core/graph/word-graph.ts';
import { readTiles, tilesIn } from '../../core/tiles/spelling.ts';
import type { Tile, TileSet } from '../../core/tiles/tile-sets.ts';
import { readSections, wordsIn } from '../data-files.ts';
import type { Language } from '../languages/language.ts';
import { isUnlistedSlur } from '../slurs.ts';

const VOWEL = /[AEIOUYÄÖÜÅĄĘÓİ]/;

/** The entries that a set can spell and a board can hold. */
export function* playable(set: TileSet, entries: Iterable<string>): Generator<Tile[]> {
  // Reading a word with an accent takes ten times as long, so each accented letter is read once.
  const faces = new Map<string, string>();
  const faceOf = (letter: string): string => {
    if (!faces.has(letter)) faces.set(letter, tilesIn(set, letter).join('') || letter);
    return faces.get(letter) as string;
  };
  for (const entry of entries) {
    const { tiles, ignored } = readTiles(set, entry.replace(/[À-ſ]/g, faceOf));
    if (ignored.length === 0 && tiles.length >= MIN_LISTED_TILES && tiles.length <= MAX_LISTED_TILES) yield tiles;
  }
}

/** A language's entries, with its corrections made. A word may come more than once. */
export function* selectWords(set: TileSet, language: Language): Generator<Tile[]> {
  const patch = readSections(`patches/${language.code}.txt`);
  const shortWords = wordsIn(patch('short'));
  const removed = new Set(Array.from(playable(set, wordsIn(patch('removed'))), (tiles) => tiles.join('')));
  for (const tiles of playable(set, language.entries())) {
    const word = tiles.join('');
    const isAbbreviation = shortWords.length > 0 && (word.length === 2 || !VOWEL.test(word));
    if (!isAbbreviation && !removed.has(word) && !isUnlistedSlur(set, word)) yield tiles;
  }
  yield* playable(set, [...shortWords, ...wordsIn(patch('added'))]);
}
