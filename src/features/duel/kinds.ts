import { arg } from '../../platform/discord/controls.ts';
import { postKind } from '../../platform/posts/kinds.ts';
import { deadlineKind } from '../../platform/schedule/kinds.ts';

export const POSTS = {
  card: postKind('duel', { id: arg.text }),
  rack: postKind('duel-rack', { id: arg.text, side: arg.whole, index: arg.whole }, 'rack'),
  ping: postKind('duel-ping', { id: arg.text, occasion: arg.text, sides: arg.text, rack: arg.whole }),
};

export const DEADLINES = { duel: deadlineKind('duel', { id: arg.text }) };
