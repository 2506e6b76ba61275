import { arg } from '../../platform/discord/controls.ts';
import { postKind } from '../../platform/posts/kinds.ts';
import { clockKind } from '../../platform/schedule/kinds.ts';

/** A contest's card is its invitation, and later shows its state and its result. */
export const POSTS = { card: postKind('contest', { id: arg.text }) };

export const DEADLINES = { invitation: clockKind('invitation', { id: arg.text }) };
