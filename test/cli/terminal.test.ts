import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchSqlite } from '../support/databases.ts';
import { runProgram } from '../support/processes.ts';

test.concurrent.each([
  ['score', 'apple\n', 'Enter a word: Scrabble value is : 9\n'],
  ['score', 'a-b 1', 'Enter a word: Scrabble value is : 4\n'],
  ['score', '\r\n', 'Enter a word: Scrabble value is : 0\n'],
  ['score --tiles es carro', '', 'Scrabble value is : 13\n'],
  [
    'score --strict',
    'a1\r\n\r\nquiz',
    `${'Enter a single word: Error! Invalid Input!\n'.repeat(2)}Enter a single word: 22\n`,
  ],
  ['score --strict quiz', '', '22\n'],
  ['duel', 'red\r\nwheelbarrow', 'Player 1: Player 2: Player 2 wins!\n'],
  ['duel Question? Question!', '', 'Tie!\n'],
  ['duel quiz', 'cat\n', 'Player 2: Player 1 wins!\n'],
])('%s, given %j', async (args, input, stdout) => {
  expect(await runProgram(args.split(' '), { input })).toEqual({ code: 0, stdout, stderr: '' });
});

test.concurrent.each([
  ['score', '', /input ended/],
  ['score --strict', '1\n2\n', /input ended/],
  ['score --strict QUI[Z]', '', /Invalid Input/],
  ['duel', 'one\n', /input ended/],
  ['score --tiles xx', '', /en, fr, de/],
  ['wordlist nowhere.txt', '', /Cannot read nowhere.txt/],
])('%s, given %j, fails with a reason', async (args, input, reason) => {
  expect(await runProgram(args.split(' '), { input })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(reason),
  });
});

test('wordlist prints the words, and reports apart from them', async () => {
  const { folder, remove } = scratchSqlite();
  onTestFinished(remove);
  writeFileSync(join(folder, 'list.txt'), 'cuna\r\nchoza\r\nkilo\r\nbaño');
  expect(await runProgram(['wordlist', 'list.txt', '--tiles', 'es'], { cwd: folder })).toEqual({
    code: 0,
    stdout: 'BAÑO\nCHOZA\nCUNA\n',
    stderr: 'Words taken: 3. Repeats: 0. Lines skipped: 1.\nLine 3, "kilo": has a letter that the tile set lacks\n',
  });
});
