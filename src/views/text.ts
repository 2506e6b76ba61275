// Small pieces of wording, and the rules that keep a member's text as text.
import { TimestampStyles, time, userMention } from 'discord.js';
import { wordPattern } from '../core/chat-words.ts';
import type { Person } from '../core/records.ts';
import { cleanText, readTiles } from '../core/tiles/spelling.ts';
import { TILE_SETS, type TileSet } from '../core/tiles/tile-sets.ts';
import { slursOf } from '../words/slurs.ts';

export const MASK = '•';

/** Wider than discord.js's escapeMarkdown, which lets links, mentions and emoji codes through. */
const MARKUP = /[\\*_~`|<>#\-+[\]():@/]|(?<=\d)\./g;
const TEXT_DIRECTION = /[\u202a-\u202e\u2066-\u2069]/g;

export function escapeText(text: string): string {
  return text
    .replace(TEXT_DIRECTION, '')
    .replace(/[\r\n\u2028\u2029]+/g, ' ')
    .replace(MARKUP, '\\$&');
}

export function unescapeText(text: string): string {
  return text.replace(/\\(.)/gs, '$1');
}

export function isSlur(set: TileSet, word: string): boolean {
  return slursOf(set).has(word);
}

/** With this capital and no other, these are people and places. */
const NAMES = ['Hori', 'Mick', 'Nance', 'Niger', 'Hebe'];

function mask(word: string): string {
  const [first = '', ...rest] = word;
  return first + MASK.repeat(rest.length);
}

/** A word in capitals, as it may be shown. */
export function showWord(set: TileSet, word: string, most = 99): string {
  return clip(isSlur(set, word) ? mask(word) : word, most);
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

/** By name, not by mention: a client shows a bare id for someone it has never seen. */
export function showPerson({ userId, name }: Person): string {
  if (name) return showText(name, undefined, 32);
  return userId ? userMention(userId) : 'A former member';
}

export function showCharacter(character: string): string {
  if (/\s/.test(character)) return 'a space';
  const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  return /[\p{M}\p{C}]/u.test(character) ? code : `“${escapeText(character)}”`;
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount.toLocaleString('en-US')} ${amount === 1 ? noun : plural}`;
}

export function points(amount: number): string {
  return `${amount} ${amount === 1 ? 'point' : 'points'}`;
}

const AND = new Intl.ListFormat('en-GB');

export function listOf(items: readonly string[]): string {
  return AND.format(items);
}

export function lines(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter((part) => typeof part === 'string').join('\n');
}

/** Each reader sees these in their own time zone. */
export function showDate(at: number): string {
  return time(new Date(at), TimestampStyles.ShortDate);
}

export function showDeadline(at: number): string {
  return `${time(new Date(at), TimestampStyles.ShortTime)} (${time(new Date(at), TimestampStyles.RelativeTime)})`;
}
