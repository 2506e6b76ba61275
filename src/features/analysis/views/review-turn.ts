import type { ReviewedTurn } from '../../../core/engine/review.ts';
import { COLORS, pageButtons, type View } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { lines, points } from '../../../platform/text/phrases.ts';
import { rackLine } from '../../racks/index.ts';
import { say } from '../messages.ts';
import type { Reviewed } from '../review.ts';
import { boardPicture } from './board.ts';
import { findings, jumpMenu, playerName, REVIEW, TURNS_A_PAGE, turnName, wasBest } from './review-parts.ts';
import { moveFacts, moveName } from './solution.ts';

function comparison(locale: Locale, review: Reviewed, turn: ReviewedTurn): string {
  const t = say.in(locale);
  const { played, best, loss, search } = turn;
  const move = turnName(locale, review, turn);
  if (turn.lostTo) return `**${move}**`;
  if (!best) return lines(t('played', { move, facts: points(locale, played.score) }), t('no-usable-rack'));
  return lines(
    t('played', { move, facts: turn.withdrawn ? points(locale, 0) : moveFacts(locale, played, search) }),
    loss > 0 && t('best', { move: moveName(locale, review.set, best), facts: moveFacts(locale, best, search), loss }),
    wasBest(turn) && t(search === 'incomplete' ? 'none-found-better' : 'was-best'),
    turn.partialRack && t('partial-rack'),
  );
}

export function turnView(review: Reviewed, wanted: number, shown: 'played' | 'best'): View {
  const { id, turns, set } = review;
  const index = Math.min(wanted, turns.length - 1);
  const turn = turns[index] as ReviewedTurn;
  const { player, before, played, best, loss, scores, search } = turn;
  const [move, rack = []] = [(shown === 'best' && best) || played, before.racks[0]];
  const other = shown === 'best' ? 'played' : 'best';
  return (locale) => {
    const t = say.in(locale);
    const description = lines(
      `${playerName(review, player)}${rack.length > 0 ? ` · ${rackLine(locale, rack)}` : ''}`,
      comparison(locale, review, turn),
      ...findings(locale, review, turn),
      '',
      scores.map((score, seat) => `${playerName(review, seat)} ${score}`).join(' · '),
    );
    return {
      embed: {
        title: t('turn', { number: index + 1, count: turns.length }),
        description,
        color: COLORS.wood,
        footer: { text: t(search ? `search.${search}` : 'horizon') },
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
