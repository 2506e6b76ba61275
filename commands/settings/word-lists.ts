import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { serverTileSet } from '../../src/features/lexicon/index.ts';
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
import { action, onPress } from '../../src/platform/discord/command.ts';
import { file, required, text } from '../../src/platform/discord/options.ts';
import { tiles } from '../shared/options.ts';

export const wordlist = action(
  { file: required(file), name: required(text(MAX_LIST_NAME_LENGTH)), tiles },
  async (values, call) => {
    await call.defer('private');
    const set = await serverTileSet(call.services, call.caller, values.tiles);
    await call.reply(
      either(await uploadList(call.services, call.actor, set, values.name, values.file), uploadView, listRefusal),
    );
  },
);

export const resetWordlist = action({ tiles }, async (values, call) => {
  const set = await serverTileSet(call.services, call.caller, values.tiles);
  await call.reply(
    either(await resetList(call.services, call.actor, set), (hadUpload) => resetView(set, hadUpload), listRefusal),
  );
});

export const wordListReactions = [UPLOAD.undo, UPLOAD.addInstead].map((control) =>
  onPress(control, async ({ tiles, number }, call) => {
    const undone = await undoUpload(call.services, call.actor, TILE_SETS[tiles], number, control === UPLOAD.addInstead);
    await (undone.ok ? call.replace(undoneView(undone.value)) : call.reply(listRefusal(undone.problem)));
  }),
);
