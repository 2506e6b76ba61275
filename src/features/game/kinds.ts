import { arg } from '../../platform/discord/controls.ts';
import { postKind } from '../../platform/posts/kinds.ts';
import { clockKind, deadlineKind } from '../../platform/schedule/kinds.ts';

const onGame = { id: arg.text };

/** Why a player is pinged apart from the board. */
const OCCASIONS = ['reminder', 'resumed', 'challenged-off', 'timed-out'] as const;
export type Occasion = (typeof OCCASIONS)[number];

export const POSTS = {
  board: postKind('game-turn', { ...onGame, number: arg.whole }, 'turn'),
  notice: postKind(
    'game-notice',
    { ...onGame, occasion: arg.oneOf(OCCASIONS), seat: arg.whole, step: arg.whole },
    'notice',
  ),
};

export const DEADLINES = {
  turn: clockKind('game-clock', onGame),
  reminder: clockKind('game-reminder', onGame),
  /** Runs in place of the turn's clock, until its player has been shown the board. */
  unseen: clockKind('game-unseen', onGame),
  thread: deadlineKind('game-thread', onGame),
  computer: deadlineKind('game-computer', onGame),
};
