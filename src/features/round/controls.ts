import { arg, control } from '../../platform/discord/controls.ts';

export const ROUND = {
  play: control('round:play', { id: arg.text, number: arg.whole }),
  stop: control('round:stop', { id: arg.text }),
  page: control('round:page', { id: arg.text, number: arg.whole, page: arg.whole }),
};
