import { HELP_TOPIC, helpPage } from '../src/features/help/index.ts';
import { action, type Command, onPick } from '../src/platform/discord/command.ts';

export const help: Command = {
  name: 'help',
  scope: 'anywhere',
  action: action({}, async (_, call) => call.reply(await helpPage(call.services, call.member))),
  reactions: [
    onPick(HELP_TOPIC, async (_, call, topic) => call.replace(await helpPage(call.services, call.member, topic))),
  ],
};
