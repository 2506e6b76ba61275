import { COLORS, notice, pageButtons, type View } from '../../../platform/discord/view.ts';
import { csvOf } from '../../../platform/text/csv.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { lines, listOf, pageFooter, points, showPerson } from '../../../platform/text/phrases.ts';
import { LEADERBOARD } from '../controls.ts';
import { say } from '../messages.ts';
import { figureOf, type Leaderboard, PERIODS, type Placing, type RankedGame, type Table } from '../tables.ts';
import { recordLine } from './record.ts';

export function monthName(locale: Locale, month: string): string {
  return new Date(month).toLocaleDateString(locale, { month: 'long', year: 'numeric', timeZone: 'UTC' });
}

function scoreOf(locale: Locale, table: Pick<Table, 'of' | 'period'>, place: Placing): string {
  if (table.of.ranking === 'points')
    return say('points-from', { points: points(locale, place.score), n: place.played })(locale);
  return table.period === 'all'
    ? `**${figureOf(table, place)}** · ${recordLine(locale, place)}`
    : recordLine(locale, place);
}

function tableTitle(locale: Locale, { of, period, key }: Table): string {
  const t = say.in(locale);
  return t('table', {
    of: of.name(locale),
    period: period === 'all' || period === 'week' ? t(`period.${period}`) : monthName(locale, key),
  });
}

export function leaderboardView(board: Leaderboard): View {
  const { of, period, page, own, viewer, games } = board;
  return (locale) => {
    const t = say.in(locale);
    const row = (place: Placing): string =>
      `**${place.place}.** ${showPerson(locale, place.by)}: ${scoreOf(locale, board, place)}`;
    const isShown = page.items.some(({ memberId }) => memberId === own?.memberId);
    const ownLine = own ? `…\n${row(own)}` : `\n${t('unplaced', { name: showPerson(locale, viewer) })}`;
    const description = page.items.length > 0 ? lines(...page.items.map(row), !isShown && ownLine) : t('empty-table');
    const table = { of: of.table, period };
    return {
      embed: {
        title: tableTitle(locale, board),
        description,
        color: COLORS.wood,
        footer: page.index > 0 || page.hasNext ? pageFooter(locale, page) : undefined,
      },
      menu: [
        {
          id: LEADERBOARD.table.id({ period }),
          placeholder: t('pick-table'),
          options: games.map(({ table: value, name }) => ({ value, label: name(locale), default: value === of.table })),
        },
        {
          id: LEADERBOARD.period.id({ of: of.table }),
          placeholder: t('pick-period'),
          options: PERIODS.map((value) => ({ value, label: t(`menu.${value}`), default: value === period })),
        },
      ],
      buttons: [
        [
          ...pageButtons(locale, page, (index) => LEADERBOARD.page.id({ page: index, ...table })),
          page.items.length > 0 && { label: t('export'), id: LEADERBOARD.export.id(table) },
        ],
      ],
    };
  };
}

export function tableExportView(table: Table & { readonly places: readonly Placing[] }): View {
  const rated = table.of.ranking === 'rating';
  const figure = rated ? (table.period === 'all' ? ['rating'] : []) : ['points'];
  const record = rated ? (['played', 'wins', 'losses', 'ties'] as const) : (['played'] as const);
  const data = csvOf(
    ['place', 'name', ...figure, ...record],
    table.places.map((place) => [
      place.place,
      place.by.name,
      ...figure.map(() => figureOf(table, place)),
      ...record.map((key) => place[key]),
    ]),
  );
  return (locale) => ({
    ...notice(say('exported', { title: tableTitle(locale, table) }), COLORS.wood)(locale),
    file: { name: `${table.of.table}-${table.key}.csv`, data },
  });
}

export function winnersLine(locale: Locale, of: RankedGame, winners: readonly Placing[]): string {
  const score = winners[0]?.score ?? 0;
  const figure = of.ranking === 'points' ? points(locale, score) : say('wins', { n: score })(locale);
  return `🏆 **${of.name(locale)}**: ${listOf(
    locale,
    winners.map(({ by }) => showPerson(locale, by)),
  )}, ${figure}`;
}
