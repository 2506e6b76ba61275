import { arg, control } from '../../platform/discord/controls.ts';
import { rackControls } from '../racks/index.ts';

export const DAILY = {
  ...rackControls('daily'),
  open: control('daily:open', {}),
  start: control('daily:start', {}),
  next: control('daily:next', { id: arg.text, number: arg.whole }),
  share: control('daily:share', { id: arg.text }),
};
