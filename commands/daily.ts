import {
  cardView,
  DAILY,
  DAILY_POSTS,
  type DailyProblem,
  dailyRackToPlay,
  dailyRefusal,
  dailyStartView,
  nextDailyRack,
  openDaily,
  playDaily,
  shareDaily,
  startDaily,
} from '../src/features/daily/index.ts';
import type { Call } from '../src/platform/discord/call.ts';
import { action, type Command, onPress } from '../src/platform/discord/command.ts';
import { rackReactions } from './shared/racks.ts';

async function showDaily(call: Call): Promise<void> {
  const opened = await openDaily(call.services, call.actor);
  if (!opened.ok) return call.reply(dailyRefusal(opened.problem));
  await ('postId' in opened.value ? call.publish(opened.value) : call.reply(dailyStartView(opened.value)));
}

/** The pressed message may be out of date. */
async function refuse(call: Call, play: { id: string }, problem: DailyProblem): Promise<void> {
  await call.update(DAILY_POSTS.play(play));
  await call.reply(dailyRefusal(problem));
}

export const daily: Command = {
  name: 'daily',
  scope: 'servers',
  action: action({}, (_, call) => showDaily(call)),
  reactions: [
    onPress(DAILY.open, (_, call) => showDaily(call)),
    // Start is on the member's own message, and on the day's announcement.
    onPress(DAILY.start, async (_, call) => {
      const started = await startDaily(call.services, call.actor);
      if (!started.ok) return call.reply(dailyRefusal(started.problem));
      await (call.isOnPrivateMessage ? call.update : call.publish)(started.value);
    }),
    onPress(DAILY.next, async (ref, call) => {
      const opened = await nextDailyRack(call.services, call.actor, ref);
      await (opened.ok ? call.update(opened.value) : refuse(call, ref, opened.problem));
    }),
    ...rackReactions({
      controls: DAILY,
      rackToPlay: dailyRackToPlay,
      play: playDaily,
      answerSealed: (call, play) => call.update(DAILY_POSTS.play(play)),
      refuse,
    }),
    onPress(DAILY.share, async (play, call) => {
      const shared = await shareDaily(call.services, call.actor, play.id);
      if (!shared.ok) return refuse(call, play, shared.problem);
      await call.update(DAILY_POSTS.play(play));
      await call.reply(cardView(shared.value));
    }),
  ],
};
