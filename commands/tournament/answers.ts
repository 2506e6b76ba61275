import { cardOf, type Done, tournamentRefusal } from '../../src/features/tournament/index.ts';
import type { Call } from '../../src/platform/discord/call.ts';
import type { View } from '../../src/platform/discord/view.ts';

/** A private view takes the place of the private message that led to it. */
export function answerPrivately(call: Call, view: View): Promise<void> {
  return (call.isOnPrivateMessage ? call.replace : call.reply)(view);
}

/** For a button of the card. */
export function answerOnCard(call: Call, id: string, done: Done): Promise<void> {
  return done.ok ? call.update(cardOf({ id })) : call.reply(tournamentRefusal(done.problem));
}

/** For Leave and Cancel, which may ask first. On the card, its edit is answer enough. */
export function answerStep<Step extends string>(
  call: Call,
  id: string,
  step: Done<Step>,
  views: Record<Step | 'done', View>,
): Promise<void> {
  if (!step.ok) return call.reply(tournamentRefusal(step.problem));
  if (step.value !== 'done') return call.reply(views[step.value]);
  return call.isOnPrivateMessage ? call.replace(views.done) : call.update(cardOf({ id }));
}
