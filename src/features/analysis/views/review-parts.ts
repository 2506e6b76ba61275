// What a review's overview and its single turns both show.
import type { ReviewedTurn } from '../../../core/engine/review.ts';
import { CHART_SEATS } from '../../../pictures/draw-chart.ts';
import { arg, control } from '../../../platform/discord/controls.ts';
import type { Menu } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { clip, fit, flatten, maskSlurs, showText, showWord } from '../../../platform/text/member-text.ts';
import { say } from '../messages.ts';
import type { Reviewed } from '../review.ts';
import { moveName } from './solution.ts';

export const TURNS_A_PAGE = 12;
const MOST_OPTIONS = 25;

export const REVIEW = {
  overview: control('review:overview', { id: arg.text, page: arg.whole }),
  turn: control('review:turn', { id: arg.text, turn: arg.whole, move: arg.oneOf(['played', 'best']) }),
  jump: control('review:jump', { id: arg.text }),
};

const nameOf = ({ record }: Reviewed, player: number): string => record.players[player]?.name ?? '';

export function playerName(review: Reviewed, player: number): string {
  return `${CHART_SEATS[player]?.emoji} **${showText(nameOf(review, player), undefined, 32)}**`;
}

export function turnName(locale: Locale, { set }: Reviewed, { lostTo, played }: ReviewedTurn): string {
  return lostTo ? say(`lost-to.${lostTo}`)(locale) : moveName(locale, set, played);
}

export function wasBest({ best, loss, withdrawn, invalidWords }: ReviewedTurn): boolean {
  return best !== null && loss === 0 && !withdrawn && invalidWords.length === 0;
}

export function findings(locale: Locale, { set }: Reviewed, turn: ReviewedTurn): string[] {
  const t = say.in(locale);
  const words = turn.invalidWords.map((word) => showWord(set, word.join(''), 15));
  return [
    turn.withdrawn && t('withdrawn'),
    turn.missedBingo && t('missed-bingo'),
    words.length > 0 && t('not-in-list', { words: clip(words.join(', '), 60) }),
    turn.misrecorded !== null && t('misrecorded', { recorded: turn.misrecorded }),
    turn.wrongTotal !== null && t('wrong-total', { recorded: turn.wrongTotal }),
  ].filter((finding) => finding !== false);
}

export function jumpMenu(locale: Locale, review: Reviewed): Menu | false {
  const t = say.in(locale);
  const options = [...review.turns.entries()]
    .filter(([, turn]) => turn.loss > 0 || findings(locale, review, turn).length > 0)
    .sort(([, a], [, b]) => b.loss - a.loss)
    .slice(0, MOST_OPTIONS)
    .map(([index, turn]) => {
      const name = flatten(clip(maskSlurs(nameOf(review, turn.player)), 32));
      return {
        label: fit(`${index + 1}. ${turnName(locale, review, turn)}`, 100),
        description: fit(turn.loss > 0 ? t('cost-to', { name, loss: turn.loss }) : name, 100),
        value: String(index),
      };
    });
  return options.length > 0 && { id: REVIEW.jump.id({ id: review.id }), placeholder: t('costliest'), options };
}
