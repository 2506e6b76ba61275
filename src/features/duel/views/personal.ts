// What a duel says to one player: their own rack, a ping, or a refusal.
import type { Side } from '../../../core/pairs.ts';
import { TILE_SETS } from '../../../core/tiles/tile-sets.ts';
import { userIdsOf } from '../../../platform/db/members.ts';
import { COLORS, notice, primary, refusal, type View, withButtons } from '../../../platform/discord/view.ts';
import { linkTo } from '../../../platform/posts/outbox.ts';
import type { PostAddress } from '../../../platform/posts/post.ts';
import { escapeText } from '../../../platform/text/member-text.ts';
import { lines, showDeadline, titleName } from '../../../platform/text/phrases.ts';
import { playButton, rackBrief, rackLine, rackPicture, rackRefusal, sealedLine } from '../../racks/index.ts';
import { type DuelProblem, MAX_DUELS, MAX_INVITATIONS } from '../actions.ts';
import { DUEL } from '../controls.ts';
import { awaited, type Duel, membersOf, openRackOf } from '../duel.ts';
import { say } from '../messages/index.ts';
import type { NamedDuel } from '../record.ts';
import type { Occasion } from '../save.ts';
import type { SeatingProblem } from '../seats.ts';
import { resultLine, summaryOf } from './reveal.ts';

export const INVITATION_CLOSED = notice(say('invitation-closed'));

/** `post` is the duel's public message. */
export function ownRackView(record: NamedDuel, side: Side, index: number, post: PostAddress | undefined): View {
  const { id, duel } = record;
  const set = TILE_SETS[duel.tiles];
  const [round, open] = [duel.rounds[index], openRackOf(duel, side)];
  return (locale) => {
    const t = say.in(locale);
    if (round && open?.index === index) {
      const title = t(duel.roundCount > 1 ? 'title.round' : 'title.duel', {
        number: index + 1,
        count: duel.roundCount,
      });
      return {
        embed: { title, description: rackBrief(locale, set, round.rack, open.dueAt), color: COLORS.waiting },
        picture: rackPicture(locale, set, round.rack),
        buttons: [[playButton(locale, DUEL.play.id({ id, round: index + 1 }))]],
        private: true,
      };
    }
    const link = post?.messageId && linkTo(post, t('see-duel'));
    if (duel.phase === 'finished')
      return notice(() => lines(resultLine(locale, record, titleName), t('all-revealed'), link), COLORS.wood)(locale);
    if (!('solo' in duel)) return notice(say('called-off'), COLORS.closed)(locale);
    const play = round?.plays[side];
    const hasMore = duel.solo[side].done < duel.roundCount;
    const text = lines(
      play ? sealedLine(locale, set, play) : t('time-ran-out'),
      round && rackLine(locale, round.rack),
      t(hasMore ? 'more-racks' : 'now-wait'),
    );
    return { ...notice(() => text)(locale), buttons: [[hasMore && primary(t('next-rack'), DUEL.start.id(record))]] };
  };
}

const PHASE_OF: Record<Occasion, Duel['phase']> = {
  rack: 'playing',
  turn: 'apart',
  reminder: 'apart',
  result: 'finished',
};

/** Undefined if the occasion has passed. */
export function pingView(
  record: NamedDuel,
  occasion: Occasion,
  sides: readonly Side[],
  post: PostAddress | undefined,
): View | undefined {
  const { duel, people } = record;
  const called = occasion === 'result' ? sides : sides.filter((side) => awaited(duel).includes(side));
  const ping = userIdsOf(people, membersOf(duel, called));
  if (duel.phase !== PHASE_OF[occasion] || ping.length === 0) return undefined;
  return (locale) => {
    const t = say.in(locale);
    const text = t(`ping.${occasion}`, { when: 'dueAt' in duel ? showDeadline(duel.dueAt) : '' });
    const description = lines(`**${escapeText(summaryOf(record).title(locale))}**`, text, linkTo(post, t('see-duel')));
    const title = occasion === 'result' ? resultLine(locale, record, titleName) : undefined;
    // Here too, since the duel's own message may be far up the channel by now.
    const start = duel.phase === 'apart' && primary(t('start'), DUEL.start.id(record));
    return { embed: { title, description, color: COLORS.waiting }, buttons: [[start]], ping: { userIds: ping, text } };
  };
}

export function seatingRefusal(problem: SeatingProblem): View {
  return refusal((locale) => say('bad-seating', { why: say(`seating.${problem}`)(locale) })(locale));
}

export function duelRefusal(problem: DuelProblem): View {
  switch (problem.code) {
    case 'moved-on':
    case 'not-invited':
    case 'not-host':
    case 'not-a-player':
    case 'already-ready':
    case 'accept-first':
    case 'all-played':
    case 'opponent-gone':
      return refusal(say(problem.code));
    case 'too-many-duels':
    case 'opponent-full':
      return refusal(say(problem.code, { most: MAX_DUELS }));
    case 'too-many-invitations':
      // The invitation has this button too, but its message may be deleted or far up the channel.
      return withButtons(refusal(say(problem.code, { most: MAX_INVITATIONS })), (locale) => [
        { label: say('withdraw')(locale), id: DUEL.withdraw.id({ id: problem.oldest }) },
      ]);
    default:
      return rackRefusal(problem);
  }
}
