// The rules that keep a member's text as text, and a slur masked.
import { cleanText, readTiles, wordPattern } from '../../core/tiles/spelling.ts';
import { TILE_SETS, type TileSet } from '../../core/tiles/tile-sets.ts';
import { slursOf } from '../../words/slurs.ts';

export const MASK = '•';

/** Wider than discord.js's escapeMarkdown, which lets links, mentions and emoji codes through. */
const MARKUP = /[\\*_~`|<>#\-+[\]():@/]|(?<=\d)\./g;
/** A title reads less Markdown, and some clients show a backslash there before a character that needed none. */
const TITLE_MARKUP =
  /[\\*`]|([~|])(?=\1)|(?<=([~|]))\2|(?<![a-z\d])_|_(?![a-z\d])|<(?=\S*[@#:])|:(?=\/\/|\w+:)|\[(?=.*\]\()/gi;
const TEXT_DIRECTION = /[\u202a-\u202e\u2066-\u2069]/g;

/** With this capital and no other, these are people and places. */
const NAMES = ['Hori', 'Mick', 'Nance', 'Niger', 'Hebe'];

/** Without the marks that would turn the text around it. */
export function withoutOverrides(text: string): string {
  return text.replace(TEXT_DIRECTION, '');
}

/** On one line, too. */
export function flatten(text: string): string {
  return withoutOverrides(text).replace(/[\r\n\u2028\u2029]+/g, ' ');
}

export function escapeText(text: string): string {
  return flatten(text).replace(MARKUP, '\\$&');
}

/** For an embed's title or a field's name. */
export function escapeTitle(text: string): string {
  return flatten(text).replace(TITLE_MARKUP, '\\$&');
}

export function unescapeText(text: string): string {
  return text.replace(/\\(.)/gs, '$1');
}

export function isSlur(set: TileSet, word: string): boolean {
  return slursOf(set).has(word);
}

function mask(word: string): string {
  const [first = '', ...rest] = word;
  return first + MASK.repeat(rest.length);
}

/** A word in capitals, as it may be shown. */
export function showWord(set: TileSet, word: string, most = 99): string {
  return clip(isSlur(set, word) ? mask(word) : word, most);
}

/** A play's tiles as they may be shown: a slur keeps only its first. */
export function maskTiles<Played extends { readonly tile: string }>(
  set: TileSet,
  play: readonly Played[],
  masked = isSlur(set, play.map(({ tile }) => tile).join('')),
): readonly Played[] {
  return masked ? play.map((played, index) => (index > 0 ? { ...played, tile: MASK } : played)) : play;
}

export function maskSlurs(text: string, set: TileSet = TILE_SETS.en): string {
  const maskWord = (word: string): string => {
    if (NAMES.includes(word)) return word;
    const { tiles, ignored } = readTiles(set, word);
    // Read in English too, where the set lacks some of the word's letters.
    const found =
      ignored.length === 0
        ? isSlur(set, tiles.join(''))
        : isSlur(TILE_SETS.en, readTiles(TILE_SETS.en, word).tiles.join(''));
    return found ? mask(word) : word;
  };
  // Masked without invisible characters, which could otherwise cut a slur in two.
  const visible = cleanText(text);
  const masked = visible.replace(wordPattern(set), maskWord);
  return masked === visible ? text : masked;
}

/** Anything that a member or a file supplied, safe for a description or a field's value. */
export function showText(text: string, set?: TileSet, most = 500): string {
  return escapeText(clip(maskSlurs(text, set), most));
}

/** Counts code points, so that it never cuts one in half. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  const characters = [...text];
  return characters.length <= most ? text : `${characters.slice(0, most - 1).join('')}…`;
}

/** For a label or a choice, whose limit Discord may count in UTF-16 units. */
export function fit(text: string, units: number): string {
  return text.length <= units ? text : `${text.slice(0, units - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** Text that both databases can store. Undefined if it is empty, or over the limit. */
export function freeText(typed: string | undefined, most: number): string | undefined {
  const text = (typed ?? '')
    .toWellFormed()
    .replace(/(?!\s)\p{Cc}/gu, '')
    .trim();
  return cleanText(text) && [...text].length <= most ? text : undefined;
}
