import { wordOf } from '../../core/tiles/notation.ts';
import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import { facesOf, pictureOfPlayers } from '../../pictures/picture.ts';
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
import { meaningLine } from '../lexicon/index.ts';
import { bestLine, playButton, playLine, rackBrief, rackPicture, rackRefusal } from '../racks/index.ts';
import { MAX_PLAYERS, type RoundProblem } from './actions.ts';
import { ROUND } from './controls.ts';
import { say } from './messages/index.ts';
import { rackPost } from './progress.ts';
import type { OpenRack, Podium, RevealedRack } from './record.ts';
import { isGoing, type Round, type Total } from './store.ts';

const PLAYERS_A_PAGE = 12;
const MEDALS = ['🥇', '🥈', '🥉'];

export const STOPPED = notice(say('stopped'));

function stopButton(locale: Locale, { id }: Pick<Round, 'id'>): Button {
  return { label: say('stop')(locale), id: ROUND.stop.id({ id }) };
}

function totalLine(locale: Locale, { place, by, points: total }: Total): string {
  return `${MEDALS[place - 1] ?? `**${place}.**`} ${showPerson(locale, by)}: ${points(locale, total)}`;
}

function openRack(locale: Locale, { round, rack, played }: OpenRack): Message {
  const t = say.in(locale);
  const set = TILE_SETS[round.tiles];
  const description = lines(rackBrief(locale, set, rack.rack, round.dueAt), t('played', { n: played }));
  return {
    embed: { title: t('title', { number: rack.number, count: round.rackCount }), description, color: COLORS.waiting },
    picture: rackPicture(locale, set, rack.rack),
    buttons: [[playButton(locale, ROUND.play.id({ id: round.id, number: rack.number })), stopButton(locale, round)]],
  };
}

function revealedRack(
  locale: Locale,
  { round, rack, plays, totals, meaning, disputes }: RevealedRack,
  index: number,
): Message {
  const t = say.in(locale);
  const set = TILE_SETS[round.tiles];
  const { number, best } = rack;
  const page = pageOf(totals, { index, size: PLAYERS_A_PAGE });
  const words = plays.slice(page.index * page.size, (page.index + 1) * page.size);
  const isNewest = number === round.current;
  const description = lines(
    `**${t('from', { rack: rack.rack.join(' ') })}**`,
    ...words.map(
      ({ by, memberId, play }) =>
        `${showPerson(locale, by)}: ${playLine(locale, set, play, disputes.statuses.get(memberId))}`,
    ),
    plays.length === 0 && t('nobody'),
    bestLine(locale, set, best),
    best && meaningLine(locale, set, wordOf(best.tiles), meaning),
    totals.length > 0 && `\n**${t('totals')}**`,
    ...page.items.map((total) => totalLine(locale, total)),
    isNewest && round.phase === 'pause' && `\n${t('next-rack', { when: showDeadline(round.dueAt) })}`,
    isNewest && (round.phase === 'stopped' || round.phase === 'deserted') && `\n${t(`ended.${round.phase}`)}`,
  );
  return {
    embed: { title: t('title', { number, count: round.rackCount }), description, color: COLORS.wood },
    buttons: [
      [
        ...pageButtons(locale, page, (next) => ROUND.page.id({ id: round.id, number, page: next })),
        disputes.until !== undefined && disputeButton(locale, rackPost(round, number).postId),
        isNewest && isGoing(round) && stopButton(locale, round),
      ],
    ],
  };
}

function podium(locale: Locale, { round, totals, topPlays }: Podium, index: number): Message {
  const set = TILE_SETS[round.tiles];
  const winners = totals.filter(({ place, points: total }) => place === 1 && total > 0);
  const page = pageOf(totals, { index, size: PLAYERS_A_PAGE });
  const rows = topPlays.map((play, step) => {
    const total = totals[step] as Total;
    const winner = winners.includes(total);
    const label = (name: string): string =>
      winner && winners.length === 1 ? headline(locale, [name]) : `${total.place}. ${name}`;
    return {
      faces: play ? facesOf(locale, set, play.tiles) : [],
      by: total.by,
      label,
      note: points(locale, total.points),
      winner,
    };
  });
  const names = winners.map(({ by }) => titleName(locale, by));
  const description = lines(
    say('over', { n: totals.length })(locale),
    ...page.items.map((total) => totalLine(locale, total)),
  );
  return {
    embed: {
      title: winners.length === 0 && totals.length === 1 ? say('no-winner')(locale) : headline(locale, names),
      description,
      color: COLORS.wood,
    },
    picture: pictureOfPlayers(locale, rows),
    buttons: [pageButtons(locale, page, (next) => ROUND.page.id({ id: round.id, number: 0, page: next }))],
  };
}

export function roundView(record: OpenRack | RevealedRack | Podium, page = 0): View {
  return (locale) => {
    const message =
      record.kind === 'open'
        ? openRack(locale, record)
        : record.kind === 'podium'
          ? podium(locale, record, page)
          : revealedRack(locale, record, page);
    return { ...message, embed: { ...message.embed, footer: tilesFooter(locale, { key: record.round.tiles }) } };
  };
}

export function roundRefusal(problem: RoundProblem): View {
  switch (problem.code) {
    case 'cannot-post':
    case 'rack-closed':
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
