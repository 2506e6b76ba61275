import { pictureOfPlayers } from '../../pictures/picture.ts';
import { pageOf } from '../../platform/db/pages.ts';
import {
  type Button,
  COLORS,
  type Message,
  notice,
  pageButtons,
  refusal,
  type View,
  withButtons,
} from '../../platform/discord/view.ts';
import { linkTo } from '../../platform/posts/outbox.ts';
import type { Locale } from '../../platform/text/locales.ts';
import {
  headline,
  lines,
  points,
  showDeadline,
  showPerson,
  tilesFooter,
  titleName,
} from '../../platform/text/phrases.ts';
import { disputeButton } from '../cases/index.ts';
import {
  parRows,
  rackBrief,
  rackButtons,
  rackPicture,
  rackRefusal,
  solutionLines,
  wordLine,
  wordRow,
} from '../racks/index.ts';
import { MAX_PLAYERS, type RoundProblem } from './actions.ts';
import { ROUND } from './controls.ts';
import { POSTS } from './kinds.ts';
import { say } from './messages.ts';
import type { Podium, RackInPlay, RevealedRack, RoundRecord } from './record.ts';
import { isGoing, type Round, type Total } from './store.ts';

const PLAYERS_A_PAGE = 12;
const MEDALS = ['🥇', '🥈', '🥉'];

export const STOPPED = notice(say('stopped'));

function stopButton(locale: Locale, { id }: Pick<Round, 'id'>): Button {
  return { label: say('stop')(locale), id: ROUND.stop.id({ id }) };
}

function totalLine(locale: Locale, { place, by, points: total }: Total): string {
  const medal = total > 0 ? MEDALS[place - 1] : undefined;
  return `${medal ?? `**${place}.**`} ${showPerson(locale, by)}: ${points(locale, total)}`;
}

function titleOf(locale: Locale, { round, number }: { round: Round; number: number }): string {
  return say('title', { number, count: round.rackCount })(locale);
}

function openRack(locale: Locale, record: RackInPlay): Message {
  const { round, number, rack, dueAt, played } = record;
  const description = lines(rackBrief(locale, rack, dueAt), say('played', { n: played })(locale));
  return {
    embed: { title: titleOf(locale, record), description, color: COLORS.waiting },
    picture: rackPicture(locale, rack),
    buttons: [[...rackButtons(locale, ROUND, { id: round.id, number }), stopButton(locale, round)]],
  };
}

function revealedRack(locale: Locale, record: RevealedRack, index: number): Message {
  const t = say.in(locale);
  const { round, number, solution, plays, totals, disputes } = record;
  const { id, phase } = round;
  const { rack } = solution;
  const page = pageOf(totals, { index, size: PLAYERS_A_PAGE });
  const isNewest = number === round.current;
  const description = lines(
    `**${t('from', { rack: rack.tiles.join(' ') })}**`,
    ...plays
      .slice(page.index * page.size, (page.index + 1) * page.size)
      .map(
        ({ by, memberId, word }) =>
          `${showPerson(locale, by)}: ${wordLine(locale, rack, word, disputes.statuses.get(memberId))}`,
      ),
    plays.length === 0 && t('nobody'),
    solutionLines(locale, solution),
    totals.length > 0 && `\n**${t('totals')}**`,
    ...page.items.map((total) => totalLine(locale, total)),
    isNewest && phase === 'pause' && `\n${t('next-rack', { when: showDeadline(record.dueAt) })}`,
    isNewest && phase !== 'open' && phase !== 'pause' && phase !== 'finished' && `\n${t(`ended.${phase}`)}`,
  );
  const top = plays.slice(0, MEDALS.length);
  const rows = [
    ...top.map(({ by, word }) => ({ ...wordRow(locale, rack, word), by, label: (name: string) => name })),
    ...parRows(
      locale,
      rack,
      top.map(({ word }) => word),
    ),
  ];
  return {
    embed: { title: titleOf(locale, record), description, color: COLORS.wood },
    picture: rows.length > 0 ? pictureOfPlayers(locale, rows) : undefined,
    buttons: [
      [
        ...pageButtons(locale, page, (next) => ROUND.page.id({ id, number, page: next })),
        disputes.until !== undefined && disputeButton(locale, POSTS.rack({ id, number }).postId),
        isNewest && isGoing(round) && stopButton(locale, round),
      ],
    ],
  };
}

function podium(locale: Locale, { round, totals }: Podium, index: number): Message {
  const t = say.in(locale);
  const scorers = totals.filter((total) => total.points > 0);
  const names = scorers.filter(({ place }) => place === 1).map(({ by }) => titleName(locale, by));
  const page = pageOf(totals, { index, size: PLAYERS_A_PAGE });
  const rows = scorers.slice(0, MEDALS.length).map(({ by, place, points: total }) => ({
    faces: [...String(total)].map((letter) => ({ letter })),
    by,
    label: (name: string) => (place === 1 && names.length === 1 ? headline(locale, [name]) : `${place}. ${name}`),
    note: t('total', { points: total }),
    winner: place === 1,
  }));
  return {
    embed: {
      title: names.length === 0 ? t('no-winner') : headline(locale, names),
      description: lines(t('over', { n: totals.length }), ...page.items.map((total) => totalLine(locale, total))),
      color: COLORS.wood,
    },
    picture: rows.length > 0 ? pictureOfPlayers(locale, rows) : undefined,
    buttons: [pageButtons(locale, page, (next) => ROUND.page.id({ id: round.id, number: 0, page: next }))],
  };
}

function messageOf(locale: Locale, record: RoundRecord, page: number): Message {
  switch (record.kind) {
    case 'open':
      return openRack(locale, record);
    case 'revealed':
      return revealedRack(locale, record, page);
    case 'called-off':
      return {
        embed: { title: titleOf(locale, record), description: say('called-off')(locale), color: COLORS.closed },
      };
    case 'podium':
      return podium(locale, record, page);
  }
}

export function roundView(record: RoundRecord, page = 0): View {
  return (locale) => {
    const message = messageOf(locale, record, page);
    return { ...message, embed: { ...message.embed, footer: tilesFooter(locale, { key: record.round.tiles }) } };
  };
}

export function roundRefusal(problem: RoundProblem): View {
  switch (problem.code) {
    case 'cannot-post':
    case 'rack-closed':
    case 'already-played':
    case 'round-over':
    case 'not-host':
      return refusal(say(problem.code));
    case 'round-full':
      return refusal(say(problem.code, { most: MAX_PLAYERS }));
    case 'one-at-a-time': {
      // The round has Stop too, but its message may have been deleted.
      const view = refusal((locale) =>
        lines(say(problem.code)(locale), linkTo(problem.post, say('see-round')(locale))),
      );
      return withButtons(view, (locale) => [stopButton(locale, problem)]);
    }
    default:
      return rackRefusal(problem);
  }
}
