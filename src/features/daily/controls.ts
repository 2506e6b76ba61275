import { arg, control } from '../../platform/discord/controls.ts';

export const DAILY = {
  open: control('daily:open', {}),
  start: control('daily:start', {}),
  play: control('daily:play', { id: arg.text }),
  share: control('daily:share', { id: arg.text }),
};
