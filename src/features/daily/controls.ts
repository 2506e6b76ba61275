import { arg, control } from '../../platform/discord/controls.ts';

export const DAILY = {
  start: control('daily:start', {}),
  play: control('daily:play', { id: arg.text }),
  share: control('daily:share', { id: arg.text }),
};
