// Installs the package in an empty folder, as a user would. INSTALL_FROM names another source, such as a git URL.
import { execFileSync } from 'node:child_process';
import { lstatSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchSqlite } from '../support/databases.ts';
import { openHost } from '../support/host.ts';
import { runNode, whenReady } from '../support/processes.ts';
import { answerOf, textOf, until } from '../support/reading.ts';

const ZEBRA = '15/15/15/15/15/15/15/5ZEBRA5/15/15/15/15/15/15/15 AEINRSQ/';

/** Plays until the bag is empty, and asks the worker for the last move. */
const ENDGAME = `
  import { bagSize } from './node_modules/tripleword/dist/src/core/engine/candidate.js';
  import { seededRandom } from './node_modules/tripleword/dist/src/core/engine/seeded.js';
  import { chooseMove } from './node_modules/tripleword/dist/src/core/engine/choose-move.js';
  import { playGame } from './node_modules/tripleword/dist/src/core/engine/self-play.js';
  import { TILE_SETS } from './node_modules/tripleword/dist/src/core/tiles/tile-sets.js';
  import { Engine } from './node_modules/tripleword/dist/src/search/engine.js';
  import { builtInList } from './node_modules/tripleword/dist/src/words/built-in.js';
  import { leavesOf } from './node_modules/tripleword/dist/src/words/leaves/index.js';

  const set = TILE_SETS.en;
  const [seat, random, endgames] = [{ set, graph: builtInList(set).graph }, seededRandom(4), []];
  const player = (position) => {
    if (bagSize(set, position) === 0) endgames.push(position);
    return chooseMove('medium', { ...seat, leaves: leavesOf(set), position, random }, { now: () => 0 });
  };
  playGame(set, [player, player], random);
  const engine = new Engine();
  console.log(JSON.stringify(await engine.chooseMove('expert', { ...seat, position: endgames[0], seed: 1 })));
  engine.close();
`;

// Long enough to compile better-sqlite3 twice, where it has no ready-made binary.
test('the installed program scores, solves, registers and runs', { timeout: 1_500_000 }, async () => {
  const { folder, remove } = scratchSqlite();
  onTestFinished(remove);
  const npm = (args, cwd) => execFileSync('npm', args, { cwd, encoding: 'utf8' }).trim();
  const source = process.env.INSTALL_FROM ?? join(folder, npm(['pack', '--silent', '--pack-destination', folder]));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true }));
  npm(['install', source], folder);
  const installed = readdirSync(folder, { recursive: true }).filter((name) => name.startsWith('node_modules'));
  expect(installed.reduce((bytes, name) => bytes + lstatSync(join(folder, name)).size, 0)).toBeLessThan(160 * 2 ** 20);

  const program = join(folder, 'node_modules', '.bin', 'tripleword');
  expect(execFileSync(program, ['score', 'zebra'], { cwd: folder, encoding: 'utf8' })).toBe('Scrabble value is : 16\n');
  expect(execFileSync(program, ['solve', ZEBRA], { cwd: folder, encoding: 'utf8' })).toContain('K5 QINS');
  writeFileSync(join(folder, 'endgame.mjs'), ENDGAME);
  const endgame = await runNode(['endgame.mjs'], { cwd: folder }).ended;
  expect(endgame).toMatchObject({ code: 0, stderr: '' });
  expect(JSON.parse(endgame.stdout).score).toBeGreaterThan(0);

  const { discord, member } = await openHost();
  discord.commands.clear();
  writeFileSync(
    join(folder, '.env'),
    Object.entries(discord.environment)
      .map((entry) => entry.join('='))
      .join('\n'),
  );
  expect(await runNode([program, 'register'], { cwd: folder }).ended).toMatchObject({ code: 0 });

  expect(await runNode([program, 'doctor'], { cwd: folder }).ended).toMatchObject({ code: 0 });

  const bot = await whenReady(runNode([program, 'start'], { cwd: folder, env: { HOME: folder } }));
  onTestFinished(() => bot.kill());
  const run = async (path, values) =>
    answerOf(await discord.app.slash(member({ permissions: ['Administrator'] }), path, values));
  const geese = await run('define', { word: 'geese' });
  expect([textOf(geese), geese.attachments.length]).toEqual([expect.stringMatching(/✅.*GOOSE/s), 1]);
  const solution = await run('solve', { position: ZEBRA });
  await until('the worker', () => !solution.loading, 120_000);
  expect(textOf(solution)).toContain('QINS');
  expect(textOf(await run('judge', { words: 'żółw', tiles: 'pl' }))).toContain('✅');
  const report = await run('settings wordlist', { file: { name: 'a.txt', data: Buffer.from('cat') }, name: 'Club' });
  await until('the upload', () => !report.loading);
  expect(textOf(report)).toMatch(/\b1 word/);
  expect(await bot.kill('SIGTERM')).toMatchObject({ code: 0 });
});
