// The buttons and the form of a duel between members.
import { cardOf } from '../../src/features/contests/index.ts';
import {
  DUEL,
  type DuelProblem,
  duelRefusal,
  nextLiveRack,
  playInDuel,
  rackToPlay,
  startOwnRack,
} from '../../src/features/duel/index.ts';
import { playForm, sealedView } from '../../src/features/racks/index.ts';
import type { Call } from '../../src/platform/discord/call.ts';
import { onPress, onSubmit, type Reaction } from '../../src/platform/discord/command.ts';
import { contestReactions } from '../shared/contests.ts';

async function refuse(call: Call, duel: { id: string }, problem: DuelProblem): Promise<void> {
  // The card may be stale because it could not be edited. This press brings a fresh token to edit it with.
  if (problem.code === 'moved-on' && !call.isOnPrivateMessage) await call.update(cardOf(duel));
  await call.reply(duelRefusal(problem));
}

export const reactions: Reaction[] = [
  ...contestReactions('duel'),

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

  onPress(DUEL.play, async (rack, call) => {
    const tiles = await rackToPlay(call.services, call.actor, rack);
    await (tiles.ok ? call.ask(playForm(DUEL.play.id(rack), tiles.value)) : refuse(call, rack, tiles.problem));
  }),

  onSubmit(DUEL.play, async (rack, call, { word = '' }) => {
    const played = await playInDuel(call.services, call.actor, rack, word);
    if (!played.ok) return refuse(call, rack, played.problem);
    const { set, rackPost, play } = played.value;
    if (rackPost && call.isOnPrivateMessage) return call.update(rackPost);
    await call.update(cardOf(rack));
    if (play) await call.reply(sealedView(set, play));
  }),
];
