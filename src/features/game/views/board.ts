// The public message of a turn, and of the end.
import { channelLink, messageLink } from 'discord.js';
import type { GameEvent } from '../../../core/board/events.ts';
import { wordOf } from '../../../core/tiles/notation.ts';
import { RACK_SIZE, TILE_SETS } from '../../../core/tiles/tile-sets.ts';
import { COLORS, danger, field, type Message, primary, success, type View } from '../../../platform/discord/view.ts';
import type { Retired } from '../../../platform/feature.ts';
import type { PostAddress } from '../../../platform/posts/post.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { showWord } from '../../../platform/text/member-text.ts';
import { headline, lines, points, showDeadline, signed, titleName } from '../../../platform/text/phrases.ts';
import { boardPicture, boardText, showMove } from '../../analysis/index.ts';
import { pingSeats, playerName, playersLine, ratingsOf, rematchButton } from '../../contests/index.ts';
import { meaningLine } from '../../lexicon/index.ts';
import { isPractice } from '../board-game.ts';
import { GAME } from '../controls.ts';
import { say } from '../messages.ts';
import type { BoardRecord } from '../record.ts';

/** It never reads an event's rack, nor the tiles of an exchange. */
function eventLine(locale: Locale, record: BoardRecord, event: GameEvent): string | undefined {
  const t = say.in(locale);
  const [name, set] = [playerName(locale, record, event.player), TILE_SETS[record.contest.tiles]];
  switch (event.kind) {
    case 'play':
      return t('event.play', { name, move: showMove(set, event.play), points: points(locale, event.points) });
    case 'exchange':
      return t('event.exchange', { name, n: event.count });
    case 'pass':
    case 'resignation':
      return t(event.timedOut ? `event.${event.kind}-late` : `event.${event.kind}`, { name });
    case 'withdrawal':
      return t('event.withdrawal', {
        words: (event.invalid ?? []).map((word) => showWord(set, word.join(''))).join(', '),
      });
    case 'lost-turn':
      return t('event.lost-turn', { name });
    case 'challenge-bonus':
      return t('event.challenge-bonus', { name, n: event.points });
    case 'rack-adjustment':
      return t('event.rack-adjustment', { name, tiles: event.tiles.join(' '), change: signed(event.points) });
    case 'time-penalty':
      return undefined;
  }
}

function newsLines(locale: Locale, record: BoardRecord): string {
  const { contest, game, boards, summary, meaning } = record;
  const news = game.events.slice(boards.fromEvent);
  const word = summary.lastPlay && wordOf(summary.lastPlay.play.tiles);
  return lines(
    ...news.map((event) => eventLine(locale, record, event)),
    news.length === 0 && say('first-turn')(locale),
    word && meaningLine(locale, TILE_SETS[contest.tiles], word, meaning),
  );
}

export function scoreLines(locale: Locale, record: BoardRecord): string {
  const { scores, resigned, toMove, over } = record.summary;
  const line = (score: number, seat: number): string => {
    const text = `${playerName(locale, record, seat)}: ${score}`;
    return resigned.includes(seat)
      ? say('resigned', { text })(locale)
      : seat === toMove && !over
        ? `**${text}** ◀`
        : text;
  };
  return lines(...scores.map(line));
}

export function resultOf(locale: Locale, record: BoardRecord): string {
  if (record.voiding) return say('void')(locale);
  return headline(
    locale,
    (record.summary.ending?.winners ?? []).map((seat) => playerName(locale, record, seat, titleName)),
  );
}

function turn(locale: Locale, record: BoardRecord): Message {
  const t = say.in(locale);
  const { toMove, bag, canChallenge, awaitsAnswer } = record.summary;
  const step = { id: record.contest.id, step: record.game.events.length };
  const description = lines(
    newsLines(locale, record),
    awaitsAnswer && t('went-out'),
    '',
    scoreLines(locale, record),
    t('bag', { n: bag }),
    t('time-ends', { when: showDeadline(record.dueAt) }),
  );
  return {
    embed: {
      title: t('to-move', { name: playerName(locale, record, toMove, titleName) }),
      description,
      color: COLORS.waiting,
    },
    buttons: [
      [
        { label: t('rack'), id: GAME.rack.id(step) },
        awaitsAnswer ? success(t('accept'), GAME.letStand.id(step)) : primary(t('play'), GAME.play.id(step)),
        !awaitsAnswer && isPractice(record.contest) && { label: t('hint'), id: GAME.hint.id(step) },
        canChallenge && danger(t('challenge'), GAME.challenge.id(step)),
      ],
      [
        !awaitsAnswer && { label: t('exchange'), id: GAME.exchange.id(step), disabled: bag < RACK_SIZE },
        !awaitsAnswer && { label: t('pass'), id: GAME.askPass.id(step) },
        { label: t('resign'), id: GAME.askResign.id(step) },
      ],
    ],
  };
}

function end(locale: Locale, record: BoardRecord): Message {
  const t = say.in(locale);
  const { contest, summary, voiding } = record;
  const fields = [...field(t('final-scores'), scoreLines(locale, record)), ...ratingsOf(locale, record)];
  const description = lines(t(`over.${summary.ending?.how ?? 'resigned'}`), newsLines(locale, record));
  return {
    embed: { title: resultOf(locale, record), description, fields, color: voiding ? COLORS.closed : COLORS.wood },
    buttons: [
      [
        rematchButton(locale, contest),
        { label: t('review'), id: GAME.review.id(contest) },
        { label: t('export'), id: GAME.export.id(contest) },
      ],
    ],
  };
}

export function boardView(record: BoardRecord, how: 'pinging' | 'plain' | 'text'): View {
  const { contest, summary, boards } = record;
  const set = TILE_SETS[contest.tiles];
  return (locale) => {
    const message = summary.over ? end(locale, record) : turn(locale, record);
    if (how === 'text') {
      const description = lines(boardText(locale, set, summary.grid), '', message.embed.description);
      return { ...message, embed: { ...message.embed, description }, private: true };
    }
    const why = say(summary.over ? 'ping.over' : 'ping.turn', { players: playersLine(locale, record) })(locale);
    return {
      ...message,
      picture: boardPicture(locale, set, summary.grid, summary.lastPlay?.play),
      ping: how === 'pinging' ? pingSeats(record, boards.pings, why) : undefined,
    };
  };
}

/** `live` is where the game goes on, if this board should lead there. */
export function retiredBoard(live: PostAddress | undefined): Retired {
  if (!live) return { buttonsLeft: () => [] };
  const { channelId, messageId, guildId } = live;
  const url = messageId ? messageLink(channelId, messageId, guildId) : channelLink(channelId, guildId);
  return { buttonsLeft: (locale) => [{ label: say('see-board')(locale), url }] };
}
