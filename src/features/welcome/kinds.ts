import { arg } from '../../platform/discord/controls.ts';
import { postKind } from '../../platform/posts/kinds.ts';

export const POSTS = { welcome: postKind('welcome', { guildId: arg.text }, 'welcome') };
