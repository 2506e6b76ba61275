// What is said about a game away from its board: its card, notices, the list and the export.

import { channelMention } from 'discord.js';
import type { GameSummary } from '../../../core/board/game-summary.ts';
import { printGcg } from '../../../core/board/gcg-print.ts';
import type { GameRecord } from '../../../core/board/record.ts';
import type { TileSet } from '../../../core/tiles/tile-sets.ts';
import type { Page } from '../../../platform/db/pages.ts';
import { COLORS, notice, pageButtons, type View } from '../../../platform/discord/view.ts';
import { linkTo } from '../../../platform/posts/outbox.ts';
import type { PostAddress } from '../../../platform/posts/post.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { escapeTitle, fit } from '../../../platform/text/member-text.ts';
import { lines, showDeadline, tilesFooter } from '../../../platform/text/phrases.ts';
import { type Lineup, pingSeats, playerName, playersLine, titleOf } from '../../contests/index.ts';
import type { Listing } from '../../ratings/index.ts';
import type { GameTerms } from '../board-game.ts';
import { GAME } from '../controls.ts';
import type { Occasion } from '../kinds.ts';
import type { ListedGame } from '../lists.ts';
import { say } from '../messages.ts';
import type { BoardRecord } from '../record.ts';
import { resultOf, scoreLines } from './board.ts';

export function termsLines(locale: Locale, { pace, challenge }: GameTerms): string {
  return lines(say(`pace.${pace}`)(locale), challenge !== 'void' && say(`rule.${challenge}`)(locale));
}

/** The invitation's message, once the game is on. `elsewhere` is the board's channel, if that is another. */
export function cardView(lineup: Lineup<'game'>, board: BoardRecord | undefined, elsewhere: string | undefined): View {
  const { terms, tiles } = lineup.contest;
  return (locale) => {
    const t = say.in(locale);
    const where = elsewhere && t('played-in', { channel: channelMention(elsewhere) });
    const footer = tilesFooter(locale, { key: tiles });
    if (board?.summary.over) {
      const description = lines(t('game-over'), scoreLines(locale, board), where);
      return { embed: { title: resultOf(locale, board), description, footer, color: COLORS.wood } };
    }
    const description = lines(`**${playersLine(locale, lineup)}**`, termsLines(locale, terms), where);
    return { embed: { title: t('title.on'), description, footer, color: COLORS.waiting } };
  };
}

export function listingOf(lineup: Lineup<'game'>, summary: GameSummary | undefined): Listing {
  const resignations = (locale: Locale): string[] =>
    (summary?.resigned ?? []).map((seat) =>
      say('event.resignation', { name: playerName(locale, lineup, seat) })(locale),
    );
  return {
    title: (locale) => titleOf(locale, lineup, summary?.scores),
    details: (locale) => lines(...resignations(locale)),
  };
}

export function noticeView(
  lineup: Lineup<'game'>,
  occasion: Occasion,
  seat: number,
  dueAt: number,
  board: PostAddress | undefined,
): View {
  return (locale) => {
    const t = say.in(locale);
    const description = lines(t(`notice.${occasion}`, { when: showDeadline(dueAt) }), linkTo(board, t('see-board')));
    const why = t(`ping.${occasion}`, { players: playersLine(locale, lineup) });
    return { embed: { description, color: COLORS.waiting }, ping: pingSeats(lineup, [seat], why) };
  };
}

export function gameListView(page: Page<ListedGame>): View {
  if (page.items.length === 0) return notice(say('no-games'), COLORS.closed);
  return (locale) => {
    const t = say.in(locale);
    const headingOf = (game: ListedGame): string =>
      `${game.isWaiting ? '⏳ ' : ''}${titleOf(locale, game, game.summary?.scores)}`;
    const fields = page.items.map((game) => {
      const state = t(
        `list.${game.contest.stage === 'invited' ? 'invited' : 'turn'}.${game.isWaiting ? 'you' : 'other'}`,
        { when: showDeadline(game.dueAt) },
      );
      return { name: fit(escapeTitle(headingOf(game)), 256), value: lines(state, linkTo(game.post, t('see-board'))) };
    });
    return {
      embed: { title: t('your-games'), fields, color: COLORS.wood },
      menu: {
        id: GAME.show.id({}),
        placeholder: t('show-here'),
        options: page.items.map((game) => ({ label: fit(headingOf(game), 100), value: game.contest.id })),
      },
      buttons: [pageButtons(locale, page, (index) => GAME.list.id({ page: index }))],
      private: true,
    };
  };
}

export function exportView({ set, record }: { set: TileSet; record: GameRecord }): View {
  return (locale) => ({
    ...notice(say('exported'), COLORS.wood)(locale),
    file: { name: 'game.gcg', data: Buffer.from(printGcg(set, record)) },
  });
}
