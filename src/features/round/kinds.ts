import { arg } from '../../platform/discord/controls.ts';
import { postKind } from '../../platform/posts/kinds.ts';
import { deadlineKind } from '../../platform/schedule/kinds.ts';

export const POSTS = {
  rack: postKind('round-rack', { id: arg.text, number: arg.whole }),
  podium: postKind('round-podium', { id: arg.text }, 'podium'),
};

export const DEADLINES = { round: deadlineKind('round', { id: arg.text }) };
