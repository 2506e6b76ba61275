import type { Candidate } from '../../../core/engine/candidate.ts';
import type { TileSet } from '../../../core/tiles/tile-sets.ts';
import { pageOf } from '../../../platform/db/pages.ts';
import { arg, control } from '../../../platform/discord/controls.ts';
import { COLORS, pageButtons, type View } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { fit } from '../../../platform/text/member-text.ts';
import { lines, points } from '../../../platform/text/phrases.ts';
import { sourcesLine } from '../../lexicon/index.ts';
import { rackLine } from '../../racks/index.ts';
import type { Solved } from '../actions.ts';
import { say } from '../messages/index.ts';
import { boardPicture, showMove } from './board.ts';

const MOVES_A_PAGE = 10;

export const SOLVE = control('solve:show', { id: arg.text, chosen: arg.whole, role: arg.text });

export function moveName(locale: Locale, set: TileSet, move: Candidate): string {
  if ('play' in move) return showMove(set, move.play);
  return ('exchange' in move ? say('exchange', { tiles: move.exchange.join(' ') }) : say('pass'))(locale).trim();
}

/** 34 points, keeps I S, worth 41.5 */
export function moveFacts(locale: Locale, { score, leave, equity }: Candidate): string {
  return say(leave.length > 0 ? 'facts' : 'facts-out', {
    points: points(locale, score),
    leave: leave.join(' '),
    equity,
  })(locale);
}

export function solutionView({ id, lexicon, position, count, moves }: Solved, wanted: number): View {
  const { set } = lexicon;
  const chosen = Math.max(0, Math.min(wanted, moves.length - 1));
  const page = pageOf([...moves.entries()], { index: Math.floor(chosen / MOVES_A_PAGE), size: MOVES_A_PAGE });
  const [move, rack = []] = [moves[chosen], position.racks[0]];
  return (locale) => {
    const t = say.in(locale);
    const rows = page.items.map(
      ([index, each]) =>
        `${index === chosen ? '▶' : `${index + 1}\\.`} **${moveName(locale, set, each)}**: ${moveFacts(locale, each)}`,
    );
    const options = page.items.map(([index, each]) => ({
      label: fit(moveName(locale, set, each), 100),
      description: fit(moveFacts(locale, each), 100),
      value: String(index),
      default: index === chosen,
    }));
    return {
      embed: {
        title: t('solved', { n: count }),
        description: lines(rackLine(locale, rack), ...rows, '', t('horizon'), sourcesLine(locale, lexicon)),
        color: COLORS.wood,
      },
      picture: boardPicture(locale, set, position.grid, move && 'play' in move ? move.play : undefined, rack),
      menu: options.length > 1 && {
        id: SOLVE.id({ id, chosen: 0, role: 'menu' }),
        placeholder: t('pick-move'),
        options,
      },
      buttons: [pageButtons(locale, page, (index) => SOLVE.id({ id, chosen: index * MOVES_A_PAGE, role: '' }))],
      private: true,
    };
  };
}
