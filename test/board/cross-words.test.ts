import { expect, test } from 'vitest';
import { scoreWithCrossWords } from '../../src/core/board/cross-words.ts';
import { summarise } from '../../src/core/board/game-summary.ts';
import { printMove } from '../../src/core/board/play.ts';
import { at, en, move, must, randomGame } from './tables.ts';

function score(main, cross) {
  const { tiles, start } = move(main);
  return scoreWithCrossWords(en, tiles, start, cross);
}

test.each(['O(P) G(I)', ' g(i),o(p), ', 'E10 O(P), F10 G(I)', '10e O（P）；G(I)'])('%s', (cross) => {
  expect(must(score('10D (D)OG', cross)).total).toBe(20);
});

test('with no cross-words it is the main word and its bonus', () => {
  expect(must(score('8H STAINER', ''))).toMatchObject({ bonus: 50, total: 66 });
});

test('a letter placed twice needs its square only when that changes the score', () => {
  expect(score('9I HAH', '(E)H').problem).toMatchObject({ code: 'which-square', starts: [at('I8'), at('K8')] });
  expect(must(score('9I HAH', 'I8 (E)H')).total).toBe(22);
  expect(must(score('9I HAH', 'K9 (E)H')).total).toBe(18);
  expect(must(score('9I HAH', '(E)H (A)H')).total).toBe(27);
  expect(must(score('9J HAH', '(E)H')).total).toBe(14);
});

test('a blank need be marked in the main word only', () => {
  expect(must(score('9I [H]A', '(E)H')).total).toBe(2);
  expect(must(score('9I HA[H]', '(E)H')).total).toBe(18);
  expect(must(score('9I HA[H]', '(E)[H]')).total).toBe(10);
});

test.each([
  ['8M ZEBRA', '', { code: 'off-board' }],
  ['8H S', '(CAT)S', { code: 'one-letter' }],
  ['10D (D)OG', 'OP', { code: 'needs-one-new-tile' }],
  ['10D (D)OG', '(OP)', { code: 'needs-one-new-tile' }],
  ['10D (D)OG', 'O', { code: 'crosses-nothing' }],
  ['10D (D)OG', 'O(P', { code: 'bad-cross-word', problem: { code: 'unclosed-bracket' } }],
  ['10D (D)OG', 'E16 O(P)', { code: 'bad-cross-square', problem: { code: 'no-such-row' } }],
  ['10D (D)OG', 'O(P) E10', { code: 'square-without-word' }],
  ['10D (D)OG', 'D(O)', { code: 'tile-not-placed', tile: 'D' }],
  ['10D (D)OG', 'O(P) O(X)', { code: 'tile-crossed-twice', tile: 'O' }],
  ['10D (D)OG', 'F10 O(P)', { code: 'wrong-square', starts: [at('E10')] }],
  ['1A DOG', '(S)O', { code: 'cross-off-board' }],
  ['15A DOG', 'O(X)', { code: 'cross-off-board' }],
  ['10D (D)OG', 'O(P) '.repeat(8), { code: 'too-many-cross-words' }],
])('%s with %s is refused', (main, cross, problem) => {
  expect(score(main, cross)).toMatchObject({ problem });
});

test('it agrees with the board on the plays of a random game', () => {
  const plays = randomGame(en, 2, 'single', 7).flatMap((game) => summarise(game).lastPlay ?? []);
  expect(plays.filter(({ words }) => words.length > 2).length).toBeGreaterThan(3);
  for (const { play, words, total } of plays) {
    const cross = words.slice(1).map(({ start, score: { tiles } }) => printMove({ start, tiles }));
    expect(must(score(printMove(play), cross.join(', '))).total).toBe(total);
  }
});
