// The one public message of a duel between members, in each of its phases.

import { SIDES, type Side } from '../../../core/pairs.ts';
import { TILE_SETS } from '../../../core/tiles/tile-sets.ts';
import { type Button, COLORS, type Message, primary, type View } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import {
  lines,
  listOf,
  playerNumber,
  points,
  showDeadline,
  tilesFooter,
  titleName,
} from '../../../platform/text/phrases.ts';
import { disputeButton } from '../../cases/index.ts';
import { type Proposal, pingSeats, playerName, ratingsOf, rematchButton } from '../../contests/index.ts';
import { meaningLine } from '../../lexicon/index.ts';
import { playButton, rackBrief, rackPicture } from '../../racks/index.ts';
import { DUEL } from '../controls.ts';
import { awaited, type Duel, type DuelRack, totalsOf } from '../duel.ts';
import { say } from '../messages/index.ts';
import type { DuelRecord, NamedDuel } from '../record.ts';
import { forfeitLine, rackFields, resultLine, revealPicture } from './reveal.ts';

type Draw = (locale: Locale, record: DuelRecord) => Message;

function playersLines(
  locale: Locale,
  record: DuelRecord,
  status: (side: Side) => string | false = () => false,
): string {
  const { duel } = record;
  const line = (side: Side): string =>
    [
      `${playerNumber(locale, side)}: **${playerName(locale, record, side)}**`,
      duel.racks[0]?.revealed && points(locale, totalsOf(duel)[side]),
      status(side),
    ]
      .filter(Boolean)
      .join(', ');
  return lines(...SIDES.map(line));
}

function progressNote(locale: Locale, duel: Duel, side: Side): string | false {
  const t = say.in(locale);
  if (!('progress' in duel) || side === duel.computer) return false;
  const { done, isOpen } = duel.progress[side];
  if (isOpen) return t('solo.playing');
  return done === duel.rackCount ? t('solo.done') : done > 0 && t('solo.some', { done, count: duel.rackCount });
}

function waitingLine(locale: Locale, record: DuelRecord, task: 'play' | 'next' | 'start'): string {
  const names = listOf(locale, [...new Set(awaited(record.duel).map((side) => playerName(locale, record, side)))]);
  return say(`waiting.${task}`, { names, when: showDeadline(record.dueAt) })(locale);
}

function meaningLines(locale: Locale, { contest, meanings }: DuelRecord): (string | undefined)[] {
  return [...meanings].map(([word, definition]) => meaningLine(locale, TILE_SETS[contest.tiles], word, definition));
}

function disputing(locale: Locale, { contest, disputes }: DuelRecord): Button | false {
  return disputes.until !== undefined && disputeButton(locale, contest.id);
}

function rackTitle(locale: Locale, { racks, rackCount }: Duel): string {
  return say(rackCount > 1 ? 'title.rack' : 'title.duel', { number: racks.length, count: rackCount })(locale);
}

/** The duel's part of its invitation. */
export function proposalOf(named: NamedDuel): Proposal {
  const { contest, duel } = named;
  const hasAccepted = (side: Side): boolean => {
    const seat = contest.seats[side];
    return seat?.kind === 'member' && seat.answer !== 'none';
  };
  return (locale) => {
    const t = say.in(locale);
    const notes = SIDES.map((side) => {
      const note = progressNote(locale, duel, side);
      return note && `${playerName(locale, named, side)} ${note}`;
    });
    return {
      text: lines(t('proposal', { n: duel.rackCount }), ...notes),
      button: awaited(duel).some(hasAccepted) && { label: t('play-first'), id: DUEL.start.id(contest) },
    };
  };
}

const live: Draw = (locale, record) => {
  const { contest, duel } = record;
  const set = TILE_SETS[contest.tiles];
  const { rack, plays } = duel.racks.at(-1) as DuelRack;
  const description = lines(
    rackBrief(locale, set, rack, record.dueAt),
    '',
    playersLines(locale, record, (side) => plays[side] !== null && say('has-sealed')(locale)),
    waitingLine(locale, record, 'play'),
  );
  return {
    embed: { title: rackTitle(locale, duel), description, fields: rackFields(locale, record), color: COLORS.waiting },
    picture: rackPicture(locale, set, rack),
    buttons: [[playButton(locale, DUEL.play.id({ id: contest.id, number: duel.racks.length }))]],
  };
};

const between: Draw = (locale, record) => {
  const { contest, duel } = record;
  const description = lines(
    playersLines(locale, record),
    ...meaningLines(locale, record),
    waitingLine(locale, record, 'next'),
  );
  return {
    embed: { title: rackTitle(locale, duel), description, fields: rackFields(locale, record), color: COLORS.waiting },
    picture: revealPicture(locale, record),
    buttons: [
      [
        primary(say('next-rack')(locale), DUEL.next.id({ id: contest.id, number: duel.racks.length })),
        disputing(locale, record),
      ],
    ],
  };
};

const ownTime: Draw = (locale, record) => {
  const { contest, duel } = record;
  const t = say.in(locale);
  const description = lines(
    playersLines(locale, record, (side) => progressNote(locale, duel, side)),
    t('how-own-time'),
    waitingLine(locale, record, 'start'),
  );
  return {
    embed: { title: t('title.own-time'), description, fields: rackFields(locale, record), color: COLORS.waiting },
    buttons: [[primary(t('start'), DUEL.start.id(contest)), disputing(locale, record)]],
  };
};

const finished: Draw = (locale, record) => {
  const t = say.in(locale);
  const { contest, duel, voiding, disputes } = record;
  const forfeit = forfeitLine(locale, record);
  const description = lines(
    playersLines(locale, record),
    forfeit ?? (duel.racks.length < duel.rackCount && t('unplayed', { n: duel.rackCount - duel.racks.length })),
    ...meaningLines(locale, record),
    disputes.until !== undefined && t('dispute-until', { when: showDeadline(disputes.until) }),
  );
  return {
    embed: {
      title: voiding ? t('title.void') : resultLine(locale, record, titleName),
      description,
      fields: [...rackFields(locale, record), ...ratingsOf(locale, record)],
      color: voiding ? COLORS.closed : COLORS.wood,
    },
    picture: duel.racks.length > 0 ? revealPicture(locale, record) : undefined,
    buttons: [[!forfeit && rematchButton(locale, contest), disputing(locale, record)]],
    // An arranged duel's card is sent only now, and is the players' news of the result.
    ping: contest.isArranged ? pingSeats(record, SIDES, t('ping.result')) : undefined,
  };
};

const DRAW: Partial<Record<Duel['phase'], Draw>> = { live, between, finished };

export function duelView(record: DuelRecord): View {
  return (locale) => {
    const message = (DRAW[record.duel.phase] ?? ownTime)(locale, record);
    return { ...message, embed: { ...message.embed, footer: tilesFooter(locale, { key: record.contest.tiles }) } };
  };
}
