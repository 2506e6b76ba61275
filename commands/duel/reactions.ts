// The buttons and the form of a duel between members.
import { cardOf } from '../../src/features/contests/index.ts';
import {
  DUEL,
  type DuelProblem,
  duelRackToPlay,
  duelRefusal,
  nextLiveRack,
  playInDuel,
  startOwnRack,
} from '../../src/features/duel/index.ts';
import { sealedView } from '../../src/features/racks/index.ts';
import type { Call } from '../../src/platform/discord/call.ts';
import { onPickMember, onPress, type Reaction } from '../../src/platform/discord/command.ts';
import { mentioned } from '../../src/platform/discord/options.ts';
import { contestReactions } from '../shared/contests.ts';
import { rackReactions, showPrivately } from '../shared/racks.ts';
import { invite } from './invite.ts';

async function refuse(call: Call, duel: { id: string }, problem: DuelProblem): Promise<void> {
  // The card may be stale because it could not be edited. This press brings a fresh token to edit it with.
  if (problem.code === 'moved-on' && !call.isOnPrivateMessage) await call.update(cardOf(duel));
  await call.reply(duelRefusal(problem));
}

export const reactions: Reaction[] = [
  ...contestReactions('duel'),

  onPress(DUEL.whom, ({ whom, ...terms }, call) =>
    whom === 'computer'
      ? invite(call, [whom], { ...terms, level: terms.level ?? 'easy' })
      : invite(call, ['anyone'], terms),
  ),
  onPickMember(DUEL.whom, (terms, call, picked) => invite(call, [picked], terms)),
  onPress(DUEL.named, ({ first, second, tiles }, call) =>
    invite(
      call,
      [first, second].map((userId) => mentioned(call.interaction, userId)),
      { tiles },
    ),
  ),
  // The message that has this button is no question, and so stays as it is.
  onPress(DUEL.me, (_, call) => invite({ ...call, isOnPrivateMessage: false }, ['computer'], { level: 'easy' })),

  onPress(DUEL.next, async (rack, call) => {
    const asked = await nextLiveRack(call.services, call.actor, rack);
    await (asked.ok ? call.update(cardOf(rack)) : refuse(call, rack, asked.problem));
  }),

  onPress(DUEL.start, async (duel, call) => {
    const started = await startOwnRack(call.services, call.actor, duel.id);
    if (!started.ok) return refuse(call, duel, started.problem);
    // Where the bot cannot post, only a press's token can edit the card for the reveal.
    if (!call.isOnPrivateMessage && !call.actor.destination.canPost) await call.update(cardOf(duel));
    await (call.isOnPrivateMessage ? call.update : call.publish)(started.value);
  }),

  ...rackReactions({
    controls: DUEL,
    rackToPlay: duelRackToPlay,
    play: playInDuel,
    async answerSealed(call, played, word) {
      const { rackPost, isRevealed, rack, isValid } = played;
      if (rackPost && call.isOnPrivateMessage) return call.update(rackPost);
      // The card that was pressed becomes the reveal, which has the word's working.
      if (isRevealed && !call.isOnPrivateMessage) return call.update(cardOf(played));
      if (!call.isOnPrivateMessage) await call.update(cardOf(played));
      await showPrivately(call, sealedView(rack, word, isValid, isRevealed), played);
    },
    refuse,
  }),
];
