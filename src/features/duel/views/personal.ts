// What a duel says to one player: their own rack, a ping, or a refusal.

import type { APIEmbed } from 'discord.js';
import type { Side } from '../../../core/pairs.ts';
import { COLORS, notice, primary, refusal, type View, withButtons } from '../../../platform/discord/view.ts';
import { linkTo } from '../../../platform/posts/outbox.ts';
import type { PostAddress } from '../../../platform/posts/post.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { lines, showDeadline, titleName } from '../../../platform/text/phrases.ts';
import { limitRefusal, pingSeats, playersLine, rematchButton } from '../../contests/index.ts';
import { rackRefusal, sealedView, wordLine, workingLine } from '../../racks/index.ts';
import type { DuelProblem } from '../actions.ts';
import { DUEL } from '../controls.ts';
import { awaited, type Duel, wordAt } from '../duel.ts';
import type { Occasion } from '../kinds.ts';
import { say } from '../messages.ts';
import type { NamedDuel } from '../record.ts';
import type { SeatingProblem } from '../seats.ts';
import { endPingText, forfeitLine, playersLines, resultLine } from './reveal.ts';

/** The private post of a rack in a player's own time, once its clock has stopped. `card` is the duel's public message. */
export function closedRackView(record: NamedDuel, side: Side, index: number, card: PostAddress | undefined): View {
  const { contest, duel } = record;
  const dealt = duel.racks[index];
  return (locale) => {
    const t = say.in(locale);
    const word = dealt && wordAt(dealt, side);
    if (duel.phase === 'finished') {
      const text = lines(
        resultLine(locale, record, titleName),
        forfeitLine(locale, record),
        playersLines(locale, record),
        word?.valid && dealt && `\n${wordLine(locale, dealt.rack, word)}\n${workingLine(locale, dealt.rack, word)}`,
        card?.messageId && linkTo(card, t('see-words')),
      );
      return notice(() => text, COLORS.wood)(locale);
    }
    if (!('progress' in duel)) return notice(say('called-off'), COLORS.closed)(locale);
    if (duel.progress[side].done === index)
      return withButtons(notice(say('taken-back')), () => [primary(t('start'), DUEL.start.id(contest))])(locale);
    const { embed } = (word ? sealedView(dealt.rack, word, word.valid) : notice(say('time-ran-out'), COLORS.closed))(
      locale,
    );
    const left = awaited(duel).includes(side) ? duel.rackCount - duel.progress[side].done : 0;
    return {
      embed: {
        ...embed,
        description: lines(embed.description, '', left > 0 ? t('more-racks', { n: left }) : t('now-wait')),
      },
      buttons: [[left > 0 && primary(t('next-rack'), DUEL.start.id(contest))]],
      private: true,
    };
  };
}

function resultEmbed(locale: Locale, record: NamedDuel, card: PostAddress | undefined): APIEmbed {
  const link = linkTo(card, say('see-words')(locale));
  const description = lines(forfeitLine(locale, record), playersLines(locale, record), link);
  return { title: resultLine(locale, record, titleName), description, color: COLORS.wood };
}

export function endView(record: NamedDuel, called: readonly Side[], card: PostAddress | undefined): View {
  return (locale) => ({
    embed: resultEmbed(locale, record, card),
    buttons: [[!forfeitLine(locale, record) && rematchButton(locale, record.contest)]],
    ping: pingSeats(record, called, endPingText(locale, record)),
  });
}

const PHASES_OF: Record<Occasion, readonly Duel['phase'][]> = {
  rack: ['live'],
  turn: ['own-time'],
  reminder: ['own-time'],
  resumed: ['early', 'own-time'],
  'tie-break': ['own-time'],
  turned: ['finished'],
};

/** Undefined if the occasion has passed. */
export function pingView(
  record: NamedDuel,
  occasion: Occasion,
  sides: readonly Side[],
  dueAt: number,
  card: PostAddress | undefined,
): View | undefined {
  const { contest, duel } = record;
  const isOver = duel.phase === 'finished';
  const called = isOver ? sides : sides.filter((side) => awaited(duel).includes(side));
  const isNeeded = pingSeats(record, called, '').userIds.length > 0;
  if (!PHASES_OF[occasion].includes(duel.phase) || !isNeeded) return undefined;
  return (locale) => {
    const t = say.in(locale);
    const players = playersLine(locale, record);
    const ping = pingSeats(record, called, t(`ping.${occasion}`, { players }));
    if (isOver) return { embed: resultEmbed(locale, record, card), ping };
    const call = t(duel.phase === 'live' ? 'call.live' : 'call.own-time', { when: showDeadline(dueAt) });
    // Here too, since the duel's own message may be far up the channel by now.
    const start = 'progress' in duel && primary(t('start'), DUEL.start.id(contest));
    return {
      embed: { description: lines(call, linkTo(card, t('see-duel'))), color: COLORS.waiting },
      buttons: [[start]],
      ping,
    };
  };
}

export function seatingRefusal(problem: SeatingProblem): View {
  return refusal((locale) => say('bad-seating', { why: say(`seating.${problem}`)(locale) })(locale));
}

export function duelRefusal(problem: DuelProblem): View {
  switch (problem.code) {
    case 'moved-on':
    case 'not-a-player':
    case 'already-ready':
    case 'accept-first':
    case 'all-played':
      return refusal(say(problem.code));
    case 'too-many-going':
    case 'opponent-full':
      return limitRefusal('duel', problem);
    default:
      return rackRefusal(problem);
  }
}
