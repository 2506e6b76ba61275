import { arg } from '../../platform/discord/controls.ts';
import { deadlineKind } from '../../platform/schedule/kinds.ts';

export const DEADLINES = { oldLists: deadlineKind('old-lists', { guildId: arg.text, tiles: arg.tiles }) };
