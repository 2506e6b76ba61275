// Many duels at once: invited, accepted, and running out of time.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLOCKS } from '../src/features/duel/kinds.ts';
import { batchesOf } from '../src/platform/db/pages.ts';
import { dueAtOf, startClock } from '../src/platform/schedule/deadlines.ts';
import type { Message } from '../src/simulator/messages.ts';
import type { Actor } from '../src/simulator/people.ts';
import { answerOf, buttonId, labelsOf, until } from '../test/support/reading.ts';
import { type Figure, lateOf, timed } from './figures.ts';
import { subjectOf } from './members.ts';
import { countEdits, PATIENCE_MS, type Rig, startRig, whileScoring } from './rig.ts';

const LOCK_MS = 10_000;

interface Invited {
  readonly id: string;
  readonly guest: Actor;
  readonly message: Message;
  readonly respondedMs: number;
}

async function invite({ discord, members }: Rig): Promise<Invited> {
  const guest = members.add('Basil');
  discord.users.set(guest.id, guest);
  const responding = timed(() => discord.app.slash(members.add('Amber'), 'duel', { p1: `<@${guest.id}>`, rounds: 1 }));
  const message = answerOf(await members.answered(responding.then(([exchange]) => exchange)));
  return { id: subjectOf(message, 'Accept'), guest, message, respondedMs: (await responding)[1] };
}

async function inviteCalmly(rig: Rig, count: number): Promise<Invited[]> {
  const invited: Invited[] = [];
  for (const batch of batchesOf([...Array(count)], 20))
    invited.push(...(await Promise.all(batch.map(() => invite(rig)))));
  await rig.settled();
  return invited;
}

async function liveDuels(rig: Rig, count: number): Promise<Invited[]> {
  const duels = await inviteCalmly(rig, count);
  for (const batch of batchesOf(duels, 20))
    await Promise.all(batch.map(({ guest, message }) => rig.members.press(guest, message, 'Accept')));
  await rig.settled();
  return duels;
}

function endClocksAt(rig: Rig, duels: readonly Invited[], dueAt: number): Promise<void> {
  return rig.change(rig.guilds[0], async (change) => {
    for (const { id } of duels) {
      assert.ok(await dueAtOf(change.db, CLOCKS.liveRack({ id })), 'A duel is not live');
      await startClock(change, CLOCKS.liveRack({ id }), dueAt - change.now());
    }
  });
}

async function revealed(duels: readonly Invited[]): Promise<void> {
  for (const { message } of duels) await until('a reveal', () => labelsOf(message).includes('Rematch'), PATIENCE_MS);
}

export async function* writeLock(): AsyncGenerator<Figure> {
  const rig = await startRig();
  const duels = await liveDuels(rig, 10);
  await rig.run('score', { word: 'zebra' });
  await rig.probe();
  await endClocksAt(rig, duels, Date.now() + 1000);
  const [{ longestStallMs }, times] = await whileScoring(rig, () =>
    rig.change(rig.guilds[1], async () => {
      await sleep(LOCK_MS);
      assert.ok(
        duels.every(({ message }) => labelsOf(message).includes('Play word')),
        'The lock held nothing up',
      );
      return rig.probe();
    }),
  );
  yield* lateOf('/score, while another process holds the lock and 10 deadlines are due', times);
  yield { what: 'the longest stall', value: longestStallMs, unit: 'ms', atMost: 100 };
  yield { what: 'the reveals follow the lock by', value: (await timed(() => revealed(duels)))[1], unit: 'ms' };
  await rig.close();
}

/** In a process that has just started, and so has drawn and looked up nothing yet. */
export async function* deadlines(): AsyncGenerator<Figure> {
  const rig = await startRig();
  const duels = await liveDuels(rig, 300);
  await rig.restart();
  await rig.probe();
  await endClocksAt(rig, duels, Date.now());
  const [[, ms], times] = await whileScoring(rig, () => timed(() => revealed(duels)));
  const { longestStallMs, peakRssMb } = await rig.probe();
  yield { what: '300 duels that end at once are revealed in', value: ms / 1000, unit: 's' };
  yield { what: 'the longest stall', value: longestStallMs, unit: 'ms', atMost: 100 };
  yield { what: 'resident memory at its peak', value: peakRssMb, unit: 'MB', atMost: 300 };
  yield* lateOf('/score meanwhile', times);
  await rig.close();
}

export async function* invitations(): AsyncGenerator<Figure> {
  const rig = await startRig();
  const [invited, ms] = await timed(() => Promise.all(Array.from({ length: 500 }, () => invite(rig))));
  yield* lateOf(
    'first responses to /duel at once',
    invited.map(({ respondedMs }) => respondedMs),
  );
  yield { what: 'every invitation is shown within', value: ms / 1000, unit: 's' };
  await rig.close();
}

export async function* accepts(): AsyncGenerator<Figure> {
  const rig = await startRig();
  const { discord, members } = rig;
  const duels = await inviteCalmly(rig, 1000);
  Object.assign(discord, { latencyMs: 100, globalLimit: 50 });
  const counts = countEdits(rig);
  const accept = async ({ guest, message }: Invited): Promise<number> => {
    const responding = timed(() => discord.app.press(guest, message, buttonId(message, 'Accept')));
    await members.answered(responding.then(([exchange]) => exchange));
    assert.ok(labelsOf(message).includes('Play word'), 'A duel did not go live');
    return (await responding)[1];
  };
  const [times, ms] = await timed(() => Promise.all(duels.map(accept)));
  yield* lateOf('first responses to Accept at once, with 100 ms of latency', times);
  yield { what: 'every rack is shown within', value: ms / 1000, unit: 's', atMost: 10 };
  const [, pingsMs] = await timed(() => rig.settled());
  yield { what: 'a duel takes', value: counts.edits / duels.length, unit: 'edits', atMost: 1.2 };
  yield {
    what: `the last of ${counts.posts} pings in the channel comes after`,
    value: (ms + pingsMs) / 1000,
    unit: 's',
  };
  await rig.close();
}
