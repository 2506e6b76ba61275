import { arg, control } from '../../platform/discord/controls.ts';

const onCase = { id: arg.text };

export const DISPUTE = {
  allow: control('dispute:allow', onCase),
  reject: control('dispute:reject', onCase),
  label: control('dispute:label', onCase),
  addEvidence: control('dispute:evidence', onCase),
  readEvidence: control('dispute:read', { id: arg.text, page: arg.whole }),
  withdraw: control('dispute:withdraw', onCase),
  /** By the ruling's number. On a case's own messages it names the case too, whose word may be hidden. */
  appeal: control('dispute:appeal', { number: arg.whole, caseId: arg.text }),
  /** The button on a reveal, and the menu that asks which word. */
  play: control('dispute:play', { sourceId: arg.text }),
  /** The button on a verdict, and the menu when there are several. */
  word: control('dispute:word', { tiles: arg.tiles, word: arg.text }),
};

export const RULING = {
  list: control('ruling:list', { page: arg.whole }),
  open: control('ruling:open', { page: arg.whole }),
  history: control('ruling:history', { page: arg.whole, number: arg.whole }),
  inflect: control('ruling:inflect', { first: arg.whole, count: arg.whole }),
  import: control('ruling:import', { id: arg.text }),
  importPage: control('ruling:rows', { id: arg.text, page: arg.whole }),
};
