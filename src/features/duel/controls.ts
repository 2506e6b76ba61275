import { arg, control } from '../../platform/discord/controls.ts';

const onRack = { id: arg.text, number: arg.whole };

export const DUEL = {
  /** Start, Play first, and Next rack in a player's own time. */
  start: control('duel:start', { id: arg.text }),
  play: control('duel:play', onRack),
  next: control('duel:next', onRack),
};
