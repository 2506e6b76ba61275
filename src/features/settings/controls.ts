import { control } from '../../platform/discord/controls.ts';

export const SETTINGS = {
  announceHere: control('settings:announce-here', {}),
  casesHere: control('settings:cases-here', {}),
  moderators: control('settings:moderators', {}),
};
