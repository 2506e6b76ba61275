import { setOwnTiles } from '../../src/features/lexicon/index.ts';
import {
  CLEARABLE,
  changeSettings,
  ownTilesView,
  readSetUp,
  settingsRefusal,
  settingsView,
  zonesLike,
} from '../../src/features/settings/index.ts';
import { either } from '../../src/platform/discord/call.ts';
import { action, type Command, inServers } from '../../src/platform/discord/command.ts';
import { channel, choice, role, suggested, text } from '../../src/platform/discord/options.ts';
import { LOCALES, languageName } from '../../src/platform/text/locales.ts';
import { tiles } from '../shared/options.ts';
import { setUpReactions } from './set-up-buttons.ts';
import { resetWordlist, wordListReactions, wordlist } from './word-lists.ts';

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
    'reset-wordlist': inServers(resetWordlist),
  },
  reactions: [...setUpReactions, ...wordListReactions],
};
