import { judge, type Rulebook, type WordList } from '../../core/graph/lexicon.ts';
import type { Tile, TileSet } from '../../core/tiles/tile-sets.ts';
import { COLORS } from '../../platform/discord/view.ts';
import { type Locale, languageName } from '../../platform/text/locales.ts';
import { flatten, isSlur, maskSlurs, showText, showWord } from '../../platform/text/member-text.ts';
import { listOf, setName, tilesFooter } from '../../platform/text/phrases.ts';
import type { Definition } from '../../words/definitions.ts';
import { builtInLanguage } from '../../words/languages.ts';
import { say } from './messages.ts';

/** An upload's name is a member's text, so the caller says how to `show` it where it goes. */
function listName(
  locale: Locale,
  { name, uploadId, language = 'en' }: WordList,
  show: (name: string) => string,
): string {
  const t = say.in(locale);
  if (uploadId) return name ? t('list.uploaded', { name: show(name) }) : t('list.nameless');
  return t('list.built-in', { language: languageName(locale, language) });
}

/** The footer under a `verdictLine`. It names the list, and the tiles unless the list's name says which they are. */
export function verdictFooter(locale: Locale, { set, list }: Pick<Rulebook, 'set' | 'list'>): { text: string } {
  const tiles = tilesFooter(locale, set).text;
  if (!list) return { text: tiles };
  const name = listName(locale, list, (typed) => flatten(maskSlurs(typed)));
  return { text: list.language === set.key ? name : `${tiles} · ${name}` };
}

/** What a set's built-in list is close to, and so why it may disagree with the one that a member is used to. */
export function aboutListLine(locale: Locale, set: TileSet): string | undefined {
  const language = builtInLanguage(set);
  return language && say(`about.${language === 'en' || language === 'es' ? language : 'other'}`)(locale);
}

export function noListLine(locale: Locale, set: TileSet): string {
  return say('no-list', { set: setName(locale, set), key: set.key })(locale);
}

/** Russians often write Е for Ё, but they are different tiles. */
export function spellingHint(locale: Locale, rulebook: Rulebook, tiles: readonly Tile[]): string | undefined {
  if (rulebook.set.key !== 'ru' || judge(rulebook, tiles).valid !== false) return undefined;
  const listed = tiles
    .map((tile, index) => (tile === 'Е' ? tiles.with(index, 'Ё') : tiles))
    .find((other) => judge(rulebook, other).valid && !isSlur(rulebook.set, other.join('')));
  return listed && say('spelled-with-yo', { word: listed.join('') })(locale);
}

export function verdictLine(locale: Locale, rulebook: Rulebook, tiles: readonly Tile[]): string {
  const t = say.in(locale);
  const verdict = judge(rulebook, tiles);
  if (verdict.source === 'none') return `❔ ${noListLine(locale, rulebook.set)}`;
  if (verdict.source === 'ruling') return t(verdict.valid ? 'valid.ruling' : 'invalid.ruling');
  const line = t(verdict.valid ? 'valid.list' : 'invalid.list');
  return [line, spellingHint(locale, rulebook, tiles)].filter(Boolean).join('. ');
}

export function sourcesLine(locale: Locale, { list, rulings }: Rulebook): string {
  const t = say.in(locale);
  const sources = [
    ...(list ? [listName(locale, list, (name) => showText(name, undefined, 60))] : []),
    ...(rulings.size > 0 ? [t('rulings')] : []),
  ];
  return t('source', { sources: listOf(locale, sources) });
}

export function colorOf(valid: boolean | undefined): number {
  if (valid === undefined) return COLORS.closed;
  return valid ? COLORS.good : COLORS.bad;
}

export function definitionLine(
  locale: Locale,
  set: TileSet,
  { text, part, root, obsolete }: Definition,
  most = 400,
): string {
  const t = say.in(locale);
  const about = [
    part && t(`part.${part}`),
    obsolete && t('obsolete'),
    root && t('from-root', { root: showWord(set, root, 20) }),
  ];
  return `${about.some(Boolean) ? `*${about.filter(Boolean).join(', ')}:* ` : ''}${showText(text, set, most)}`;
}

/** One short line: 📖 ZEBRA: an African equine */
export function meaningLine(
  locale: Locale,
  set: TileSet,
  word: string,
  definition: Definition | undefined,
): string | undefined {
  return (
    definition && `📖 ${showWord(set, word)}: ${definitionLine(locale, set, { ...definition, part: undefined }, 120)}`
  );
}
