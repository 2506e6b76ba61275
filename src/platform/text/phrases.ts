// Small pieces of wording that every feature uses.
import { TimestampStyles, time, userMention } from 'discord.js';
import type { TileSet } from '../../core/tiles/tile-sets.ts';
import { FORMER_MEMBER, type Person } from '../db/members.ts';
import { LOCALES, type Locale } from './locales.ts';
import { clip, escapeText, escapeTitle, flatten, maskSlurs, showText } from './member-text.ts';
import { say } from './messages.ts';

const LONGEST_NAME = 32;
const LISTS = { and: listFormats('conjunction'), or: listFormats('disjunction') };

function listFormats(type: Intl.ListFormatType): ReadonlyMap<Locale, Intl.ListFormat> {
  // British English has no comma before "and".
  return new Map(LOCALES.map((locale) => [locale, new Intl.ListFormat(locale === 'en' ? 'en-GB' : locale, { type })]));
}

export function lines(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter((part) => typeof part === 'string').join('\n');
}

export function listOf(locale: Locale, items: readonly string[], joinedBy: 'and' | 'or' = 'and'): string {
  return (LISTS[joinedBy].get(locale) as Intl.ListFormat).format(items);
}

export function points(locale: Locale, n: number): string {
  return say('points', { n })(locale);
}

export function quoted(locale: Locale, text: string): string {
  return say('quoted', { text })(locale);
}

export function setName(locale: Locale, { key }: Pick<TileSet, 'key'>): string {
  return say(`set.${key}`)(locale);
}

export function tilesFooter(locale: Locale, set: Pick<TileSet, 'key'>): { text: string } {
  return { text: say('tiles-footer', { set: setName(locale, set) })(locale) };
}

export function pageFooter(locale: Locale, { index }: { readonly index: number }): { text: string } {
  return { text: say('page', { page: index + 1 })(locale) };
}

export function playerNumber(locale: Locale, index: number): string {
  return say('player', { number: index + 1 })(locale);
}

/** "Amber wins!", or "Tie!" for no winner or several. */
export function headline(locale: Locale, [name, ...others]: readonly string[]): string {
  return (name === undefined || others.length > 0 ? say('tie') : say('wins', { name }))(locale);
}

const twinMark = (twin: number | undefined): string => (twin ? ` (${twin})` : '');

/** By name, not by mention: a client shows a bare id for someone it has never seen. */
export function showPerson(locale: Locale, { userId, name, twin }: Person = FORMER_MEMBER): string {
  if (name) return showText(name, undefined, LONGEST_NAME) + twinMark(twin);
  return userId ? userMention(userId) : say('former-member')(locale);
}

/** For where Markdown and mentions are not read: a picture, a label, a file. */
export function plainName(locale: Locale, { userId, name, twin }: Person = FORMER_MEMBER): string {
  if (name) return flatten(clip(maskSlurs(name), LONGEST_NAME)) + twinMark(twin);
  return say(userId ? 'unnamed-member' : 'former-member')(locale);
}

/** A title reads Markdown, but no mention. */
export function titleName(locale: Locale, person: Person | undefined): string {
  return escapeTitle(plainName(locale, person));
}

export function showCharacter(locale: Locale, character: string): string {
  if (/\s/.test(character)) return say('space')(locale);
  const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  return /[\p{M}\p{C}]/u.test(character) ? code : quoted(locale, escapeText(character));
}

export function signed(amount: number): string {
  return amount < 0 ? String(amount) : `+${amount}`;
}

/** Each reader sees these in their own time zone and language. */
export function showDate(at: number): string {
  return time(new Date(at), TimestampStyles.ShortDate);
}

/** As "in 3 minutes", which stays true however far off it is. */
export function showDeadline(at: number): string {
  return time(new Date(at), TimestampStyles.RelativeTime);
}
