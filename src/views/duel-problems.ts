import type { MoveProblem } from '../core/duel-rules.ts';
import type { DealProblem } from '../core/rack.ts';
import type { DailyProblem, DuelClash } from '../core/records.ts';
import { customId } from './custom-id.ts';
import { dealRefusal } from './rack.ts';
import { lines } from './text.ts';
import { refusal, type View } from './view.ts';
import { explain } from './word-problems.ts';

const SEATING = {
  'word-and-member': 'A word cannot duel a member.',
  'same-member': 'That is the same member twice.',
  role: 'A role cannot take a seat. If you meant me, pick me rather than my role.',
  'plain-name':
    'That name arrived as plain text. Type @ and pick the member from the list that Discord shows, with nothing else in the option.',
  'other-bot': 'Other bots cannot press Accept. Mention me for a practice duel.',
  'member-options': '`rounds` and `level` belong to duels between members.',
};

export type SeatingProblem = keyof typeof SEATING;

export function seatingRefusal(problem: SeatingProblem): View {
  return refusal(
    'That is not a duel I can run',
    lines(
      SEATING[problem],
      'Two words: `/duel p1:quiz p2:zebra`',
      'Two members: `/duel p1:@you p2:@friend`',
      'Anyone who accepts: `/duel p1:@you p2:@here`',
      'Practice: `/duel p1:@you p2:@Triple Word level:easy`',
    ),
  );
}

export function playRefusal(problem: MoveProblem | DealProblem | DuelClash | DailyProblem): View {
  switch (problem.code) {
    case 'no-list':
    case 'no-rack':
      return dealRefusal(problem);
    case 'moved-on':
      return refusal(
        'The duel has moved on',
        'That button or form no longer applies. The duel’s message shows where it stands.',
      );
    case 'not-invited':
      return refusal('This invitation is not for you', 'Start a duel of your own with `/duel`.');
    case 'not-host':
      return refusal(
        'This is not your invitation',
        'Only the member who made it can withdraw it. If you were invited, press **Decline**.',
      );
    case 'not-a-player':
      return refusal('You are not in this duel', 'Start a duel of your own with `/duel`.');
    case 'already-ready':
      return refusal('You are in already', 'The duel is waiting for the other player.');
    case 'already-sealed':
      return refusal(
        'Your word is sealed',
        'It is final. The reveal comes when the other player has played, or when the time is up.',
      );
    case 'nothing-to-dispute':
      return refusal(
        'You have nothing to dispute',
        'That button is for the player whose word was not valid. `/dispute` asks about any word.',
      );
    case 'already-playing':
      return refusal('You are in a duel already', 'Finish that one first. A duel that is left alone ends by itself.');
    case 'opponent-playing':
      return refusal('A player is in another duel', 'Try again when that duel is over.');
    case 'opponent-gone':
      return refusal('No rematch', 'Your opponent is no longer here. Start a new duel with `/duel`.');
    case 'invitation-out':
      // The invitation has this button too, but its message may be deleted or far up the channel.
      return {
        ...refusal('You have an invitation out', 'Withdraw it first, or wait for its answer.'),
        buttons: [[{ label: 'Withdraw', id: customId('duel', 'withdraw', problem.duelId) }]],
      };
    case 'daily-over':
      return refusal('That round is over', 'There is one round a day. `/daily` shows how it went.');
    case 'already-shared':
      return refusal('You have shared that already', 'There is a new rack at midnight.');
    default:
      return refusal('That word was not played', explain(problem));
  }
}
