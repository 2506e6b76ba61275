// The compiled bot as a process: how it starts, reports and ends.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { openHost } from '../support/host.ts';
import { runProgram } from '../support/processes.ts';
import { answerOf, titleOf, until } from '../support/reading.ts';

test('missing settings are named', async () => {
  expect(await runProgram(['start'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/DISCORD_TOKEN is missing/),
  });
});

test('a wrong token ends the process with a reason, and is not printed', async () => {
  const { env } = await openHost();
  const { code, stdout, stderr } = await runProgram(['start'], {
    env: { ...env, DISCORD_TOKEN: 'quite.wrong.indeed' },
  });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^Discord refused DISCORD_TOKEN/)]);
  expect(stdout + stderr).not.toContain('quite.wrong');
});

test.each([
  [4004, /DISCORD_TOKEN/],
  [4014, /intents/],
])('gateway close %i ends the process with a reason', async (closeCode, reason) => {
  const { discord, launch } = await openHost();
  const bot = await launch();
  discord.gateway.drop(closeCode);
  expect(await bot.ended).toMatchObject({ code: 1, stderr: expect.stringMatching(reason) });
});

test('SIGTERM lets a reply in flight finish', async () => {
  const { discord, launch, member } = await openHost();
  const bot = await launch();
  let ended: Promise<unknown>;
  discord.interceptOnce(/callback/, async () => {
    ended = bot.kill('SIGTERM');
    await until('the bot to begin stopping', () => bot.output.stdout.includes('Stopping'));
  });
  const exchange = await discord.app.slash(member(), 'privacy export');
  expect(await ended).toMatchObject({ code: 0 });
  expect(titleOf(answerOf(exchange))).toBe('Here’s your data');
});

test('/healthz follows the gateway, /metrics counts, and the log is JSON', async () => {
  const { discord, launch, member, freePort } = await openHost();
  const port = await freePort();
  const bot = await launch({ HTTP_PORT: port, LOG_LEVEL: 'debug' });
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  expect(await (await get('/healthz')).json()).toEqual({ gateway: true, database: true, deadlines: true });
  await discord.app.slash(member(), 'score', { word: 'cat' });
  await until('the count', async () =>
    (await (await get('/metrics')).text()).includes(
      'tripleword_interactions_total{command="score",outcome="handled"} 1',
    ),
  );

  discord.gateway.drop();
  await until('503', async () => (await get('/healthz')).status === 503);
  await until('200', async () => (await get('/healthz')).status === 200);
  expect(
    bot.output.stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg),
  ).toContain('Interaction');
  expect(bot.output.stderr).toBe('');
});

test('a port in use stops the start', async () => {
  const { env } = await openHost();
  const other = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const ended = await runProgram(['start'], { env: { ...env, HTTP_PORT: String(other.address().port) } });
  expect(ended).toMatchObject({ code: 1, stderr: expect.stringContaining('HTTP_PORT') });
});
