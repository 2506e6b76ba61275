import { TILE_SETS } from '../src/core/tiles/tile-sets.ts';
import { serverTileSet, setOwnTiles } from '../src/features/lexicon/index.ts';
import {
  CLEARABLE,
  changeSettings,
  listRefusal,
  MAX_LIST_NAME_LENGTH,
  ownTilesView,
  readSetUp,
  resetList,
  resetView,
  SETTINGS,
  settingsRefusal,
  settingsView,
  undoneView,
  undoUpload,
  uploadList,
  uploadView,
  zonesLike,
} from '../src/features/settings/index.ts';
import { either } from '../src/platform/discord/call.ts';
import { action, type Command, inServers, onPress } from '../src/platform/discord/command.ts';
import { channel, choice, file, required, role, suggested, text } from '../src/platform/discord/options.ts';
import { LOCALES, languageName } from '../src/platform/text/locales.ts';
import { tiles } from './shared/options.ts';

const language = choice(LOCALES, (locale) => () => languageName(locale));

const set = action(
  {
    tiles,
    moderators: role,
    timezone: suggested(text(60)),
    cases: channel,
    announce: channel,
    language,
    clear: choice(CLEARABLE),
  },
  async (wishes, call) =>
    call.reply(
      either(
        await changeSettings(call.services, call.actor, wishes),
        (setUp) => settingsView(setUp, 'saved'),
        settingsRefusal,
      ),
    ),
  async (typed) => zonesLike(typed),
);

const wordlist = action(
  { file: required(file), name: required(text(MAX_LIST_NAME_LENGTH)), tiles },
  async (values, call) => {
    await call.defer('private');
    const set = await serverTileSet(call.services, call.caller, values.tiles);
    await call.reply(
      either(await uploadList(call.services, call.actor, set, values.name, values.file), uploadView, listRefusal),
    );
  },
);

const reset = action({ tiles }, async (values, call) => {
  const set = await serverTileSet(call.services, call.caller, values.tiles);
  await call.reply(
    either(await resetList(call.services, call.actor, set), (hadUpload) => resetView(set, hadUpload), listRefusal),
  );
});

export const settings: Command = {
  name: 'settings',
  scope: 'anywhere',
  subcommands: {
    show: inServers(
      action({}, async (_, call) => call.reply(settingsView(await readSetUp(call.services, call.actor), 'title'))),
    ),
    mine: action({ tiles }, async (values, call) => {
      await setOwnTiles(call.services, call.caller.userId, values.tiles);
      await call.reply(ownTilesView(values.tiles));
    }),
    set: inServers(set),
    wordlist: inServers(wordlist),
    'reset-wordlist': inServers(reset),
  },
  reactions: [SETTINGS.undo, SETTINGS.addInstead].map((control) =>
    onPress(control, async ({ tiles, number }, call) => {
      const undone = await undoUpload(
        call.services,
        call.actor,
        TILE_SETS[tiles],
        number,
        control === SETTINGS.addInstead,
      );
      await (undone.ok ? call.replace(undoneView(undone.value)) : call.reply(listRefusal(undone.problem)));
    }),
  ),
};
