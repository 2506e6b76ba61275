import type { Candidate } from '../../../core/engine/candidate.ts';
import type { Certainty } from '../../../core/engine/endgame.ts';
import type { TileSet } from '../../../core/tiles/tile-sets.ts';
import { pageOf } from '../../../platform/db/pages.ts';
import { arg, control } from '../../../platform/discord/controls.ts';
import { COLORS, pageButtons, type View } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { fit } from '../../../platform/text/member-text.ts';
import { lines, points, setName, signed } from '../../../platform/text/phrases.ts';
import { sourcesLine } from '../../lexicon/index.ts';
import { rackLine } from '../../racks/index.ts';
import { say } from '../messages.ts';
import type { Solved } from '../solve.ts';
import { boardPicture, showMove } from './board.ts';

const MOVES_A_PAGE = 10;

export const SOLVE = control('solve:show', { id: arg.text, chosen: arg.whole, role: arg.text });

export function moveName(locale: Locale, set: TileSet, move: Candidate): string {
  if ('play' in move) return showMove(set, move.play);
  return ('exchange' in move ? say('exchange', { tiles: move.exchange.join(' ') }) : say('pass'))(locale).trim();
}

/** 34 points, keeps I S, worth 41.5 */
export function moveFacts(locale: Locale, { score, leave, equity }: Candidate, search: Certainty | undefined): string {
  const t = say.in(locale);
  const worth = search ? t('spread', { spread: signed(equity) }) : t('worth', { equity });
  return [points(locale, score), leave.length > 0 && t('keeps', { leave: leave.join(' ') }), worth]
    .filter(Boolean)
    .join(', ');
}

export function fitsLine(locale: Locale, used: TileSet, fits: TileSet): string {
  return say('fits', { used: setName(locale, used), set: setName(locale, fits), key: fits.key })(locale);
}

export function solutionView({ id, set, lexicon, position, count, moves, search, fits }: Solved, wanted: number): View {
  const chosen = Math.max(0, Math.min(wanted, moves.length - 1));
  const page = pageOf([...moves.entries()], { index: Math.floor(chosen / MOVES_A_PAGE), size: MOVES_A_PAGE });
  const [move, rack = []] = [moves[chosen], position.racks[0]];
  return (locale) => {
    const t = say.in(locale);
    const rows = page.items.map(
      ([index, each]) =>
        `${index === chosen ? '▶' : `${index + 1}\\.`} **${moveName(locale, set, each)}**: ${moveFacts(locale, each, search)}`,
    );
    const options = page.items.map(([index, each]) => ({
      label: fit(moveName(locale, set, each), 100),
      description: fit(moveFacts(locale, each, search), 100),
      value: String(index),
      default: index === chosen,
    }));
    return {
      embed: {
        title: t('solved', { n: count }),
        description: lines(
          fits && fitsLine(locale, set, fits),
          rackLine(locale, rack),
          ...rows,
          '',
          t(search ? `search.${search}` : 'horizon'),
          sourcesLine(locale, lexicon),
        ),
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
