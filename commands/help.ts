import { HELP_TOPIC, helpView } from '../src/features/help/index.ts';
import { action, type Command, onPick } from '../src/platform/discord/command.ts';

export const help: Command = {
  name: 'help',
  scope: 'anywhere',
  action: action({}, (_, call) => call.reply(helpView())),
  reactions: [onPick(HELP_TOPIC, (_, call, topic) => call.replace(helpView(topic)))],
};
