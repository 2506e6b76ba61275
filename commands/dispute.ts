import { TILE_SETS } from '../src/core/tiles/tile-sets.ts';
import {
  addEvidence,
  appeal,
  appealForm,
  CASE_POSTS,
  caseRefusal,
  caseToAddTo,
  caseToDecide,
  DISPUTE,
  type DisputeProblem,
  decideCase,
  decisionForm,
  disputePlay,
  disputeWord,
  evidenceForm,
  evidenceView,
  listEvidence,
  listOpenCases,
  openCasesView,
  PASSED_ON,
  type RulingProblem,
  ruledView,
  startAppeal,
  whichWordView,
  withdrawCase,
} from '../src/features/cases/index.ts';
import type { Decision } from '../src/features/lexicon/index.ts';
import type { Call } from '../src/platform/discord/call.ts';
import { action, type Command, onPick, onPress, onSubmit, type Reaction } from '../src/platform/discord/command.ts';
import { text } from '../src/platform/discord/options.ts';
import { GONE } from '../src/platform/discord/router.ts';
import { privately } from '../src/platform/discord/view.ts';
import { MAX_REASON_LENGTH } from '../src/platform/text/reasons.ts';
import { answerDispute } from './shared/disputes.ts';
import { tiles, word } from './shared/options.ts';

async function refuse(call: Call, id: string, problem: DisputeProblem | RulingProblem): Promise<void> {
  if (problem.code === 'case-closed' && !call.isOnPrivateMessage) await call.update(CASE_POSTS.card({ id }));
  await call.reply(caseRefusal(problem));
}

/** Allow and Reject stand on a case's public card, and on the private list of open cases. */
function deciding(verdict: Decision): Reaction[] {
  return [
    onPress(DISPUTE[verdict], async ({ id }, call) => {
      const open = await caseToDecide(call.services, call.actor, id, verdict);
      await (open.ok ? call.ask(decisionForm(open.value, verdict)) : refuse(call, id, open.problem));
    }),
    onSubmit(DISPUTE[verdict], async ({ id }, call, { reason }) => {
      const ruled = await decideCase(call.services, call.actor, id, verdict, reason);
      if (!ruled.ok) return refuse(call, id, ruled.problem);
      if (call.isOnPrivateMessage) await call.replace(openCasesView(await listOpenCases(call.services, call.actor, 0)));
      else await call.update(CASE_POSTS.card({ id }));
      // The public card shows the ruling itself, but not what it did to results.
      if (call.isOnPrivateMessage || ruled.value.effects.length > 0)
        await call.reply(privately(ruledView(ruled.value), true));
    }),
  ];
}

export const dispute: Command = {
  name: 'dispute',
  scope: 'servers',
  action: action({ word, reason: text(MAX_REASON_LENGTH), tiles }, async (values, call) =>
    answerDispute(call, await disputeWord(call.services, call.actor, values)),
  ),
  reactions: [
    ...deciding('allow'),
    ...deciding('reject'),

    onPress(DISPUTE.play, async ({ sourceId }, call) =>
      answerDispute(call, await disputePlay(call.services, call.actor, sourceId)),
    ),
    onPick(DISPUTE.play, async ({ sourceId }, call, key) =>
      answerDispute(call, await disputePlay(call.services, call.actor, sourceId, key)),
    ),
    onPress(DISPUTE.word, async ({ tiles, word }, call) =>
      word.includes(' ')
        ? call.reply(whichWordView(TILE_SETS[tiles], word.split(' ')))
        : answerDispute(call, await disputeWord(call.services, call.actor, { tiles, word })),
    ),
    onPick(DISPUTE.word, async ({ tiles }, call, word) =>
      answerDispute(call, await disputeWord(call.services, call.actor, { tiles, word })),
    ),

    onPress(DISPUTE.addEvidence, async ({ id }, call) => {
      const open = await caseToAddTo(call.services, call.actor, id);
      await (open.ok ? call.ask(evidenceForm(open.value)) : refuse(call, id, open.problem));
    }),
    onSubmit(DISPUTE.addEvidence, async ({ id }, call, { reason }) => {
      const added = await addEvidence(call.services, call.actor, id, reason);
      await (added.ok ? call.update(CASE_POSTS.card({ id })) : refuse(call, id, added.problem));
    }),
    onPress(DISPUTE.readEvidence, async ({ id, page }, call) => {
      const evidence = await listEvidence(call.services, call.actor, id, page);
      await (call.isOnPrivateMessage ? call.replace : call.reply)(evidence ? evidenceView(evidence) : GONE);
    }),

    onPress(DISPUTE.withdraw, async ({ id }, call) => {
      const withdrawn = await withdrawCase(call.services, call.actor, id);
      if (!withdrawn.ok) return refuse(call, id, withdrawn.problem);
      await call.update(CASE_POSTS.card({ id }));
      if (withdrawn.value.passedOn) await call.reply(PASSED_ON);
    }),

    onPress(DISPUTE.appeal, async ({ number, caseId }, call) => {
      const started = await startAppeal(call.services, call.actor, number, caseId);
      await (started.ok ? call.ask(appealForm(started.value)) : call.reply(caseRefusal(started.problem)));
    }),
    onSubmit(DISPUTE.appeal, async ({ number }, call, { reason }) =>
      answerDispute(call, await appeal(call.services, call.actor, number, reason)),
    ),
  ],
};
