import { LEVELS } from '../../core/engine/levels.ts';
import { arg, control } from '../../platform/discord/controls.ts';
import { rackControls } from '../racks/index.ts';

export const DUEL = {
  ...rackControls('duel'),
  /** Start, Play first, and Next rack in a player's own time. */
  start: control('duel:start', { id: arg.text }),
  next: control('duel:next', { id: arg.text, number: arg.whole }),
  /** The answers to "Who do you want to duel?" */
  whom: control('duel:whom', {
    whom: arg.oneOf(['member', 'anyone', 'computer']),
    tiles: arg.tiles,
    rounds: arg.whole,
    level: arg.oneOf(LEVELS).optional().catch(undefined),
  }),
  /** For two words that are members' names, with those members' user ids. */
  named: control('duel:named', { first: arg.text, second: arg.text, tiles: arg.tiles }),
  me: control('duel:me', {}),
};
