// Asking whom to play, the invitation, and why one was refused.
import {
  COLORS,
  danger,
  notice,
  primary,
  refusal,
  success,
  type View,
  withButtons,
} from '../../../platform/discord/view.ts';
import type { Registry } from '../../../platform/feature.ts';
import { lines, listOf, showDeadline, showPerson, tilesFooter } from '../../../platform/text/phrases.ts';
import { type Closing, type KindName, memberAt, seatOf } from '../contest.ts';
import { contestControl } from '../controls.ts';
import { kindOf, type Proposal } from '../hooks.ts';
import type { ContestProblem, TooManyGoing } from '../invitations.ts';
import { say } from '../messages.ts';
import type { Lineup } from '../record.ts';
import { type Answer, awaitedSeats, canBeWithdrawn } from '../rules.ts';
import { pingSeats, playerName, playersLine, rematchButton } from './parts.ts';

export const WITHDRAWN = notice(say('withdrawn'));
export const OPPONENT_CHOSEN = notice(say('whom.done'));

/** `idFor` gives the id of the menu of members, and of each button. `gotPlainWord` is for a name typed with no @. */
export function whomView(
  kind: KindName,
  idFor: (whom: 'member' | 'anyone' | 'computer') => string,
  gotPlainWord = false,
): View {
  return (locale) => {
    const t = say.in(locale);
    return {
      embed: {
        title: t(`whom.${kind}`),
        description: lines(gotPlainWord && t('whom.plain-word'), t('whom.how')),
        color: COLORS.waiting,
      },
      menu: { id: idFor('member'), placeholder: t('pick-member'), of: 'members' },
      buttons: [[primary(t('anyone-button'), idFor('anyone')), { label: t('practice'), id: idFor('computer') }]],
      private: true,
    };
  };
}

export function invitationView(lineup: Lineup, proposal: Proposal, dueAt: number): View {
  const { contest, people } = lineup;
  const named = awaitedSeats(contest).filter((seat) => memberAt(contest, seat));
  const idOf = (answer: Answer): string => contestControl(contest.kind, answer).id(contest);
  return (locale) => {
    const t = say.in(locale);
    const [{ text, button }, when] = [proposal(locale), showDeadline(dueAt)];
    const names = listOf(
      locale,
      named.map((seat) => playerName(locale, lineup, seat)),
    );
    const description = lines(
      `**${playersLine(locale, lineup)}**`,
      text,
      named.length > 0 ? t('waiting', { names, when }) : t('waiting.open', { when }),
    );
    const reason = seatOf(contest, contest.hostId) === undefined ? 'paired' : contest.kind;
    return {
      embed: {
        title: t(`invitation.${contest.kind}`),
        description,
        color: COLORS.waiting,
        footer: tilesFooter(locale, { key: contest.tiles }),
      },
      buttons: [
        [success(t('accept'), idOf('accept')), named.length > 0 && danger(t('decline'), idOf('decline'))],
        [button, canBeWithdrawn(contest) && { label: t('withdraw'), id: idOf('withdraw') }],
      ],
      ping: pingSeats(lineup, named, t(`ping.${reason}`, { host: showPerson(locale, people.get(contest.hostId)) })),
    };
  };
}

export function closedView(lineup: Lineup, closing: Closing): View {
  return (locale) => {
    const t = say.in(locale);
    const description = lines(`**${playersLine(locale, lineup)}**`, t(`ended.${closing}`));
    return {
      embed: { title: t(`closed.${lineup.contest.kind}`), description, color: COLORS.closed },
      buttons: [[rematchButton(locale, lineup.contest)]],
    };
  };
}

export function limitRefusal(kind: KindName, { code, most }: TooManyGoing): View {
  return refusal(say(`refused.${code}`, { most, kind }));
}

export function contestRefusal({ features }: { features: Registry }, kind: KindName, problem: ContestProblem): View {
  switch (problem.code) {
    case 'unplayable':
      return problem.view;
    case 'too-many-going':
    case 'opponent-full':
      return limitRefusal(kind, problem);
    case 'too-many-invitations': {
      const { most, oldestId: id } = problem;
      // The invitation has this button too, but its message may be deleted or far up the channel.
      return withButtons(refusal(say(`refused.${problem.code}`, { most, canWithdraw: Boolean(id) })), (locale) => [
        id !== undefined && { label: say('withdraw')(locale), id: contestControl(kind, 'withdraw').id({ id }) },
      ]);
    }
    default:
      return refusal(say(`refused.${problem.code}`, { command: kindOf(features, { kind }).command }));
  }
}
