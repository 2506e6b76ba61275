// What /duel and /game do alike.
import {
  answerInvitation,
  cardOf,
  contestControl,
  contestRefusal,
  invite,
  inviteAgain,
  type KindName,
  OPPONENT_CHOSEN,
  type Player,
  WITHDRAWN,
  type Wish,
} from '../../src/features/contests/index.ts';
import type { Call } from '../../src/platform/discord/call.ts';
import { onPress, type Reaction } from '../../src/platform/discord/command.ts';

export function caller({ actor }: Call): Player {
  return { ...actor, kind: 'member' };
}

export async function sendInvitation<Name extends KindName>(call: Call, wish: Wish<Name>): Promise<void> {
  const card = await invite(call.services, call.actor, wish);
  if (!card.ok) return call.reply(contestRefusal(call.services, wish.kind, card.problem));
  // The private question whom to play has been answered.
  if (call.isOnPrivateMessage) await call.replace(OPPONENT_CHOSEN);
  await call.publish(card.value);
}

export function contestReactions(kind: KindName): Reaction[] {
  const answers = (['accept', 'decline', 'withdraw'] as const).map((answer) =>
    onPress(contestControl(kind, answer), async ({ id }, call) => {
      const answered = await answerInvitation(call.services, call.actor, { kind, id }, answer);
      // Withdraw is on a private refusal too.
      if (answered.ok) return call.isOnPrivateMessage ? call.replace(WITHDRAWN) : call.update(cardOf({ id }));
      // The card may be stale because it could not be edited. This press brings a fresh token to edit it with.
      if (answered.problem.code === 'moved-on' && !call.isOnPrivateMessage) await call.update(cardOf({ id }));
      await call.reply(contestRefusal(call.services, kind, answered.problem));
    }),
  );
  const rematch = onPress(contestControl(kind, 'rematch'), async ({ id }, call) => {
    const card = await inviteAgain(call.services, call.actor, { kind, id });
    await (card.ok ? call.publish(card.value) : call.reply(contestRefusal(call.services, kind, card.problem)));
  });
  return [...answers, rematch];
}
