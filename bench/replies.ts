// /score beside a bot that does no work, and the heap over a long run.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { scoreLoosely } from '../src/core/tiles/loose-scoring.ts';
import { TILE_SETS } from '../src/core/tiles/tile-sets.ts';
import type { Message } from '../src/simulator/messages.ts';
import { pick, seeded } from '../test/support/random.ts';
import { titleOf } from '../test/support/reading.ts';
import { type Figure, median, timed } from './figures.ts';
import { type Rig, startRig } from './rig.ts';

const random = seeded(1);

async function score(rig: Rig): Promise<{ word: string; reply: Message }> {
  const word = Array.from({ length: 7 }, () => pick(random, TILE_SETS.en.alphabet)).join('');
  return { word, reply: await rig.run('score', { word }) };
}

const burst = (rig: Rig, size: number) => Promise.all(Array.from({ length: size }, () => score(rig)));

export async function* replies(): AsyncGenerator<Figure> {
  const [ours, bare] = [await startRig(), await startRig('bare')];
  const times: [number, number][] = [];
  for (let turn = 0; turn < 1000; turn++) {
    const [{ reply }, ms] = await timed(() => score(ours));
    assert.equal(reply.attachments.length, 1);
    times.push([ms, (await timed(() => score(bare)))[1]]);
  }
  const warm = times.slice(300);
  const ourMedian = median(warm.map(([ms]) => ms));
  yield { what: '/score with its picture', value: ourMedian, unit: 'ms' };
  yield {
    what: 'beside the bare bot',
    value: ourMedian / median(warm.map(([, ms]) => ms)),
    unit: 'times as long',
    atMost: 4,
  };
  const { rssMb } = await ours.probe();
  yield { what: 'resident memory', value: rssMb, unit: 'MB' };
  yield { what: 'beside the bare bot', value: rssMb / (await bare.probe()).rssMb, unit: 'times as much', atMost: 2 };

  const ratios: number[] = [];
  for (let turn = 0; turn < 5; turn++) {
    const [answers, ms] = await timed(() => burst(ours, 1000));
    for (const { word, reply } of answers)
      assert.equal(titleOf(reply), `${word}: ${scoreLoosely(TILE_SETS.en, word).total} points`);
    ratios.push(ms / (await timed(() => burst(bare, 1000)))[1]);
  }
  yield { what: 'a burst of 1,000, beside the bare bot', value: median(ratios), unit: 'times as long', atMost: 1.5 };
  await Promise.all([ours.close(), bare.close()]);
}

export async function* heap(): AsyncGenerator<Figure> {
  const rig = await startRig();
  const heapAfter = async (commands: number): Promise<number> => {
    for (let sent = 0; sent < commands; sent += 20) await burst(rig, 20);
    // The rate limiter holds each member for 10 seconds, which would measure the pace rather than a leak.
    await sleep(11_000);
    return (await rig.probe()).heapMb;
  };
  const early = await heapAfter(20_000);
  const late = await heapAfter(80_000);
  yield { what: 'the heap after 20,000 commands', value: early, unit: 'MB' };
  yield { what: 'after 100,000', value: late / early, unit: 'times as much', atMost: 1.1 };
  await rig.close();
}
