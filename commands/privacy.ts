import {
  CONFIRM_DELETE,
  DELETE,
  DELETED,
  deletePersonalData,
  exportPersonalData,
  exportView,
} from '../src/features/privacy/index.ts';
import { action, type Command, onPress } from '../src/platform/discord/command.ts';

export const privacy: Command = {
  name: 'privacy',
  scope: 'anywhere',
  subcommands: {
    export: action({}, async (_, call) => {
      await call.defer('private');
      await call.reply(exportView(await exportPersonalData(call.services, call.caller.userId)));
    }),
    delete: action({}, (_, call) => call.reply(CONFIRM_DELETE)),
  },
  reactions: [
    onPress(DELETE, async (_, call) => {
      await deletePersonalData(call.services, call.caller.userId);
      await call.replace(DELETED);
    }),
  ],
};
