import type { ReviewedTurn } from '../../../core/engine/review.ts';
import { CHART_SEATS, drawLeadChart } from '../../../pictures/draw-chart.ts';
import { pageOf } from '../../../platform/db/pages.ts';
import { arg, control } from '../../../platform/discord/controls.ts';
import { COLORS, field, type Menu, pageButtons, primary, type View } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { clip, fit, flatten, maskSlurs, showText, showWord } from '../../../platform/text/member-text.ts';
import { lines, points } from '../../../platform/text/phrases.ts';
import { sourcesLine } from '../../lexicon/index.ts';
import { rackLine } from '../../racks/index.ts';
import type { Reviewed } from '../actions.ts';
import { say } from '../messages/index.ts';
import { boardPicture } from './board.ts';
import { moveFacts, moveName } from './solution.ts';

const TURNS_A_PAGE = 12;
const MOST_OPTIONS = 25;

export const REVIEW = {
  overview: control('review:overview', { id: arg.text, page: arg.whole }),
  turn: control('review:turn', { id: arg.text, turn: arg.whole, move: arg.oneOf(['played', 'best']) }),
  jump: control('review:jump', { id: arg.text }),
};

function playerName({ names }: Reviewed, player: number): string {
  return `${CHART_SEATS[player]?.emoji} ${showText(names[player] ?? '', undefined, 32)}`;
}

function findings(locale: Locale, { lexicon }: Reviewed, turn: ReviewedTurn): string[] {
  const t = say.in(locale);
  const words = turn.invalidWords.map((word) => showWord(lexicon.set, word.join(''), 15));
  return [
    turn.missedBingo && t('missed-bingo'),
    words.length > 0 && t('not-in-list', { words: clip(words.join(', '), 60) }),
    turn.withdrawn && t('withdrawn'),
    turn.misrecorded !== null && t('misrecorded', { recorded: turn.misrecorded }),
  ].filter((finding) => finding !== false);
}

function turnLine(locale: Locale, review: Reviewed, turn: ReviewedTurn, index: number): string {
  const { set } = review.lexicon;
  const { player, played, best, loss } = turn;
  const better =
    best && loss > 0 && say('better', { move: moveName(locale, set, best), score: best.score, loss })(locale);
  const facts = [
    `**${moveName(locale, set, played)}** ${played.score}${best && loss === 0 ? ' ✓' : ''}`,
    better,
    ...findings(locale, review, turn),
  ];
  return `${CHART_SEATS[player]?.emoji} ${index + 1}\\. ${facts.filter(Boolean).join(' · ')}`;
}

function jumpMenu(locale: Locale, { id, turns, names, lexicon }: Reviewed): Menu | false {
  const t = say.in(locale);
  const notable = [...turns.entries()].filter(
    ([, turn]) => turn.loss > 0 || turn.invalidWords.length > 0 || turn.misrecorded !== null,
  );
  const options = notable
    .sort(([, a], [, b]) => b.loss - a.loss)
    .slice(0, MOST_OPTIONS)
    .map(([index, { player, played, loss }]) => ({
      label: fit(`${index + 1}. ${moveName(locale, lexicon.set, played)}`, 100),
      description: fit(t('cost-to', { name: flatten(clip(maskSlurs(names[player] ?? ''), 32)), loss }), 100),
      value: String(index),
    }));
  return options.length > 0 && { id: REVIEW.jump.id({ id }), placeholder: t('costliest'), options };
}

export function overviewView(review: Reviewed, index: number): View {
  const { id, turns, totals } = review;
  const page = pageOf([...turns.entries()], { index, size: TURNS_A_PAGE });
  const series = totals.map((_, player) => [
    0,
    ...turns.map(({ scores }) => (scores[player] ?? 0) - Math.max(...scores.toSpliced(player, 1))),
  ]);
  return (locale) => {
    const t = say.in(locale);
    const players = totals.map((total, player) => {
      const own = turns.filter((turn) => turn.player === player);
      const count = (test: (turn: ReviewedTurn) => boolean): number => own.filter(test).length;
      const summary = t('player-summary', {
        loss: Math.round(own.reduce((sum, { loss }) => sum + loss, 0)),
        bingos: count(({ missedBingo }) => missedBingo),
        invalid: count(({ invalidWords }) => invalidWords.length > 0),
        wrong: count(({ misrecorded }) => misrecorded !== null),
      });
      return `**${playerName(review, player)}: ${total}** · ${summary}`;
    });
    const description = lines(
      ...players,
      '',
      ...page.items.map(([number, turn]) => turnLine(locale, review, turn, number)),
    );
    return {
      embed: {
        title: t('review'),
        description: fit(description, 4096),
        fields: field(t('how'), lines(t('horizon'), sourcesLine(locale, review.lexicon))),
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

export function turnView(review: Reviewed, wanted: number, shown: 'played' | 'best'): View {
  const { id, turns, lexicon } = review;
  const { set } = lexicon;
  const index = Math.min(wanted, turns.length - 1);
  const turn = turns[index] as ReviewedTurn;
  const { player, before, played, best, loss, scores } = turn;
  const [move, rack = []] = [(shown === 'best' && best) || played, before.racks[0]];
  return (locale) => {
    const t = say.in(locale);
    const description = lines(
      `**${playerName(review, player)}**${rack.length > 0 ? ` · ${rackLine(locale, rack)}` : ''}`,
      t('played', {
        move: moveName(locale, set, played),
        facts: best ? moveFacts(locale, played) : points(locale, played.score),
      }),
      !best
        ? t('no-usable-rack')
        : loss === 0
          ? t('was-best')
          : t('best', { move: moveName(locale, set, best), facts: moveFacts(locale, best), loss }),
      turn.partialRack && t('partial-rack'),
      ...findings(locale, review, turn),
      '',
      scores.map((score, seat) => `${playerName(review, seat)}: ${score}`).join(' · '),
    );
    const other = shown === 'best' ? 'played' : 'best';
    return {
      embed: {
        title: t('turn', { number: index + 1, count: turns.length }),
        description,
        color: COLORS.wood,
        footer: { text: t('horizon') },
      },
      picture: boardPicture(
        locale,
        set,
        before.grid,
        'play' in move ? move.play : undefined,
        rack.length > 0 ? rack : undefined,
      ),
      menu: jumpMenu(locale, review),
      buttons: [
        pageButtons(locale, { index, hasNext: index + 1 < turns.length }, (next) =>
          REVIEW.turn.id({ id, turn: next, move: 'played' }),
        ),
        [
          loss > 0 && { label: t(`show.${other}`), id: REVIEW.turn.id({ id, turn: index, move: other }) },
          { label: t('overview'), id: REVIEW.overview.id({ id, page: Math.floor(index / TURNS_A_PAGE) }) },
        ],
      ],
    };
  };
}
