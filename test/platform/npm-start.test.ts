import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchSqlite } from '../support/databases.ts';
import { openHost } from '../support/host.ts';
import { until } from '../support/reading.ts';

test.skipIf(process.platform === 'win32')('SIGTERM to npm alone stops the bot that it started', async () => {
  const { env } = await openHost();
  // Away from the checkout, so that no real .env is read.
  const { folder, remove } = scratchSqlite();
  onTestFinished(remove);
  copyFileSync('package.json', join(folder, 'package.json'));
  symlinkSync(resolve('dist'), join(folder, 'dist'));
  // --ignore-scripts skips the build that comes before `start`.
  const npm = spawn('npm', ['start', '--ignore-scripts', '--no-update-notifier'], {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: folder, ...env },
    detached: true,
  });
  let isRunning = true;
  npm.on('close', () => {
    isRunning = false;
  });
  onTestFinished(() => void (isRunning && process.kill(-npm.pid, 'SIGKILL')));
  let log = '';
  npm.stdout.on('data', (text) => {
    log += text;
  });
  await until('the bot to be ready', () => log.includes('"Ready"'), 50_000);

  npm.kill('SIGTERM');
  expect(await once(npm, 'exit')).toEqual([0, null]);
  await until('the bot to end', () => !isRunning);
  expect(log).toContain('"Stopping"');
});
