import { arg, type Control, control } from '../../platform/discord/controls.ts';
import type { KindName } from './contest.ts';
import type { Answer } from './rules.ts';

/** They belong to the kind's command. `rematch` is Invite again too. */
export function contestControl(kind: KindName, action: Answer | 'rematch'): Control<{ id: string }> {
  return control(`${kind}:${action}`, { id: arg.text });
}
