// The buttons, the menus and the form of whoever is in charge.
import {
  askToCancel,
  askToRemove,
  CANCELLED,
  cancelTournament,
  enterScore,
  manageView,
  matchToScore,
  playerToRemove,
  REMOVED,
  readToManage,
  removePlayer,
  scoredView,
  scoreForm,
  scoreRefusal,
  startTournament,
  TOURNAMENT,
  tournamentRefusal,
} from '../../src/features/tournament/index.ts';
import { either } from '../../src/platform/discord/call.ts';
import { onPick, onPickMember, onPress, onSubmit, type Reaction } from '../../src/platform/discord/command.ts';
import { answerOnCard, answerPrivately, answerStep } from './answers.ts';

export const organiserReactions: Reaction[] = [
  onPress(TOURNAMENT.start, async ({ id }, call) =>
    answerOnCard(call, id, await startTournament(call.services, call.actor, id)),
  ),
  onPress(TOURNAMENT.cancel, async ({ id, step }, call) => {
    const cancelled = await cancelTournament(call.services, call.actor, id, step === 'sure');
    await answerStep(call, id, cancelled, {
      ask: askToCancel(id, false),
      'ask-to-forfeit': askToCancel(id, true),
      done: CANCELLED,
    });
  }),
  onPress(TOURNAMENT.manage, async ({ id, page }, call) => {
    const record = await readToManage(call.services, call.actor, id);
    await (record.ok
      ? answerPrivately(call, manageView(record.value, page))
      : call.reply(tournamentRefusal(record.problem)));
  }),

  onPickMember(TOURNAMENT.pickPlayer, async ({ id }, call, { userId }) => {
    const found = await playerToRemove(call.services, call.actor, id, userId);
    await call.reply(either(found, (person) => askToRemove(id, userId, person), tournamentRefusal));
  }),
  onPress(TOURNAMENT.remove, async ({ id, userId }, call) =>
    call.replace(either(await removePlayer(call.services, call.actor, id, userId), () => REMOVED, tournamentRefusal)),
  ),

  onPick(TOURNAMENT.pickMatch, async ({ id }, call, picked) => {
    const [stage = 0, slot = 0] = picked.split('/').map(Number);
    const found = await matchToScore(call.services, call.actor, { id, stage, slot });
    await (found.ok ? call.ask(scoreForm(found.value)) : call.reply(tournamentRefusal(found.problem)));
  }),
  onSubmit(TOURNAMENT.score, async ({ first, second, ...match }, call, texts) => {
    const typed = [texts.first ?? '', texts.second ?? ''] as const;
    const entered = await enterScore(call.services, call.actor, match, [first, second], typed);
    await (entered.ok ? call.replace(scoredView(entered.value)) : call.reply(scoreRefusal(entered.problem, typed)));
  }),
];
