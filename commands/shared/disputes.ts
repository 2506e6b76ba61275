import type { Result } from '../../src/core/result.ts';
import {
  CASE_POSTS,
  caseRefusal,
  type Disputed,
  type DisputeProblem,
  disputedView,
} from '../../src/features/cases/index.ts';
import type { Call } from '../../src/platform/discord/call.ts';

/** With a new case's card, or privately. */
export function answerDispute(call: Call, disputed: Result<Disputed, DisputeProblem>): Promise<void> {
  if (!disputed.ok) return call.reply(caseRefusal(disputed.problem));
  return disputed.value.kind === 'opened'
    ? call.publish(CASE_POSTS.card({ id: disputed.value.case.id }))
    : call.reply(disputedView(disputed.value));
}
