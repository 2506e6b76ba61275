import { TILE_SETS } from '../../../core/tiles/tile-sets.ts';
import type { Names } from '../../../platform/db/reasons.ts';
import {
  COLORS,
  field,
  type Message,
  notice,
  pageButtons,
  success,
  type View,
} from '../../../platform/discord/view.ts';
import { csvOf } from '../../../platform/text/csv.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { clip, showWord } from '../../../platform/text/member-text.ts';
import { lines, listOf, setName, showDate, showPerson, tilesFooter } from '../../../platform/text/phrases.ts';
import { showReason } from '../../../platform/text/reasons.ts';
import type { Ruling, Subject } from '../../lexicon/index.ts';
import { RULING } from '../controls.ts';
import type { Listing } from '../lists.ts';
import { say } from '../messages/index.ts';
import type { Ruled } from '../moderation.ts';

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

export function leftOpenLine(locale: Locale, numbers: readonly number[]): string | false {
  return (
    numbers.length > 0 &&
    say('left-open', {
      cases: listOf(
        locale,
        numbers.slice(0, 20).map((number) => `#${number}`),
      ),
    })(locale)
  );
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

export function ruledView({ rulings, names, leftOpen, inflections, isSecret }: Ruled): View {
  return (locale) => {
    const t = say.in(locale);
    const [first] = rulings;
    const several = rulings.length > 1;
    const embed = rulingEmbed(
      locale,
      first,
      names,
      several && `**${rulings.map((ruling) => ruledWord(ruling, 15)).join(', ')}**`,
      t(first.verdict === 'remove' ? 'list-decides' : 'ruling-holds'),
      leftOpenLine(locale, leftOpen),
      inflections.length > 0 && t('inflections', { words: clip(inflections.join(', '), 900) }),
    );
    const title = several ? t('several', { n: rulings.length, verdict: first.verdict }) : embed.title;
    const inflect = RULING.inflect.id({ first: first.number, count: rulings.length });
    return {
      embed: { ...embed, title },
      buttons: [[inflections.length > 0 && success(t('allow-these'), inflect)]],
      private: isSecret,
    };
  };
}

export function rulingListView(page: Listing<Ruling>): View {
  if (page.items.length === 0) return notice(say('no-rulings'), COLORS.closed);
  return (locale) => {
    const t = say.in(locale);
    const fields = page.items.map((ruling) => ({
      name: `${ruledWord(ruling)} (${setName(locale, { key: ruling.tiles })})`,
      value: lines(rulingLine(locale, ruling), reasonLine(locale, ruling, page.names, 200)),
    }));
    return {
      embed: {
        title: t('in-force'),
        fields,
        color: COLORS.wood,
        footer: { text: t('newest-first', { page: page.index + 1 }) },
      },
      buttons: [pageButtons(locale, page, (index) => RULING.list.id({ page: index }))],
      private: true,
    };
  };
}

export function historyView(page: Listing<Ruling>): View {
  const [first] = page.items;
  if (!first) return notice(say('no-history'), COLORS.closed);
  return (locale) => {
    const t = say.in(locale);
    // The reason has a field to itself, as it may fill one.
    const fields = page.items.flatMap((ruling) => [
      ...field(t('ruling-number', ruling), rulingLine(locale, ruling)),
      ...field(t('reason'), reasonLine(locale, ruling, page.names)),
    ]);
    const footer = { text: t('newest-first', { page: page.index + 1 }) };
    return {
      embed: { title: t('history', { word: ruledWord(first) }), fields, color: COLORS.wood, footer },
      buttons: [pageButtons(locale, page, (index) => RULING.history.id({ page: index, number: first.number }))],
      private: true,
    };
  };
}

export function rulingExportView(rulings: readonly Ruling[]): View {
  const data = csvOf(
    ['word', 'tiles', 'verdict', 'reason', 'moderator', 'date', 'case', 'in_force'],
    rulings.map(({ word, tiles, verdict, reason, by, at, caseNumber, inForce }) => [
      ...[word, tiles, verdict, reason, by.name],
      ...[new Date(at).toISOString(), caseNumber, inForce ? 'yes' : 'no'],
    ]),
  );
  return (locale) => ({ ...notice(say('exported'), COLORS.wood)(locale), file: { name: 'rulings.csv', data } });
}
