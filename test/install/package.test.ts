// Installs the package in an empty folder, as a user would. INSTALL_FROM names another source, such as a git URL.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchSqlite } from '../support/databases.ts';
import { openHost } from '../support/host.ts';
import { runNode, whenReady } from '../support/processes.ts';
import { answerOf, textOf, until } from '../support/reading.ts';

// Long enough to compile better-sqlite3 twice, where it has no ready-made binary.
test('the installed program scores, registers and runs', { timeout: 1_500_000 }, async () => {
  const { folder, remove } = scratchSqlite();
  onTestFinished(remove);
  const npm = (args, cwd) => execFileSync('npm', args, { cwd, encoding: 'utf8' }).trim();
  const source = process.env.INSTALL_FROM ?? join(folder, npm(['pack', '--silent', '--pack-destination', folder]));
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ private: true, allowScripts: { 'better-sqlite3': true } }),
  );
  npm(['install', source], folder);

  const program = join(folder, 'node_modules', '.bin', 'tripleword');
  expect(execFileSync(program, ['score', 'zebra'], { cwd: folder, encoding: 'utf8' })).toBe('Scrabble value is : 16\n');

  const { discord, member } = await openHost();
  discord.commands.clear();
  writeFileSync(
    join(folder, '.env'),
    Object.entries(discord.environment)
      .map((entry) => entry.join('='))
      .join('\n'),
  );
  expect(await runNode([program, 'register'], { cwd: folder }).ended).toMatchObject({ code: 0 });

  const bot = await whenReady(runNode([program, 'start'], { cwd: folder }));
  onTestFinished(() => bot.kill());
  const run = async (path, values) =>
    answerOf(await discord.app.slash(member({ permissions: ['Administrator'] }), path, values));
  const geese = await run('define', { word: 'geese' });
  expect([textOf(geese), geese.attachments.length]).toEqual([expect.stringMatching(/✅.*GOOSE/s), 1]);
  const report = await run('settings wordlist', { file: { name: 'a.txt', data: Buffer.from('cat') }, name: 'Club' });
  await until('the upload', () => !report.loading);
  expect(textOf(report)).toContain('Took 1 word');
  expect(await bot.kill('SIGTERM')).toMatchObject({ code: 0 });
});
