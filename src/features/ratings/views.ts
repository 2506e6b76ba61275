import type { APIEmbedField } from 'discord.js';
import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import type { People, Person } from '../../platform/db/members.ts';
import { COLORS, field, notice, pageButtons, refusal, type View } from '../../platform/discord/view.ts';
import { linkTo } from '../../platform/posts/outbox.ts';
import { csvOf } from '../../platform/text/csv.ts';
import type { Locale } from '../../platform/text/locales.ts';
import { escapeText, escapeTitle, fit, showWord } from '../../platform/text/member-text.ts';
import { lines, listOf, pageFooter, points, showDate, showPerson, signed } from '../../platform/text/phrases.ts';
import { showReason } from '../../platform/text/reasons.ts';
import { HISTORY, LEADERBOARD } from './controls.ts';
import { START_RATING } from './elo.ts';
import type { GameStats, History, Listed } from './history.ts';
import { say } from './messages/index.ts';
import type { Entry, Summary, Tally } from './schema.ts';
import { figureOf, type Game, type Leaderboard, type Place, type Table } from './tables.ts';
import type { Voiding, VoidProblem } from './voids.ts';

function recordLine(locale: Locale, record: Pick<Tally, 'wins' | 'losses' | 'ties'>): string {
  return say('record', record)(locale);
}

export function monthName(locale: Locale, month: string): string {
  return new Date(month).toLocaleDateString(locale, { month: 'long', year: 'numeric', timeZone: 'UTC' });
}

function scoreOf(locale: Locale, table: Pick<Table, 'of' | 'period'>, place: Place): string {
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
  const { of, period, page, own, viewer } = board;
  return (locale) => {
    const t = say.in(locale);
    const row = (place: Place): string =>
      `**${place.place}.** ${showPerson(locale, place.by)}: ${scoreOf(locale, board, place)}`;
    const isShown = page.items.some(({ memberId }) => memberId === own?.memberId);
    const ownLine = own ? `…\n${row(own)}` : `\n${t('unplaced', { name: showPerson(locale, viewer) })}`;
    const description = page.items.length > 0 ? lines(...page.items.map(row), !isShown && ownLine) : t('empty-table');
    const table = { of: of.table, period };
    return {
      embed: { title: tableTitle(locale, board), description, color: COLORS.wood, footer: pageFooter(locale, page) },
      buttons: [
        [
          ...pageButtons(locale, page, (index) => LEADERBOARD.page.id({ page: index, ...table })),
          page.items.length > 0 && { label: t('export'), id: LEADERBOARD.export.id(table) },
        ],
      ],
    };
  };
}

export function tableExportView(table: Table & { readonly places: readonly Place[] }): View {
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

export function winnersLine(locale: Locale, of: Game, winners: readonly Place[]): string {
  const score = winners[0]?.score ?? 0;
  const figure = of.ranking === 'points' ? points(locale, score) : say('wins', { n: score })(locale);
  return `🏆 **${of.name(locale)}**: ${listOf(
    locale,
    winners.map(({ by }) => showPerson(locale, by)),
  )}, ${figure}`;
}

function contestField(locale: Locale, contest: Listed, isOwn: boolean): APIEmbedField {
  const t = say.in(locale);
  const { stage, result, waiting, ratingBefore, ratingChange, at, post } = contest;
  const state = t(`state.${result ?? (waiting && isOwn ? 'your-move' : stage)}`);
  const facts = [
    showDate(at),
    stage === 'over' && ratingBefore !== null && t('rating-change', { change: signed(ratingChange) }),
    linkTo(post, t('open')),
  ];
  return {
    name: fit(`${state} · ${escapeTitle(contest.title(locale))}`, 256),
    value: lines(fit(contest.details(locale), 650) || undefined, facts.filter(Boolean).join(' · ')),
  };
}

export function historyView({ member, viewer, page, against }: History): View {
  return (locale) => {
    const t = say.in(locale);
    const description = lines(
      `**${showPerson(locale, member)}**`,
      against && t('against', { name: showPerson(locale, viewer), record: recordLine(locale, against) }),
      page.items.length === 0 && t('no-history'),
    );
    const fields = page.items.map((contest) => contestField(locale, contest, !against));
    return {
      embed: { title: t('history'), description, fields, color: COLORS.wood, footer: pageFooter(locale, page) },
      buttons: [pageButtons(locale, page, (index) => HISTORY.page.id({ userId: member.userId, page: index }))],
    };
  };
}

function statsLines(locale: Locale, { of, standing, winStreak, best, more }: GameStats): string {
  const t = say.in(locale);
  const rated = of.ranking === 'rating';
  return lines(
    standing && rated && `${t('rating', { rating: START_RATING + standing.score })} · ${recordLine(locale, standing)}`,
    standing &&
      (rated
        ? t('win-streak', { n: winStreak })
        : t('points-from', { points: points(locale, standing.score), n: standing.played })),
    more?.(locale),
    best?.tiles &&
      best.bestWord &&
      t('best', { word: showWord(TILE_SETS[best.tiles], best.bestWord), points: points(locale, best.bestPoints) }),
  );
}

export function statsView(person: Person, stats: readonly GameStats[]): View {
  return (locale) => {
    const t = say.in(locale);
    const fields = stats.flatMap((game) => field(game.of.name(locale), statsLines(locale, game)));
    const description = lines(
      `**${showPerson(locale, person)}**`,
      fields.length === 0 && t('no-stats', { rating: START_RATING }),
    );
    return { embed: { title: t('stats'), description, fields, color: COLORS.wood } };
  };
}

/** What a finished contest did to ratings, or why it did nothing. `entries` are in the order of the seats. */
export function ratingsField(
  locale: Locale,
  entries: readonly Entry[],
  people: People,
  voiding: Voiding | undefined,
  whyUnrated?: string | null,
): APIEmbedField[] {
  const t = say.in(locale);
  if (voiding) return field(t('state.void'), voidLines(locale, voiding));
  const changes = entries.map(({ memberId, ratingBefore: before, ratingChange: change }) =>
    before === null
      ? undefined
      : `${showPerson(locale, people.get(memberId))}: ${before} → **${before + change}** (${signed(change)})`,
  );
  return field(t('ratings'), whyUnrated ?? lines(...changes));
}

function voidLines(locale: Locale, { by, reason, names }: Voiding): string {
  return lines(
    say('voided-by', { name: showPerson(locale, by) })(locale),
    reason && showReason(locale, reason, names, undefined, 600),
  );
}

export function voidedView(voided: Summary & Voiding): View {
  return (locale) => ({
    embed: {
      title: say('state.void')(locale),
      description: lines(`**${escapeText(voided.title(locale))}**`, voidLines(locale, voided)),
      color: COLORS.closed,
    },
  });
}

export function voidRefusal({ code }: VoidProblem): View {
  return refusal(say(code));
}
