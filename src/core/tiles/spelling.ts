// The one place where text becomes tiles.
import { fail, ok, type Result } from '../result.ts';
import { TILE_SET_KEYS, TILE_SETS, type Tile, type TileSet } from './tile-sets.ts';

export const MAX_WORD_LENGTH = 99;
export const MAX_REASON_LENGTH = 500;

export type SpellingProblem =
  | { readonly code: 'no-letters' | 'too-long' }
  | { readonly code: 'not-a-letter'; readonly character: string }
  | { readonly code: 'not-in-set'; readonly character: string; readonly set: TileSet };

export interface Reading {
  readonly tiles: Tile[];
  /** The characters that are no tile, in the order typed. */
  readonly ignored: string[];
}

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]|(?!\s)\p{Cc}/gu;
const LETTER_WITH_MARKS = /\p{L}\p{M}*/gu;
const LIGATURES: Readonly<Record<string, string>> = { Æ: 'AE', Œ: 'OE', ẞ: 'SS' };
const CATALAN_DOUBLE_L = /L[.．•‧∙⋅·]L/g;

/** What a set's alphabet looks like to a reader, worked out once. */
interface Letters {
  readonly single: ReadonlySet<string>;
  readonly longTiles: readonly Tile[];
  readonly onlyOwnLetters: RegExp;
}

const LETTERS = Object.fromEntries(
  TILE_SET_KEYS.map((key): [string, Letters] => {
    const { alphabet } = TILE_SETS[key];
    const single = new Set(alphabet.filter((tile) => tile.length === 1));
    const longTiles = alphabet.filter((tile) => tile.length > 1);
    return [key, { single, longTiles, onlyOwnLetters: new RegExp(`^[${alphabet.join('')}]*$`) }];
  }),
) as Record<TileSet['key'], Letters>;

/** Drops invisible characters and the spaces around a text. */
export function cleanText(text: string): string {
  return text.replace(INVISIBLE, '').trim().normalize('NFC');
}

export function isTooLong(text: string): boolean {
  return text.length > MAX_WORD_LENGTH && [...cleanText(text)].length > MAX_WORD_LENGTH;
}

function upperCase(set: TileSet, text: string): string {
  return (set.key === 'tr' ? text.replaceAll('i', 'İ') : text).toUpperCase();
}

function foldLetter(set: TileSet, letterWithMarks: string): string {
  const { single } = LETTERS[set.key];
  const [first = '', ...marks] = letterWithMarks;
  const base = upperCase(set, first);
  if (set.key === 'tr' && base === 'I' && marks.length > 0) return 'İ';
  const accented = marks.map((mark) => (base + mark).normalize('NFC')).find((letter) => single.has(letter));
  if (accented) return accented;
  if (single.has(base)) return base;
  // A letter that the set lacks keeps its accent, so that an error can name it as typed.
  return LIGATURES[base] ?? (base + marks.join('')).normalize('NFC');
}

function fold(set: TileSet, text: string): string {
  const upper = upperCase(set, text);
  // Most words need nothing more, and a word list has millions.
  if (upper.length === text.length && LETTERS[set.key].onlyOwnLetters.test(upper)) return upper;
  // Only letters are decomposed: ™ and ² must not turn into TM and 2.
  const folded = cleanText(text).replace(LETTER_WITH_MARKS, (letter) =>
    letter.normalize('NFKD').replace(LETTER_WITH_MARKS, (part) => foldLetter(set, part)),
  );
  return set.key === 'ca' ? folded.replace(CATALAN_DOUBLE_L, 'L·L') : folded;
}

/** Takes every tile from a text, by longest match, and sets the rest aside. */
export function readTiles(set: TileSet, text: string): Reading {
  const { single, longTiles, onlyOwnLetters } = LETTERS[set.key];
  const folded = fold(set, text);
  if (longTiles.length === 0 && onlyOwnLetters.test(folded)) return { tiles: folded.split(''), ignored: [] };
  const reading: Reading = { tiles: [], ignored: [] };
  for (let at = 0; at < folded.length; ) {
    const long = longTiles.find((tile) => folded.startsWith(tile, at));
    const piece = long ?? String.fromCodePoint(folded.codePointAt(at) as number);
    (long || single.has(piece) ? reading.tiles : reading.ignored).push(piece);
    at += piece.length;
  }
  return reading;
}

/** False where two tiles stand for one, as C and H for the Spanish CH. */
export function isSpelledBy(set: TileSet, tiles: readonly Tile[]): boolean {
  return LETTERS[set.key].longTiles.length === 0 || readTiles(set, tiles.join('')).tiles.length === tiles.length;
}

/** The tiles of a word that was stored as text. */
export function tilesIn(set: TileSet, word: string): Tile[] {
  return readTiles(set, word).tiles;
}

/** Reads a text that must be one word and nothing else. */
export function parseWord(set: TileSet, text: string): Result<Tile[], SpellingProblem> {
  if (isTooLong(text)) return fail({ code: 'too-long' });
  const { tiles, ignored } = readTiles(set, text);
  const [character] = ignored;
  if (character !== undefined) return fail(characterProblem(set, character));
  return tiles.length > 0 ? ok(tiles) : fail({ code: 'no-letters' });
}

function characterProblem(set: TileSet, character: string): SpellingProblem {
  return /\p{L}/u.test(character) ? { code: 'not-in-set', character, set } : { code: 'not-a-letter', character };
}

export function setsWithLetter(letter: string): TileSet[] {
  return Object.values(TILE_SETS).filter((set) => set.alphabet.includes(letter));
}

/** The runs of letters and digits in a text. Catalan words may hold the dot of L·L. */
export function wordPattern(set: TileSet): RegExp {
  return set.key === 'ca' ? /(?:l[·.•]l|[\p{L}\p{M}\p{N}])+/giu : /[\p{L}\p{M}\p{N}]+/gu;
}

/** Spaces and commas part tiles, so that a Spanish rack can hold C and H rather than CH. */
export function parseTiles(set: TileSet, text: string, wildcards: readonly string[]): Result<Tile[], SpellingProblem> {
  const parts: Tile[] = [];
  for (const piece of text.split(/([?*？＊])|[\s,]+/).filter(Boolean)) {
    if (wildcards.includes(piece.normalize('NFKC'))) {
      parts.push(piece.normalize('NFKC'));
      continue;
    }
    const { tiles, ignored } = readTiles(set, piece);
    if (ignored[0] !== undefined) return fail(characterProblem(set, ignored[0]));
    parts.push(...tiles);
  }
  return parts.length > 0 ? ok(parts) : fail({ code: 'no-letters' });
}
