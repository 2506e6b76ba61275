import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { scratchSqlite } from '../support/databases.ts';
import { PROGRAM, runNode, runProgram } from '../support/processes.ts';
import { until } from '../support/reading.ts';

const ZEBRA = '15/15/15/15/15/15/15/5ZEBRA5/15/15/15/15/15/15/15';
const SEATS = '#player1 a Zoë\r\n#player2 b Bo\r\n';
const { folder: cwd, remove } = scratchSqlite();
afterAll(remove);

for (const [name, data] of Object.entries({
  'words.txt': 'zebra\nzebras\n',
  'right.gcg': Buffer.from(`${SEATS}>a: ABERZII 8F ZEBRA +32 32\r\n>b: 8F .....S +17 17\r\n`, 'latin1'),
  // ŻÓŁW, in Windows-1250, as saved from a terminal with its colours.
  'polish.gcg': Buffer.from(`\x1b[32m#lexicon OSPS49\x1b[0m\n${SEATS}>a: 8H \xaf\xd3\xa3W +28 28\n`, 'latin1'),
  'wrong.gcg': `${SEATS}>a: ABERZII 8F ZEBRA +30 30\n`,
  'broken.gcg': `${SEATS}>a: ABERZII 8M ZEBRA +52 52\n`,
  'huge.gcg': Buffer.from(`\ufeff${SEATS}#note ${'x'.repeat(600_000)}`, 'utf16le'),
}))
  writeFileSync(join(cwd, name), data);

const linesOf = (stdout) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

async function json(args) {
  const { code, stdout } = await runProgram([...args.split(' '), '--json'], { cwd });
  return { code, lines: linesOf(stdout) };
}

test('solve answers each line as it comes, and goes on after a bad one', async () => {
  const { child, output, ended } = runNode([PROGRAM, ...'solve --json --by score --wordlist words.txt'.split(' ')], {
    cwd,
  });
  child.stdin.write('15/15 ABC/\r\n');
  await until('the first answer', () => output.stdout.includes('\n'));
  child.stdin.end(`\r\n${ZEBRA} I?/ 0/32 0\r\n`);
  const { code, stdout } = await ended;
  expect(code).toBe(2);
  expect(linesOf(stdout)).toEqual([
    { error: expect.stringMatching(/15 rows.*has 2/) },
    { count: 1, moves: [{ at: '8F', word: '(ZEBRA)[S]', score: 16, leave: 'I', equity: expect.any(Number) }] },
  ]);
});

test('solve shows people the board and the moves', async () => {
  const { code, stdout } = await runProgram(['solve', ZEBRA, 'AEINRSQ/', '--top', '1']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/Z E B R A.*In the bag: 81.*\nK5 QINS +43 +AER +[\d.]+\n\n$/s);
});

test('replay exits with 1 for a wrong score, and 2 for a file that it cannot read', async () => {
  const wrong = { totals: [32, 0], differences: [{ line: 3, recorded: 30, computed: 32 }] };
  expect(await json('replay right.gcg wrong.gcg')).toEqual({
    code: 1,
    lines: [{ totals: [32, 17], differences: [] }, wrong],
  });
  const errors = [/Line 3.*off the board/, /nowhere.gcg/, /over 1 MB/].map((cause) => ({
    error: expect.stringMatching(cause),
  }));
  expect(await json('replay broken.gcg nowhere.gcg huge.gcg wrong.gcg')).toEqual({
    code: 2,
    lines: [...errors, wrong],
  });
});

test('replay names the players of a Latin-1 file', async () => {
  expect(await runProgram(['replay', 'right.gcg'], { cwd })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Z E B R A S.*Zoë 32, Bo 17/s),
  });
});

test('a record is decoded and scored as the tiles that it names require', async () => {
  expect(await json('replay polish.gcg')).toEqual({ code: 0, lines: [{ totals: [28, 0], differences: [] }] });
});

test('review counts players from 1, and has no best move without a rack', async () => {
  const { code, lines } = await json('review right.gcg --wordlist words.txt');
  expect(code).toBe(0);
  expect(lines).toMatchObject([
    {
      turns: [
        {
          player: 1,
          played: { at: '8F', word: 'ZEBRA', score: 32, leave: 'II' },
          best: { at: '8D', score: 52 },
          loss: 20,
        },
        { player: 2, played: { word: '(ZEBRA)S' }, best: null, loss: 0 },
      ],
    },
  ]);
});

test.each([
  ['solve --top 0', /whole number/],
  ['solve --tiles no', /Norwegian has no built-in word list/],
])('%s fails with a reason', async (args, reason) => {
  expect(await runProgram(args.split(' '))).toMatchObject({ code: 1, stderr: expect.stringMatching(reason) });
});
