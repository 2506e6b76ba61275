// The buttons and the form that players and onlookers use.
import {
  answerReport,
  askToLeave,
  exportViews,
  joinTournament,
  LEFT,
  leaveTournament,
  overviewOf,
  ownMatchView,
  readOwnMatch,
  readRecord,
  reportForm,
  reportScore,
  scoreRefusal,
  TOURNAMENT,
  tournamentRefusal,
} from '../../src/features/tournament/index.ts';
import type { Call } from '../../src/platform/discord/call.ts';
import { onPress, onSubmit, type Reaction } from '../../src/platform/discord/command.ts';
import { GONE } from '../../src/platform/discord/router.ts';
import { privately, type View } from '../../src/platform/discord/view.ts';
import { answerOnCard, answerPrivately, answerStep } from './answers.ts';

async function ownMatch(call: Call, id: string): Promise<View> {
  const own = await readOwnMatch(call.services, call.actor, id);
  return own ? ownMatchView(own) : tournamentRefusal({ code: 'not-in' });
}

function onAnswer(control: typeof TOURNAMENT.confirm, isRight: boolean): Reaction {
  return onPress(control, async ({ first, second, ...match }, call) => {
    const answered = await answerReport(call.services, call.actor, match, [first, second], isRight);
    if (answered.ok || call.isOnPrivateMessage) await answerPrivately(call, await ownMatch(call, match.id));
    if (!answered.ok) await call.reply(tournamentRefusal(answered.problem));
  });
}

export const playerReactions: Reaction[] = [
  onPress(TOURNAMENT.join, async ({ id }, call) =>
    answerOnCard(call, id, await joinTournament(call.services, call.actor, id)),
  ),
  onPress(TOURNAMENT.leave, async ({ id, step }, call) => {
    const left = await leaveTournament(call.services, call.actor, id, step === 'sure');
    await answerStep(call, id, left, { ask: askToLeave(id), done: LEFT });
  }),

  onPress(TOURNAMENT.myMatch, async ({ id }, call) => call.reply(await ownMatch(call, id))),
  onPress(TOURNAMENT.report, (match, call) => call.ask(reportForm(match))),
  onSubmit(TOURNAMENT.report, async (match, call, { mine = '', theirs = '' }) => {
    const reported = await reportScore(call.services, call.actor, match, mine, theirs);
    await call.replace(await ownMatch(call, match.id));
    if (!reported.ok) await call.reply(scoreRefusal(reported.problem, [mine, theirs]));
  }),
  onAnswer(TOURNAMENT.confirm, true),
  onAnswer(TOURNAMENT.object, false),

  // Each reader pages in private, so that nobody turns the page for 63 others.
  onPress(TOURNAMENT.page, async ({ id, page }, call) => {
    const record = await readRecord(call.services, call.actor.guildId, id);
    await answerPrivately(call, record ? privately(overviewOf(record, page), true) : GONE);
  }),
  onPress(TOURNAMENT.export, async ({ id }, call) => {
    const record = await readRecord(call.services, call.actor.guildId, id);
    for (const view of record ? exportViews(record) : [GONE]) await call.reply(view);
  }),
];
