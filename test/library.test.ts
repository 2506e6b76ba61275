import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { duel, loadWords, replay, review, score, solve, TripleWordError } from '../src/index.ts';
import { runNode } from './support/processes.ts';

const examples = [...readFileSync('docs/library.md', 'utf8').matchAll(/```js\r?\n(.*?)```/gs)].map(([, code]) => code);

/** In the project's own folder, `tripleword` resolves through `exports` to the build. */
const run = (code) => runNode(['--input-type=module', '--eval', code], { cwd: process.cwd() }).ended;

test.each(examples)('example %# of the docs gives what its comments say', async (example) => {
  const claim = /^\s*(.+); \/\/ (.+)$/gm;
  const checked = example.replace(claim, '\ndeepStrictEqual($1, $2); console.log("checked");');
  const { stdout, stderr } = await run(`import { deepStrictEqual } from 'node:assert';\n${checked}`);
  expect({ stdout, stderr }).toEqual({ stdout: 'checked\n'.repeat(example.match(claim).length), stderr: '' });
});

test('importing it loads no other package', async () => {
  const hook = `export const resolve = (name, context, next) => /^(\\.|node:|tripleword$)/.test(name) ? next(name, context) : Promise.reject(new Error(name))`;
  const { stdout, stderr } = await run(`
    import { register } from 'node:module';
    register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
    console.log(Object.keys(await import('tripleword')).join(' '));`);
  expect(stdout || stderr).toBe('TripleWordError duel loadWords replay review score solve\n');
});

test.each([
  ['not-a-letter', () => score('ze8ra')],
  ['not-in-set', () => score('żółw')],
  ['needs-square', () => score('dog', { cross: 'O(P)' })],
  ['tile-not-placed', () => score('dog', { at: '8H', cross: 'X(I)' })],
  ['bad-argument', () => score(undefined)],
  ['unknown-tiles', () => duel('a', 'b', { tiles: 'constructor' })],
  ['no-word-list', () => loadWords('no')],
  ['bad-word-list', () => loadWords('en', { wordlist: '' })],
  ['too-many-blanks', async () => (await loadWords()).find('???')],
  ['bad-argument', () => solve('zebra', { top: 0 })],
  ['impossible-rack', () => solve('???????')],
  ['not-gcg', () => replay('Dear Bo')],
  ['missing-player', () => review('')],
])('bad input is thrown as %s', async (code, call) => {
  const error = await (async () => call())().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(TripleWordError);
  expect(error.code).toBe(code);
});
