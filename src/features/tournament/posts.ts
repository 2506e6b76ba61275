import type { View } from '../../platform/discord/view.ts';
import type { Change, DeliveryFailure, Retired, Services } from '../../platform/feature.ts';
import { handlePosts } from '../../platform/posts/kinds.ts';
import { markStale, saveDestination, sendPost } from '../../platform/posts/outbox.ts';
import type { NewPostKey, PostAddress } from '../../platform/posts/post.ts';
import { dueAtOf } from '../../platform/schedule/deadlines.ts';
import { channelOf } from './advance.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { awaitedIn, readRecord, type TournamentRecord } from './record.ts';
import { isOpen } from './rules/state.ts';
import { noteStageShown } from './steps.ts';
import { updateTournament } from './store.ts';
import { matchAt } from './tournament.ts';
import { callView, heldView, pastCallView, reminderView } from './views/calls.ts';
import { cardView } from './views/card.ts';
import { overviewOf, pastStageView, stageView } from './views/stage.ts';

type Drawing = View | Retired | undefined;

const RETIRED: Retired = { buttonsLeft: () => [] };

function drawing<Args extends { id: string }>(
  draw: (record: TournamentRecord, args: Args, services: Services, post: PostAddress) => Drawing | Promise<Drawing>,
) {
  return async (services: Services, args: Args, post: PostAddress): Promise<Drawing> => {
    const record = await readRecord(services, post.guildId, args.id);
    return record && draw(record, args, services, post);
  };
}

function isCurrent({ phase, postedStage }: TournamentRecord, stage: number): boolean {
  return phase === 'going' && stage === postedStage;
}

/** When the thread is deleted or locked, the tournament goes on in its channel. */
function movingToChannel<Args extends { id: string }>(keyOf: (args: Args) => NewPostKey) {
  return async (change: Change, args: Args, { post, isFinal }: DeliveryFailure): Promise<void> => {
    const channel = await channelOf(change.db, args);
    if (!isFinal || post.channelId === channel.channelId) return;
    await saveDestination(change, args.id, channel);
    await updateTournament(change, args.id, { hasThread: 0 });
    await markStale(change, POSTS.card(args));
    await sendPost(change, keyOf(args), channel);
  };
}

export const posts = handlePosts(POSTS, {
  card: { draw: drawing(cardView) },
  stage: {
    draw: drawing((record, { stage }) => (isCurrent(record, stage) ? stageView(record) : pastStageView(record, stage))),
    onDelivered: noteStageShown,
    onDeliveryFailed: movingToChannel(POSTS.stage),
  },
  reminder: {
    draw: drawing(async (record, { stage }, services) => {
      const awaited = isCurrent(record, stage) ? await awaitedIn(services, record.matches) : [];
      return awaited.length > 0 ? reminderView(record, awaited) : RETIRED;
    }),
    onDeliveryFailed: movingToChannel(POSTS.reminder),
  },
  held: { draw: drawing((record, { stage }) => heldView(record, isCurrent(record, stage))) },
  call: {
    draw: drawing(async (record, name, { db }, { messageId }) => {
      const match = matchAt(record, name);
      const applies = record.phase === 'going' && match?.calls === name.number && isOpen(match) && match.isStarted;
      if (applies) return callView(record, match, await dueAtOf(db, DEADLINES.report(name)));
      return match && messageId ? pastCallView(record, match, match.calls === name.number) : RETIRED;
    }),
    onDeliveryFailed: movingToChannel(POSTS.call),
  },
  result: { draw: drawing((record) => overviewOf(record)) },
  copy: { draw: drawing((record) => overviewOf(record)) },
});
