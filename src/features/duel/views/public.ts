// The one public message of a duel between members, in each of its phases.

import { type Pair, SIDES, type Side } from '../../../core/pairs.ts';
import { TILE_SETS, type TileSetKey } from '../../../core/tiles/tile-sets.ts';
import { type Button, COLORS, type Message, primary, type View } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { lines, listOf, points, showDeadline, tilesFooter, titleName } from '../../../platform/text/phrases.ts';
import { disputeButton } from '../../cases/index.ts';
import { type Proposal, pingSeats, playerName, ratingsOf, rematchButton } from '../../contests/index.ts';
import { meaningLine } from '../../lexicon/index.ts';
import { rackBrief, rackButtons, rackPicture } from '../../racks/index.ts';
import { DUEL } from '../controls.ts';
import { awaited, type Duel, type DuelRack, totalsOf } from '../duel.ts';
import { say } from '../messages.ts';
import { type DuelRecord, type NamedDuel, rackTitle } from '../record.ts';
import { endPingText, forfeitLine, playersLines, rackFields, resultLine, revealPicture } from './reveal.ts';

type Draw = (locale: Locale, record: DuelRecord) => Message;

function progressNote(locale: Locale, duel: Duel, side: Side): string | false {
  const t = say.in(locale);
  if (!('progress' in duel) || side === duel.computer) return false;
  const { done, isOpen } = duel.progress[side];
  if (isOpen) return t('solo.playing');
  return done === duel.rackCount ? t('solo.done') : done > 0 && t('solo.some', { done, count: duel.rackCount });
}

function waitingLine(locale: Locale, record: DuelRecord, task: 'next' | 'start'): string {
  const names = listOf(locale, [...new Set(awaited(record.duel).map((side) => playerName(locale, record, side)))]);
  return say(`waiting.${task}`, { names, when: showDeadline(record.dueAt) })(locale);
}

function disputing(locale: Locale, { contest, disputes }: DuelRecord): Button | false {
  return disputes.until !== undefined && disputeButton(locale, contest.id);
}

/** Starts a practice duel at `easy`, from any message. */
export function duelMeButton(locale: Locale): Button {
  return primary(say('duel-me')(locale), DUEL.me.id({}));
}

export function realDuelButton(locale: Locale, [first, second]: Pair<string>, tiles: TileSetKey): Button {
  return primary(say('real-duel')(locale), DUEL.named.id({ first, second, tiles }));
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
      text: lines(t('proposal', { n: duel.rackCount, isBegun: duel.racks.length > 0 }), ...notes),
      button: awaited(duel).some(hasAccepted) && { label: t('play-first'), id: DUEL.start.id(contest) },
    };
  };
}

const live: Draw = (locale, record) => {
  const { contest, duel } = record;
  const [{ rack, attempts }, number] = [duel.racks.at(-1) as DuelRack, duel.racks.length];
  const status = (side: Side): string | false =>
    side !== duel.computer && say(attempts[side].sealed ? 'solo.done' : 'solo.playing')(locale);
  const description = lines(rackBrief(locale, rack, record.dueAt), '', playersLines(locale, record, status));
  return {
    embed: {
      title: rackTitle(duel, number)(locale),
      description,
      fields: rackFields(locale, record),
      color: COLORS.waiting,
    },
    picture: rackPicture(locale, rack),
    buttons: [rackButtons(locale, DUEL, { id: contest.id, number })],
  };
};

function leadLine(locale: Locale, record: DuelRecord): string {
  const [first, second] = totalsOf(record.duel);
  const name = playerName(locale, record, first > second ? 0 : 1);
  return say(first === second ? 'level' : 'leads', { name, points: points(locale, Math.abs(first - second)) })(locale);
}

const between: Draw = (locale, record) => {
  const { contest, duel } = record;
  const number = duel.racks.length;
  const description = lines(
    leadLine(locale, record),
    playersLines(locale, record),
    waitingLine(locale, record, 'next'),
  );
  return {
    embed: {
      title: rackTitle(duel, number)(locale),
      description,
      fields: rackFields(locale, record),
      color: COLORS.waiting,
    },
    picture: revealPicture(locale, record),
    buttons: [[primary(say('next-rack')(locale), DUEL.next.id({ id: contest.id, number })), disputing(locale, record)]],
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
  const { contest, duel, voiding, winningWord } = record;
  const forfeit = forfeitLine(locale, record);
  const description = lines(
    playersLines(locale, record),
    forfeit ?? (duel.racks.length < duel.rackCount && t('unplayed', { n: duel.rackCount - duel.racks.length })),
    winningWord && meaningLine(locale, TILE_SETS[contest.tiles], winningWord.word, winningWord.meaning),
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
    ping: contest.isArranged ? pingSeats(record, SIDES, endPingText(locale, record)) : undefined,
  };
};

const DRAW: Partial<Record<Duel['phase'], Draw>> = { live, between, finished };

export function duelView(record: DuelRecord): View {
  return (locale) => {
    const message = (DRAW[record.duel.phase] ?? ownTime)(locale, record);
    return { ...message, embed: { ...message.embed, footer: tilesFooter(locale, { key: record.contest.tiles }) } };
  };
}
