import { z } from 'zod';
import { arg, control } from '../../platform/discord/controls.ts';

const onTournament = { id: arg.text };
const onMatch = { ...onTournament, stage: arg.whole, slot: arg.whole };
/** With the scores that were shown, so that a slow press cannot answer a newer report. */
const onReport = { ...onMatch, first: z.coerce.number(), second: z.coerce.number() };
const onStep = { ...onTournament, step: arg.oneOf(['ask', 'sure']) };

export const TOURNAMENT = {
  join: control('tournament:join', onTournament),
  leave: control('tournament:leave', onStep),
  start: control('tournament:start', onTournament),
  cancel: control('tournament:cancel', onStep),
  page: control('tournament:page', { ...onTournament, page: arg.whole }),
  export: control('tournament:export', onTournament),
  list: control('tournament:list', { page: arg.whole }),
  show: control('tournament:show', {}),

  myMatch: control('tournament:mine', onTournament),
  report: control('tournament:report', onMatch),
  confirm: control('tournament:confirm', onReport),
  object: control('tournament:object', onReport),

  manage: control('tournament:manage', { ...onTournament, page: arg.whole }),
  pickMatch: control('tournament:pick-match', onTournament),
  score: control('tournament:score', { ...onMatch, first: arg.whole, second: arg.whole }),
  pickPlayer: control('tournament:pick-player', onTournament),
  remove: control('tournament:remove', { ...onTournament, userId: arg.text }),
};
