// How a ruling is worded, wherever it shows.
import { TILE_SETS } from '../../../core/tiles/tile-sets.ts';
import type { Names } from '../../../platform/db/reasons.ts';
import { COLORS, type Message } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { showWord } from '../../../platform/text/member-text.ts';
import { lines, showDate, showPerson, tilesFooter } from '../../../platform/text/phrases.ts';
import { showReason } from '../../../platform/text/reasons.ts';
import type { Ruling, Subject } from '../../lexicon/index.ts';
import { say } from '../messages.ts';

export const RULING_COLORS = { allow: COLORS.good, reject: COLORS.bad, remove: COLORS.closed };

export function ruledWord({ tiles, word }: Subject, most?: number): string {
  return showWord(TILE_SETS[tiles], word, most);
}

/** Allowed by Ada on 1 May, in case #3 */
export function rulingLine(locale: Locale, { verdict, by, at, caseNumber }: Ruling): string {
  const t = say.in(locale);
  const line = t(`made.${verdict}`, { name: showPerson(locale, by), date: showDate(at) });
  return caseNumber ? t('in-case', { line, number: caseNumber }) : line;
}

export function reasonLine(
  locale: Locale,
  { reason, tiles }: Pick<Ruling, 'reason' | 'tiles'>,
  names: Names,
  room?: number,
): string | null {
  return reason && showReason(locale, reason, names, TILE_SETS[tiles], room);
}

export function rulingEmbed(
  locale: Locale,
  ruling: Ruling,
  names: Names,
  ...more: (string | false)[]
): Message['embed'] {
  return {
    title: say(`is.${ruling.verdict}`, { word: ruledWord(ruling) })(locale),
    description: lines(rulingLine(locale, ruling), reasonLine(locale, ruling, names), ...more),
    color: RULING_COLORS[ruling.verdict],
    footer: tilesFooter(locale, { key: ruling.tiles }),
  };
}
