// The one public message of a duel between members, in each of its phases.
import { SIDES, type Side } from '../../../core/pairs.ts';
import { TILE_SETS } from '../../../core/tiles/tile-sets.ts';
import { userIdsOf } from '../../../platform/db/members.ts';
import {
  type Button,
  COLORS,
  danger,
  type Message,
  primary,
  success,
  type View,
} from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import {
  lines,
  listOf,
  playerNumber,
  points,
  showDeadline,
  showPerson,
  tilesFooter,
  titleName,
} from '../../../platform/text/phrases.ts';
import { disputeButton } from '../../cases/index.ts';
import { meaningLine } from '../../lexicon/index.ts';
import { playButton, rackBrief, rackPicture } from '../../racks/index.ts';
import { ratingsField } from '../../ratings/index.ts';
import { DUEL } from '../controls.ts';
import { awaited, type Duel, type DuelIn, memberAt, membersOf, type Round, totalsOf } from '../duel.ts';
import { say } from '../messages/index.ts';
import type { DuelRecord } from '../record.ts';
import { playerName, resultLine, revealPicture, roundFields } from './reveal.ts';

type Draw<Name extends Duel['phase']> = (locale: Locale, record: DuelRecord, duel: DuelIn<Name>) => Message;

function playersLines(
  locale: Locale,
  record: DuelRecord,
  status: (side: Side) => string | false = () => false,
): string {
  const { duel } = record;
  const line = (side: Side): string =>
    [
      `${playerNumber(locale, side)}: **${playerName(locale, record, side)}**`,
      duel.rounds[0]?.revealed && points(locale, totalsOf(duel)[side]),
      status(side),
    ]
      .filter(Boolean)
      .join(', ');
  return lines(...SIDES.map(line));
}

function soloStatus(locale: Locale, duel: DuelIn<'invited' | 'apart'>, side: Side): string | false {
  const t = say.in(locale);
  const { done, dueAt } = duel.solo[side];
  if (!memberAt(duel, side)) return false;
  if (dueAt !== null) return t('solo.playing');
  return done === duel.roundCount ? t('solo.done') : done > 0 && t('solo.some', { done, count: duel.roundCount });
}

function waitingLine(
  locale: Locale,
  record: DuelRecord,
  task: 'accept' | 'play' | 'next' | 'start',
  dueAt: number,
): string {
  const names = listOf(locale, [...new Set(awaited(record.duel).map((side) => playerName(locale, record, side)))]);
  return say(`waiting.${task}`, { names, when: showDeadline(dueAt) })(locale);
}

function meaningLines(locale: Locale, { duel, meanings }: DuelRecord): (string | undefined)[] {
  return [...meanings].map(([word, definition]) => meaningLine(locale, TILE_SETS[duel.tiles], word, definition));
}

function disputing(locale: Locale, { id, disputes }: DuelRecord): Button | false {
  return disputes.until !== undefined && disputeButton(locale, id);
}

function roundTitle(locale: Locale, { rounds, roundCount }: Duel): string {
  return say(roundCount > 1 ? 'title.round' : 'title.duel', { number: rounds.length, count: roundCount })(locale);
}

const invited: Draw<'invited'> = (locale, record, duel) => {
  const t = say.in(locale);
  const description = lines(
    playersLines(locale, record, (side) => soloStatus(locale, duel, side)),
    t('proposal', { host: showPerson(locale, record.people.get(duel.host)), n: duel.roundCount }),
    waitingLine(locale, record, 'accept', duel.dueAt),
  );
  const mayPlayFirst = SIDES.some((side) => duel.ready[side] && duel.solo[side].done < duel.roundCount);
  return {
    embed: { title: t('title.invitation'), description, color: COLORS.waiting },
    buttons: [
      [success(t('accept'), DUEL.accept.id(record)), danger(t('decline'), DUEL.decline.id(record))],
      [
        mayPlayFirst && { label: t('play-first'), id: DUEL.start.id(record) },
        { label: t('withdraw'), id: DUEL.withdraw.id(record) },
      ],
    ],
    ping: { userIds: userIdsOf(record.people, membersOf(duel, awaited(duel))), text: t('title.invitation') },
  };
};

