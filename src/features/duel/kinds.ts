import { z } from 'zod';
import { arg } from '../../platform/discord/controls.ts';
import { postKind } from '../../platform/posts/kinds.ts';
import { clockKind } from '../../platform/schedule/kinds.ts';

const onDuel = { id: arg.text };
const side = arg.whole.pipe(z.literal([0, 1]));

/** Why a player is called back. */
export const OCCASIONS = ['rack', 'turn', 'reminder', 'resumed', 'tie-break', 'turned'] as const;
export type Occasion = (typeof OCCASIONS)[number];

export const POSTS = {
  /** The private message with one of a side's racks. */
  rack: postKind('duel-rack', { ...onDuel, side, index: arg.whole }, 'rack'),
  ping: postKind('duel-ping', { ...onDuel, occasion: arg.oneOf(OCCASIONS), sides: arg.text, index: arg.whole }, 'ping'),
  /** The short news of the result. It is kept, so that its Rematch can come and go. */
  end: postKind('duel-end', { ...onDuel, sides: arg.text }, 'end'),
};

/** The private answers that one side has had in a live duel. */
export const notesOf = (id: string, seat: number): string => `${id}/${seat}`;

export const CLOCKS = {
  liveRack: clockKind('duel-live-rack', onDuel),
  between: clockKind('duel-between', onDuel),
  ownRack: clockKind('duel-own-rack', { ...onDuel, side }),
  ownTime: clockKind('duel-own-time', onDuel),
  reminder: clockKind('duel-reminder', onDuel),
};
