import { arg } from '../../platform/discord/controls.ts';
import { postKind } from '../../platform/posts/kinds.ts';
import { clockKind } from '../../platform/schedule/kinds.ts';

export const POSTS = {
  rack: postKind('round-rack', { id: arg.text, number: arg.whole }),
  podium: postKind('round-podium', { id: arg.text }, 'podium'),
};

/** The time for the open rack, or the pause before the next. */
export const DEADLINES = { round: clockKind('round', { id: arg.text }) };
