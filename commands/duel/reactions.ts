// The buttons and the form of a duel between members.

import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { disputePlay } from '../../src/features/cases/index.ts';
import {
  DUEL,
  DUEL_POSTS,
  type DuelProblem,
  duelRefusal,
  INVITATION_CLOSED,
  inviteAgain,
  moveInDuel,
  rackToPlay,
} from '../../src/features/duel/index.ts';
import { playForm, sealedView } from '../../src/features/racks/index.ts';
import type { Call } from '../../src/platform/discord/call.ts';
import { onPress, onSubmit, type Reaction } from '../../src/platform/discord/command.ts';
import type { PostKey } from '../../src/platform/posts/post.ts';
import { answerDispute } from '../shared/disputes.ts';

async function refuse(call: Call, id: string, problem: DuelProblem): Promise<void> {
  // The message may be behind because it could not be edited. This press brings a fresh token to edit it with.
  if (problem.code === 'moved-on' && !call.isOnPrivateMessage) await call.update(DUEL_POSTS.card({ id }));
  await call.reply(duelRefusal(problem));
}

/** These are pressed on the duel's own message, except Withdraw on a private refusal. */
async function move(call: Call, id: string, made: Parameters<typeof moveInDuel>[3]): Promise<void> {
  const moved = await moveInDuel(call.services, call.actor, id, made);
  if (!moved.ok) return refuse(call, id, moved.problem);
  await (call.isOnPrivateMessage ? call.replace(INVITATION_CLOSED) : call.update(DUEL_POSTS.card({ id })));
}

export const reactions: Reaction[] = [
  ...(['accept', 'decline', 'withdraw'] as const).map((type) =>
    onPress(DUEL[type], ({ id }, call) => move(call, id, { type })),
  ),
  onPress(DUEL.next, ({ id, round }, call) => move(call, id, { type: 'next', round })),

  onPress(DUEL.start, async ({ id }, call) => {
    const started = await moveInDuel(call.services, call.actor, id, { type: 'start' });
    if (!started.ok) return refuse(call, id, started.problem);
    // Where the bot cannot post, only a press's token can edit the public message for the reveal.
    if (!call.isOnPrivateMessage && !call.actor.destination.canPost) await call.update(DUEL_POSTS.card({ id }));
    await (call.isOnPrivateMessage ? call.update : call.publish)(started.value.rackPost as PostKey);
  }),

  onPress(DUEL.play, async (turn, call) => {
    const rack = await rackToPlay(call.services, call.actor, turn.id, turn.round);
    await (rack.ok ? call.ask(playForm(DUEL.play.id(turn), rack.value)) : refuse(call, turn.id, rack.problem));
  }),

  onSubmit(DUEL.play, async ({ id, round }, call, { word = '' }) => {
    const played = await moveInDuel(call.services, call.actor, id, { type: 'play', round, word });
    if (!played.ok) return refuse(call, id, played.problem);
    const { duel, rackPost, sealed } = played.value;
    if (rackPost && call.isOnPrivateMessage) return call.update(rackPost);
    await call.update(DUEL_POSTS.card({ id }));
    if (sealed) await call.reply(sealedView(TILE_SETS[duel.tiles], sealed));
  }),

  onPress(DUEL.rematch, async ({ id }, call) => {
    const opened = await inviteAgain(call.services, call.actor, id);
    await (opened.ok ? call.publish(DUEL_POSTS.card({ id: opened.value })) : refuse(call, id, opened.problem));
  }),

  onPress(DUEL.dispute, async ({ id }, call) => answerDispute(call, await disputePlay(call.services, call.actor, id))),
];
