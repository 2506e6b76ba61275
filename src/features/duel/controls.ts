import { arg, control } from '../../platform/discord/controls.ts';

const onDuel = { id: arg.text };
const onRound = { id: arg.text, round: arg.whole };

export const DUEL = {
  accept: control('duel:accept', onDuel),
  decline: control('duel:decline', onDuel),
  withdraw: control('duel:withdraw', onDuel),
  /** Start, Play first, and Next rack in a player's own time. */
  start: control('duel:start', onDuel),
  play: control('duel:play', onRound),
  next: control('duel:next', onRound),
  /** Rematch and Invite again. */
  rematch: control('duel:rematch', onDuel),
  /** Only on messages from the first release. */
  dispute: control('duel:dispute', onDuel),
};
