// What a duel says to one player: their own rack, a ping, or a refusal.

import type { Side } from '../../../core/pairs.ts';
import { TILE_SETS } from '../../../core/tiles/tile-sets.ts';
import { COLORS, notice, primary, refusal, type View, withButtons } from '../../../platform/discord/view.ts';
import { linkTo } from '../../../platform/posts/outbox.ts';
import type { PostAddress } from '../../../platform/posts/post.ts';
import { escapeText } from '../../../platform/text/member-text.ts';
import { lines, showDeadline, titleName } from '../../../platform/text/phrases.ts';
import { pingSeats } from '../../contests/index.ts';
import { playButton, rackBrief, rackLine, rackPicture, rackRefusal, sealedLine } from '../../racks/index.ts';
import type { DuelProblem } from '../actions.ts';
import { DUEL } from '../controls.ts';
import { awaited, type Duel, openRackOf } from '../duel.ts';
import type { Occasion } from '../kinds.ts';
import { say } from '../messages/index.ts';
import type { NamedDuel } from '../record.ts';
import type { SeatingProblem } from '../seats.ts';
import { forfeitLine, listingOf, resultLine } from './reveal.ts';

/** `dueAt` is set while the rack is open, and `card` is the duel's public message. */
export function ownRackView(
  record: NamedDuel,
  side: Side,
  index: number,
  dueAt: number | undefined,
  card: PostAddress | undefined,
): View {
  const { contest, duel } = record;
  const set = TILE_SETS[contest.tiles];
  const dealt = duel.racks[index];
  return (locale) => {
    const t = say.in(locale);
    if (dealt && dueAt && openRackOf(duel, side) === index) {
      const title = t(duel.rackCount > 1 ? 'title.rack' : 'title.duel', { number: index + 1, count: duel.rackCount });
      return {
        embed: { title, description: rackBrief(locale, set, dealt.rack, dueAt), color: COLORS.waiting },
        picture: rackPicture(locale, set, dealt.rack),
        buttons: [[playButton(locale, DUEL.play.id({ id: contest.id, number: index + 1 }))]],
        private: true,
      };
    }
    const link = card?.messageId && linkTo(card, t('see-duel'));
    if (duel.phase === 'finished')
      return notice(() => lines(resultLine(locale, record, titleName), t('all-revealed'), link), COLORS.wood)(locale);
    if (!('progress' in duel)) return notice(say('called-off'), COLORS.closed)(locale);
    if (duel.progress[side].done === index)
      return withButtons(notice(say('taken-back')), () => [primary(t('start'), DUEL.start.id(contest))])(locale);
    const play = dealt?.plays[side];
    const hasMore = awaited(duel).includes(side);
    const text = lines(
      play ? sealedLine(locale, set, play) : t('time-ran-out'),
      dealt && rackLine(locale, dealt.rack),
      t(hasMore ? 'more-racks' : 'now-wait'),
    );
    return { ...notice(() => text)(locale), buttons: [[hasMore && primary(t('next-rack'), DUEL.start.id(contest))]] };
  };
}

const PHASES_OF: Record<Occasion, readonly Duel['phase'][]> = {
  rack: ['live'],
  turn: ['own-time'],
  reminder: ['own-time'],
  resumed: ['early', 'own-time'],
  'tie-break': ['own-time'],
  result: ['finished'],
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
  if (!PHASES_OF[occasion].includes(duel.phase) || pingSeats(record, called, '').userIds.length === 0) return undefined;
  return (locale) => {
    const t = say.in(locale);
    const description = lines(
      `**${escapeText(listingOf(record).title(locale))}**`,
      isOver
        ? forfeitLine(locale, record)
        : t(duel.phase === 'live' ? 'call.live' : 'call.own-time', { when: showDeadline(dueAt) }),
      linkTo(card, t('see-duel')),
    );
    const title = isOver ? resultLine(locale, record, titleName) : undefined;
    // Here too, since the duel's own message may be far up the channel by now.
    const start = 'progress' in duel && primary(t('start'), DUEL.start.id(contest));
    const ping = pingSeats(record, called, t(`ping.${occasion}`));
    return { embed: { title, description, color: COLORS.waiting }, buttons: [[start]], ping };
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
    default:
      return rackRefusal(problem);
  }
}
