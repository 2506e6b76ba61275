import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import {
  listRefusal,
  MAX_LIST_NAME_LENGTH,
  resetList,
  resetView,
  UPLOAD,
  undoneView,
  undoUpload,
  uploadList,
  uploadView,
} from '../../src/features/uploads/index.ts';
import { either } from '../../src/platform/discord/call.ts';
import { action, onPress, type Reaction } from '../../src/platform/discord/command.ts';
import { file, required, text } from '../../src/platform/discord/options.ts';
import { tiles } from '../shared/options.ts';

export const wordlist = action(
  { file: required(file), name: required(text(MAX_LIST_NAME_LENGTH)), tiles },
  async (values, call) => {
    await call.defer('private');
    await call.reply(either(await uploadList(call.services, call.actor, values), uploadView, listRefusal));
  },
);

export const resetWordlist = action({ tiles }, async (values, call) =>
  call.reply(either(await resetList(call.services, call.actor, values), resetView, listRefusal)),
);

function undoing(control: typeof UPLOAD.undo, keepWords: boolean): Reaction {
  return onPress(control, async ({ tiles, number }, call) => {
    const undone = await undoUpload(call.services, call.actor, TILE_SETS[tiles], number, keepWords);
    await (undone.ok ? call.replace(undoneView(undone.value)) : call.reply(listRefusal(undone.problem)));
  });
}

export const wordListReactions = [
  undoing(UPLOAD.undo, false),
  undoing(UPLOAD.addInstead, true),
  onPress(UPLOAD.reset, async (upload, call) => {
    const reset = await resetList(call.services, call.actor, upload);
    await (reset.ok ? call.replace(resetView(reset.value)) : call.reply(listRefusal(reset.problem)));
  }),
];
