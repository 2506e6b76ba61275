import { arg } from '../../platform/discord/controls.ts';
import { postKind } from '../../platform/posts/kinds.ts';
import { deadlineKind } from '../../platform/schedule/kinds.ts';

const onGame = { id: arg.text };

export const POSTS = {
  card: postKind('game', onGame),
  board: postKind('game-turn', { ...onGame, number: arg.whole }, 'turn'),
  reminder: postKind('game-reminder', onGame, 'reminder'),
};

export const DEADLINES = {
  clock: deadlineKind('game-clock', onGame),
  thread: deadlineKind('game-thread', onGame),
  computer: deadlineKind('game-computer', onGame),
};
