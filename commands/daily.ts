import {
  DAILY,
  DAILY_POSTS,
  type DailyProblem,
  dailyRefusal,
  dailyStartView,
  openDaily,
  playDaily,
  rackToPlay,
  shareDaily,
  sharedView,
  startDaily,
} from '../src/features/daily/index.ts';
import { playForm } from '../src/features/racks/index.ts';
import type { Call } from '../src/platform/discord/call.ts';
import { action, type Command, onPress, onSubmit } from '../src/platform/discord/command.ts';

async function refuse(call: Call, id: string, problem: DailyProblem): Promise<void> {
  if (problem.code === 'daily-over' || problem.code === 'already-shared') await call.update(DAILY_POSTS.play({ id }));
  await call.reply(dailyRefusal(problem));
}

async function showDaily(call: Call): Promise<void> {
  const opened = await openDaily(call.services, call.actor);
  await (typeof opened === 'string'
    ? call.publish(DAILY_POSTS.play({ id: opened }))
    : call.reply(dailyStartView(opened)));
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
      await (started.ok
        ? (call.isOnPrivateMessage ? call.update : call.publish)(DAILY_POSTS.play({ id: started.value }))
        : call.reply(dailyRefusal(started.problem)));
    }),
    onPress(DAILY.play, async ({ id }, call) => {
      const open = await rackToPlay(call.services, call.actor, id);
      await (open.ok
        ? call.ask(playForm(DAILY.play.id({ id }), open.value.rack.rack))
        : refuse(call, id, open.problem));
    }),
    onSubmit(DAILY.play, async ({ id }, call, { word = '' }) => {
      const played = await playDaily(call.services, call.actor, id, word);
      await (played.ok ? call.update(DAILY_POSTS.play({ id })) : refuse(call, id, played.problem));
    }),
    onPress(DAILY.share, async ({ id }, call) => {
      const shared = await shareDaily(call.services, call.actor, id);
      if (!shared.ok) return refuse(call, id, shared.problem);
      await call.update(DAILY_POSTS.play({ id }));
      await call.reply(sharedView(shared.value));
    }),
  ],
};
