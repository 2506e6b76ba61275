import { highlightsOf, type ReviewedTurn } from '../../../core/engine/review.ts';
import { CHART_SEATS, drawLeadChart } from '../../../pictures/draw-chart.ts';
import { pageOf } from '../../../platform/db/pages.ts';
import { COLORS, field, pageButtons, primary, type View } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { fit, showText } from '../../../platform/text/member-text.ts';
import { lines, points } from '../../../platform/text/phrases.ts';
import { sourcesLine } from '../../lexicon/index.ts';
import { say } from '../messages.ts';
import type { Reviewed } from '../review.ts';
import { findings, jumpMenu, playerName, REVIEW, TURNS_A_PAGE, turnName, wasBest } from './review-parts.ts';
import { fitsLine, moveName } from './solution.ts';

function playerLines(locale: Locale, review: Reviewed, player: number): string {
  const t = say.in(locale);
  const { set, turns, record, replay } = review;
  const { bestPlay, costliest, loss } = highlightsOf(turns, player);
  const resignation = record.events.find((event) => event.kind === 'resignation' && event.player === player);
  const result = [
    t('scored', { name: playerName(review, player), label: player + 1, total: replay.totals[player] ?? 0 }),
    resignation && t('timedOut' in resignation ? 'timed-out' : 'resigned'),
    loss > 0 && t('left-behind', { loss }),
  ];
  const highlights = [
    bestPlay &&
      t('best-play', { move: moveName(locale, set, bestPlay.played), points: points(locale, bestPlay.score) }),
    costliest?.best &&
      t('costliest-miss', {
        move: moveName(locale, set, costliest.best),
        turn: turns.indexOf(costliest) + 1,
        loss: costliest.loss,
      }),
  ];
  return lines(...[result, highlights].map((sentences) => sentences.filter(Boolean).join(' ') || false));
}

/** What makes the figures less than sure, on every page, since the turn in question may be on another. */
function warnings(locale: Locale, { turns, replay, record, lexicon, set, fits }: Reviewed): string {
  const t = say.in(locale);
  const firstWrongTotal = turns.findIndex(({ wrongTotal }) => wrongTotal !== null);
  const [played, listName] = [record.lexicon, lexicon.list?.name ?? ''];
  const isOtherList = played && !listName.toUpperCase().includes(played.toUpperCase());
  return lines(
    fits
      ? fitsLine(locale, set, fits)
      : replay.differences.length > 0 && t('wrong-scores', { n: replay.differences.length }),
    firstWrongTotal >= 0 && t('wrong-totals', { turn: firstWrongTotal + 1 }),
    isOtherList && t('other-list', { name: showText(played, undefined, 30) }),
  );
}

function turnLine(locale: Locale, review: Reviewed, turn: ReviewedTurn, index: number): string {
  const { player, score, best, loss, lostTo } = turn;
  const facts = [
    `**${turnName(locale, review, turn)}**${lostTo ? '' : ` ${score}`}${wasBest(turn) ? ' ✓' : ''}`,
    best && loss > 0 && say('better', { move: moveName(locale, review.set, best), score: best.score, loss })(locale),
    ...findings(locale, review, turn),
  ];
  return `${CHART_SEATS[player]?.emoji} ${index + 1}\\. ${facts.filter(Boolean).join(' · ')}`;
}

export function overviewView(review: Reviewed, index: number): View {
  const { id, turns, record } = review;
  const page = pageOf([...turns.entries()], { index, size: TURNS_A_PAGE });
  const series = record.players.map((_, player) => [
    0,
    ...turns.map(({ scores }) => (scores[player] ?? 0) - Math.max(...scores.toSpliced(player, 1))),
  ]);
  const searches = turns.flatMap(({ search }) => search ?? []);
  return (locale) => {
    const t = say.in(locale);
    const paragraphs = [
      ...record.players.map((_, player) => playerLines(locale, review, player)),
      warnings(locale, review),
      lines(...page.items.map(([number, turn]) => turnLine(locale, review, turn, number))),
    ];
    const method = lines(
      t('horizon'),
      searches.length > 0 && t(searches.includes('incomplete') ? 'search.incomplete' : 'search.complete'),
      sourcesLine(locale, review.lexicon),
    );
    return {
      embed: {
        title: t('review'),
        description: fit(paragraphs.filter(Boolean).join('\n\n'), 4096),
        fields: field(t('how'), method),
        color: COLORS.wood,
      },
      picture: {
        alt: t('alt.chart'),
        draw: () => drawLeadChart({ series: series.length === 2 ? series.slice(0, 1) : series }),
      },
      menu: jumpMenu(locale, review),
      buttons: [
        [
          primary(t('step-through'), REVIEW.turn.id({ id, turn: page.index * page.size, move: 'played' })),
          ...pageButtons(locale, page, (next) => REVIEW.overview.id({ id, page: next })),
        ],
      ],
    };
  };
}
