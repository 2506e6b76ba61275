import { arg, control } from '../../platform/discord/controls.ts';
import { rackControls } from '../racks/index.ts';

export const ROUND = {
  ...rackControls('round'),
  stop: control('round:stop', { id: arg.text }),
  page: control('round:page', { id: arg.text, number: arg.whole, page: arg.whole }),
};
