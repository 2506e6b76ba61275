// Packs the heavy word lists for real, from an installed package that has no development packages.
import { execFile, execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';

const PROGRAM = `
  import { subscribe } from 'node:diagnostics_channel';
  import { hasWord } from 'tripleword/dist/src/core/graph/word-graph.js';
  import { tilesIn } from 'tripleword/dist/src/core/tiles/spelling.js';
  import { TILE_SETS } from 'tripleword/dist/src/core/tiles/tile-sets.js';
  import { builtInList, isEverydayWord, prepareBuiltInList } from 'tripleword/dist/src/words/built-in.js';

  const [key, ...words] = process.argv.slice(2);
  const set = TILE_SETS[key];
  let children = 0;
  subscribe('child_process', () => children++);
  const wasPacked = builtInList(set) !== undefined;
  await Promise.all([prepareBuiltInList(set), prepareBuiltInList(set)]);
  const valid = words.filter((word) => hasWord(builtInList(set).graph, set, tilesIn(set, word))).join(' ');
  console.log(JSON.stringify({ wasPacked, children, valid, everyday: isEverydayWord(set, words[0].toUpperCase()) }));
`;

const folder = mkdtempSync(join(tmpdir(), 'tripleword-'));
afterAll(() => rmSync(folder, { recursive: true }));

beforeAll(() => {
  const npm = (args, cwd) => execFileSync('npm', args, { cwd, encoding: 'utf8' }).trim();
  const source = process.env.INSTALL_FROM ?? join(folder, npm(['pack', '--silent', '--pack-destination', folder]));
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  writeFileSync(join(folder, 'judge.mjs'), PROGRAM);
  npm(['install', '--ignore-scripts', source], folder);
}, 600_000);

async function judge(home, key, words) {
  const env = { ...process.env, HOME: join(folder, home), XDG_CACHE_HOME: '' };
  const args = ['judge.mjs', key, ...words.split(' ')];
  return JSON.parse((await promisify(execFile)(process.execPath, args, { cwd: folder, env })).stdout);
}

test.each([
  ['de', 'haus häuser ging ei und straße krankenhaus', 'km usw berlin goethe'],
  ['nl', 'huis huizen liep ei ijs december negeren', 'kg enz amsterdam'],
  ['pl', 'dom żółwie się ty', 'km itd kraków'],
  ['pt', 'casa coração falavam eu', 'km xiv lisboa'],
  ['ca', 'casa col·legi any ou', 'km etc barcelona'],
  ['sv', 'hus björn äta ko', 'kg osv stockholm'],
])('the %s list is packed on first use, once', { timeout: 300_000 }, async (key, valid, invalid) => {
  const words = `${valid} ${invalid}`;
  expect(await judge('home', key, words)).toEqual({ wasPacked: false, children: 1, valid, everyday: true });
  expect(await judge('home', key, words)).toEqual({ wasPacked: true, children: 0, valid, everyday: true });
});

test('processes that pack one list together all get it, and leave two files', { timeout: 300_000 }, async () => {
  const answers = await Promise.all([1, 2, 3].map(() => judge('shared', 'nl', 'huis kg')));
  expect(answers.map(({ valid }) => valid)).toEqual(['huis', 'huis', 'huis']);
  const entries = readdirSync(join(folder, 'shared'), { recursive: true, withFileTypes: true });
  expect(entries.flatMap((entry) => (entry.isFile() ? entry.name : [])).sort()).toEqual([
    'dutch-everyday.graph',
    'dutch.graph',
  ]);
});

test('a cache that cannot be written is named in the error', async () => {
  writeFileSync(join(folder, 'no-folder'), '');
  await expect(judge('no-folder', 'nl', 'huis')).rejects.toThrow(/ENOTDIR.*no-folder/);
});

test('each list’s licence is in the package', () => {
  const licences = readdirSync(join(folder, 'node_modules/tripleword/dist/word-lists/licences')).join(' ');
  const sources = 'english french spanish italian german dictionary-ca -fr -nl -pl -pt -sv nlptoolkit most-common';
  expect(sources.split(' ').filter((source) => !licences.includes(source))).toEqual([]);
});
