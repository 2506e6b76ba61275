import { MAX_LISTED_TILES, MIN_LISTED_TILES } from '../../core/graph/word-graph.ts';
import { type GraphKey, graphKey } from '../../core/graph/word-graph-builder.ts';
import { readTiles } from '../../core/tiles/spelling.ts';
import type { TileSet } from '../../core/tiles/tile-sets.ts';
import { readSections, wordsIn } from '../data-files.ts';
import { isUnlistedSlur } from '../slurs.ts';

const VOWEL = /[AEIOUYÄÖÜÅĄĘÓİАЕЁИОУЫЭЮЯ]/;

export interface Spelled {
  /** In the set's capitals. */
  readonly word: string;
  readonly key: GraphKey;
}

function spellByTiles(set: TileSet, entry: string): Spelled | undefined {
  const { tiles, ignored } = readTiles(set, entry);
  return ignored.length === 0 ? { word: tiles.join(''), key: graphKey(set, tiles) } : undefined;
}

/** Spells what may fit as `spellByTiles` does, but several times as fast, since each letter is read only once. */
function speller(set: TileSet): (entry: string) => Spelled | undefined {
  const longTiles = set.alphabet.filter((tile) => tile.length > 1);
  const letters: (Spelled | null)[] = [];
  const readLetter = (letter: string): Spelled | null => {
    const spelled = spellByTiles(set, letter);
    return spelled?.word.length === 1 ? spelled : null;
  };
  return (entry) => {
    if (entry.length > MAX_LISTED_TILES && longTiles.length === 0) return undefined;
    const [faces, positions]: [number[], number[]] = [[], []];
    for (let at = 0; at < entry.length; at++) {
      const code = entry.charCodeAt(at);
      if (letters[code] === undefined) letters[code] = readLetter(entry.charAt(at));
      const letter = letters[code];
      if (!letter) return spellByTiles(set, entry);
      faces.push(letter.word.charCodeAt(0));
      positions.push(letter.key.charCodeAt(0));
    }
    const word = String.fromCharCode(...faces);
    return longTiles.some((tile) => word.includes(tile))
      ? spellByTiles(set, word)
      : { word, key: String.fromCharCode(...positions) };
  };
}

/** The entries that a set can spell and a board can hold. */
export function* playable(set: TileSet, entries: Iterable<string>): Generator<Spelled> {
  const spell = speller(set);
  for (const entry of entries) {
    const spelled = spell(entry);
    if (spelled && spelled.key.length >= MIN_LISTED_TILES && spelled.key.length <= MAX_LISTED_TILES) yield spelled;
  }
}

/** The entries under a heading of a set's patch. */
export function patched(set: TileSet, heading: 'short' | 'added' | 'removed' | 'not everyday'): Spelled[] {
  return [...playable(set, wordsIn(readSections(`patches/${set.key}.txt`)(heading)))];
}

/** A language's entries, with its patch applied. A word may come more than once. */
export function selectWords(set: TileSet, entries: Iterable<string>): GraphKey[] {
  const shortWords = patched(set, 'short');
  const removed = new Set(patched(set, 'removed').map(({ key }) => key));
  const keys = [...shortWords, ...patched(set, 'added')].map(({ key }) => key);
  for (const { word, key } of playable(set, entries)) {
    const isAbbreviation = shortWords.length > 0 && (word.length === 2 || !VOWEL.test(word));
    if (!isAbbreviation && !removed.has(key) && !isUnlistedSlur(set, word)) keys.push(key);
  }
  return keys;
}
