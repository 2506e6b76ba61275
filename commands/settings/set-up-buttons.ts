// The welcome's buttons for managers. Each does what one option of `/settings set` does.
import {
  announcingView,
  changeSettings,
  moderatorsView,
  SETTINGS,
  sendingCasesView,
  settingsRefusal,
} from '../../src/features/settings/index.ts';
import { type Call, either } from '../../src/platform/discord/call.ts';
import { onPickRole, onPress, type Reaction } from '../../src/platform/discord/command.ts';
import type { Channel } from '../../src/platform/discord/options.ts';

function thisChannel({ actor: { destination } }: Call): Channel {
  return { id: destination.channelId, canPost: destination.canPost === 1 };
}

export const setUpReactions: Reaction[] = [
  onPress(SETTINGS.announceHere, async (_, call) => {
    const announce = thisChannel(call);
    const changed = await changeSettings(call.services, call.actor, { announce });
    await call.reply(either(changed, (setUp) => announcingView(announce.id, setUp), settingsRefusal));
  }),
  onPress(SETTINGS.casesHere, async (_, call) => {
    const cases = thisChannel(call);
    const changed = await changeSettings(call.services, call.actor, { cases });
    await call.reply(either(changed, () => sendingCasesView(cases.id), settingsRefusal));
  }),
  onPickRole(SETTINGS.moderators, async (_, call, moderators) => {
    const changed = await changeSettings(call.services, call.actor, { moderators });
    await (changed.ok ? call.replace(moderatorsView(moderators)) : call.reply(settingsRefusal(changed.problem)));
  }),
];