const playing: Draw<'playing'> = (locale, record, duel) => {
  const set = TILE_SETS[duel.tiles];
  const { rack, plays } = duel.rounds.at(-1) as Round;
  const description = lines(
    rackBrief(locale, set, rack, duel.dueAt),
    '',
    playersLines(locale, record, (side) => plays[side] !== null && say('has-sealed')(locale)),
    waitingLine(locale, record, 'play', duel.dueAt),
  );
  return {
    embed: { title: roundTitle(locale, duel), description, fields: roundFields(locale, record), color: COLORS.waiting },
    picture: rackPicture(locale, set, rack),
    buttons: [[playButton(locale, DUEL.play.id({ id: record.id, round: duel.rounds.length }))]],
  };
};

const between: Draw<'between'> = (locale, record, duel) => {
  const description = lines(
    playersLines(locale, record),
    ...meaningLines(locale, record),
    waitingLine(locale, record, 'next', duel.dueAt),
  );
  return {
    embed: { title: roundTitle(locale, duel), description, fields: roundFields(locale, record), color: COLORS.waiting },
    picture: revealPicture(locale, record),
    buttons: [
      [
        primary(say('next-rack')(locale), DUEL.next.id({ id: record.id, round: duel.rounds.length })),
        disputing(locale, record),
      ],
    ],
  };
};

const apart: Draw<'apart'> = (locale, record, duel) => {
  const t = say.in(locale);
  const description = lines(
    playersLines(locale, record, (side) => soloStatus(locale, duel, side)),
    t('how-apart'),
    waitingLine(locale, record, 'start', duel.dueAt),
  );
  return {
    embed: { title: t('title.apart'), description, fields: roundFields(locale, record), color: COLORS.waiting },
    buttons: [[primary(t('start'), DUEL.start.id(record)), disputing(locale, record)]],
  };
};

const finished: Draw<'finished'> = (locale, record, duel) => {
  const t = say.in(locale);
  const { entries, people, voiding, unrated, disputes } = record;
  const description = lines(
    playersLines(locale, record),
    duel.forfeit !== null
      ? t('forfeit')
      : duel.rounds.length < duel.roundCount && t('unplayed', { n: duel.roundCount - duel.rounds.length }),
    ...meaningLines(locale, record),
    disputes.until !== undefined && t('dispute-until', { when: showDeadline(disputes.until) }),
  );
  const fields = [
    ...roundFields(locale, record),
    ...ratingsField(locale, entries, people, voiding, unrated && t(`unrated.${unrated}`)),
  ];
  return {
    embed: {
      title: voiding ? t('title.void') : resultLine(locale, record, titleName),
      description,
      fields,
      color: voiding ? COLORS.closed : COLORS.wood,
    },
    picture: duel.rounds.length > 0 ? revealPicture(locale, record) : undefined,
    buttons: [
      [
        !duel.rematched && duel.forfeit === null && primary(t('rematch'), DUEL.rematch.id(record)),
        disputing(locale, record),
      ],
    ],
  };
};

function phaseMessage(locale: Locale, record: DuelRecord): Message {
  const { duel } = record;
  if (duel.phase === 'invited') return invited(locale, record, duel);
  if (duel.phase === 'playing') return playing(locale, record, duel);
  if (duel.phase === 'between') return between(locale, record, duel);
  if (duel.phase === 'apart') return apart(locale, record, duel);
  if (duel.phase === 'finished') return finished(locale, record, duel);
  const t = say.in(locale);
  return {
    embed: {
      title: t('title.none'),
      description: lines(playersLines(locale, record), t(`ended.${duel.phase}`)),
      color: COLORS.closed,
    },
    buttons: [[duel.phase === 'lapsed' && !duel.rematched && primary(t('invite-again'), DUEL.rematch.id(record))]],
  };
}

export function duelView(record: DuelRecord): View {
  return (locale) => {
    const message = phaseMessage(locale, record);
    return { ...message, embed: { ...message.embed, footer: tilesFooter(locale, { key: record.duel.tiles }) } };
  };
}
