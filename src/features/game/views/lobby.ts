// What is said about a game away from its board: the invitation, reminders, the list and the export.
import { channelMention } from 'discord.js';
import { printGcg } from '../../../core/board/gcg-print.ts';
import type { GameRecord } from '../../../core/board/record.ts';
import type { TileSet } from '../../../core/tiles/tile-sets.ts';
import { userIdsOf } from '../../../platform/db/members.ts';
import type { Page } from '../../../platform/db/pages.ts';
import {
  COLORS,
  danger,
  type Message,
  notice,
  pageButtons,
  success,
  type View,
} from '../../../platform/discord/view.ts';
import { linkTo } from '../../../platform/posts/outbox.ts';
import type { PostAddress } from '../../../platform/posts/post.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { escapeTitle, fit } from '../../../platform/text/member-text.ts';
import { lines, listOf, showDeadline, showPerson, tilesFooter } from '../../../platform/text/phrases.ts';
import { GAME } from '../controls.ts';
import type { ListedGame } from '../lists.ts';
import { awaited } from '../match.ts';
import { say } from '../messages/index.ts';
import type { BoardRecord } from '../record.ts';
import type { Named } from '../store.ts';
import { resultOf, scoreLines } from './board.ts';
import { playerName, summaryOf } from './players.ts';

function invitation(locale: Locale, named: Named, board: BoardRecord | undefined, post: PostAddress): Message {
  const t = say.in(locale);
  const { match, people } = named;
  const players = `**${listOf(
    locale,
    match.seats.map((_, seat) => playerName(locale, named, seat)),
  )}**`;
  const terms = lines(players, t(`pace.${match.pace}`), t(`rule.${match.challenge}`));
  if (match.phase === 'invited') {
    const names = listOf(
      locale,
      awaited(match).map((member) => showPerson(locale, people.get(member))),
    );
    return {
      embed: {
        title: t('title.invitation'),
        description: lines(terms, t('waiting', { names, when: showDeadline(match.dueAt) })),
        color: COLORS.waiting,
      },
      buttons: [
        [
          success(t('accept'), GAME.accept.id(named)),
          danger(t('decline'), GAME.decline.id(named)),
          { label: t('withdraw'), id: GAME.withdraw.id(named) },
        ],
      ],
      ping: { userIds: userIdsOf(people, awaited(match)), text: t('title.invitation') },
    };
  }
  const home = board?.match.messages.home.channelId;
  const where = home && home !== post.channelId && t('played-in', { channel: channelMention(home) });
  if (match.phase === 'starting' || match.phase === 'playing')
    return { embed: { title: t('title.on'), description: lines(terms, where || undefined), color: COLORS.waiting } };
  if (match.phase !== 'over')
    return {
      embed: { title: t('title.none'), description: lines(players, t(`ended.${match.phase}`)), color: COLORS.closed },
    };
  const over = board as BoardRecord;
  return {
    embed: {
      title: resultOf(locale, over),
      description: lines(t('game-over'), scoreLines(locale, over), where || undefined),
      color: COLORS.wood,
    },
  };
}

export function invitationView(named: Named, board: BoardRecord | undefined, post: PostAddress): View {
  return (locale) => {
    const message = invitation(locale, named, board, post);
    return { ...message, embed: { ...message.embed, footer: tilesFooter(locale, { key: named.match.tiles }) } };
  };
}

export function reminderView({ match, people }: Named, dueAt: number, turn: PostAddress | undefined): View {
  return (locale) => {
    const t = say.in(locale);
    const description = lines(t('reminder', { when: showDeadline(dueAt) }), linkTo(turn, t('see-board')));
    return {
      embed: { description, color: COLORS.waiting },
      ping: { userIds: userIdsOf(people, awaited(match)), text: '' },
    };
  };
}

export function gameListView(page: Page<ListedGame>): View {
  if (page.items.length === 0) return notice(say('no-games'), COLORS.closed);
  return (locale) => {
    const t = say.in(locale);
    const titleOf = (game: ListedGame): string => `${game.isWaiting ? '⏳ ' : ''}${summaryOf(game).title(locale)}`;
    const fields = page.items.map((game) => {
      const state = t(
        `list.${game.match.phase === 'invited' ? 'invited' : 'turn'}.${game.isWaiting ? 'you' : 'other'}`,
        { when: 'dueAt' in game.match ? showDeadline(game.match.dueAt) : '' },
      );
      return { name: fit(escapeTitle(titleOf(game)), 256), value: lines(state, linkTo(game.post, t('see-board'))) };
    });
    return {
      embed: { title: t('your-games'), fields, color: COLORS.wood },
      menu: {
        id: GAME.show.id({}),
        placeholder: t('show-here'),
        options: page.items.map((game) => ({ label: fit(titleOf(game), 100), value: game.id })),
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
