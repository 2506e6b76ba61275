import { TILE_SETS, type TileSet } from '../src/core/tiles/tile-sets.ts';
import {
  addEvidence,
  appeal,
  appealForm,
  CASE_POSTS,
  caseIfOpen,
  caseRefusal,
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
  rulingToAppeal,
  tilesPlayedWith,
  whichWordView,
  withdrawCase,
} from '../src/features/cases/index.ts';
import { type Decision, readWord, tileSetFor } from '../src/features/lexicon/index.ts';
import { isBarred, searchRefusal } from '../src/features/racks/index.ts';
import type { Call } from '../src/platform/discord/call.ts';
import { action, type Command, onPick, onPress, onSubmit, type Reaction } from '../src/platform/discord/command.ts';
import { text } from '../src/platform/discord/options.ts';
import { GONE } from '../src/platform/discord/router.ts';
import { privately } from '../src/platform/discord/view.ts';
import { MAX_REASON_LENGTH } from '../src/platform/text/reasons.ts';
import { answerDispute } from './shared/disputes.ts';
import { tiles, word } from './shared/options.ts';

/** A case's card has the list's verdict on it, so opening one is a look-up. */
async function disputeTyped(call: Call, set: TileSet, typed: string, reason?: string): Promise<void> {
  if (await isBarred(call.services, call.caller)) return call.reply(searchRefusal({ code: 'clock-runs' }));
  const read = readWord(set, typed);
  if (!read.ok) return call.reply(caseRefusal(read.problem));
  await answerDispute(
    call,
    await disputeWord(call.services, call.actor, { tiles: set.key, word: read.value.join('') }, reason),
  );
}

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
      if (!call.isOnPrivateMessage) return call.update(CASE_POSTS.card({ id }));
      await call.replace(openCasesView(await listOpenCases(call.services, call.actor, 0)));
      await call.reply(privately(ruledView(ruled.value), true));
    }),
  ];
}

export const dispute: Command = {
  name: 'dispute',
  scope: 'servers',
  action: action({ word, reason: text(MAX_REASON_LENGTH), tiles }, async (values, call) => {
    const chosen = values.tiles ?? (await tilesPlayedWith(call.services, call.actor, values.word));
    await disputeTyped(call, await tileSetFor(call.services, call.caller, chosen), values.word, values.reason);
  }),
  reactions: [
    ...deciding('allow'),
    ...deciding('reject'),

    onPress(DISPUTE.play, async ({ sourceId }, call) =>
      answerDispute(call, await disputePlay(call.services, call.actor, sourceId)),
    ),
    onPick(DISPUTE.play, async ({ sourceId }, call, key) =>
      answerDispute(call, await disputePlay(call.services, call.actor, sourceId, key)),
    ),
    onPress(DISPUTE.word, ({ tiles, word }, call) =>
      word.includes(' ')
        ? call.reply(whichWordView(TILE_SETS[tiles], word.split(' ')))
        : disputeTyped(call, TILE_SETS[tiles], word),
    ),
    onPick(DISPUTE.word, ({ tiles }, call, word) => disputeTyped(call, TILE_SETS[tiles], word)),

    onPress(DISPUTE.addEvidence, async ({ id }, call) => {
      const open = await caseIfOpen(call.services, call.actor, id);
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

    onPress(DISPUTE.appeal, async ({ number }, call) => {
      const ruling = await rulingToAppeal(call.services, call.actor, number);
      await (ruling.ok ? call.ask(appealForm(ruling.value)) : call.reply(caseRefusal(ruling.problem)));
    }),
    onSubmit(DISPUTE.appeal, async ({ number }, call, { reason }) =>
      answerDispute(call, await appeal(call.services, call.actor, number, reason)),
    ),
  ],
};
