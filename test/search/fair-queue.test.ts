import { expect, test } from 'vitest';
import { FairQueue } from '../../src/search/fair-queue.ts';

test('servers take turns, and a job that fails stops no other', async () => {
  const queue = new FairQueue();
  const order = [];
  const jobs = ['a1', 'a2', 'a3', 'b1', 'b2', 'c1'].map((name) =>
    queue.run(name[0], async () => {
      order.push(name);
      if (name === 'b1') throw new Error(name);
    }),
  );
  expect(queue.waiting).toBe(5);
  const ended = await Promise.allSettled(jobs);
  expect(order).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3']);
  expect(ended.map(({ status }) => status).indexOf('rejected')).toBe(3);
});

test('a job that is asked for as another ends runs once, and alone', async () => {
  const queue = new FairQueue();
  let running = 0;
  const job = async () => {
    const others = running++;
    await new Promise(setImmediate);
    running--;
    return others;
  };
  const oneAfterAnother = async (server) => [await queue.run(server, job), await queue.run(server, job)];
  expect(await oneAfterAnother('a')).toEqual([0, 0]);
  expect((await Promise.all([...'aab'].map(oneAfterAnother))).flat()).toEqual([0, 0, 0, 0, 0, 0]);
});
