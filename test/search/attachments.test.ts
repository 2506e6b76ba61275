import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fail, ok } from '../../src/core/result.ts';
import { Attachments } from '../../src/search/attachments.ts';
import { en } from '../engine/fixtures.ts';

/** A file's `url` stands for its download, which a test can hold back. */
function open(hostMb) {
  const attachments = new Attachments(undefined, hostMb);
  onTestFinished(() => attachments.close());
  vi.spyOn(attachments, 'download').mockImplementation(({ url }) => url);
  return (server, data, download = ok(data)) => attachments.packList(server, { url: download, size: data.length }, en);
}

const small = Buffer.from('cat\ndog');

test('a small file does not wait for a huge one, and the queue has a bound', async () => {
  const send = open();
  const gate = {};
  const held = new Promise((resolve) => Object.assign(gate, { open: resolve }));
  const huge = Buffer.alloc(2 ** 20 + 1);
  const waiting = [...'abcdef'].map((server) => send(server, huge, held));

  expect((await send('small', small)).value.report.wordCount).toBe(2);
  expect(await send('a', small)).toEqual(fail('one-at-a-time'));
  expect(await send('g', huge)).toEqual(fail('queue-full'));
  expect(await send('g', gzipSync(huge))).toEqual(fail('queue-full'));
  gate.open(fail('download-failed'));
  expect(await Promise.all(waiting)).toEqual(Array(6).fill(fail('download-failed')));
  expect(await send('g', huge)).toEqual(fail('binary'));
});

test('a list that the host has no memory for is refused, and the next is read', { timeout: 120_000 }, async () => {
  const send = open(256);
  const neverFetched = new Promise(() => {});
  expect(await send('a', Buffer.alloc(20_000_000), neverFetched)).toEqual(fail('too-complex'));
  expect(await send('a', gzipSync(Buffer.alloc(40_000_000, 'abcdefghijklmno\n')))).toEqual(fail('too-complex'));
  expect((await send('a', Buffer.alloc(2 ** 20 + 4, 'cat\n'))).value.report.wordCount).toBe(1);
});
