import { expect, test } from 'vitest';
import { readGame } from '../../src/core/board/read-game.ts';
import { readPosition } from '../../src/core/board/read-position.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { must } from './tables.ts';

const EMPTY = Array(15).fill('15').join('/');
const choice = (chosen) => ({ chosen: TILE_SETS[chosen], usual: TILE_SETS.it });
const game = (text, chosen) => readGame(`#player1 a\n#player2 b\n${text}`, choice(chosen));
const position = (text, chosen) => readPosition(text, choice(chosen));

test.each([
  ['french', 'CSW21', 'fr'],
  ['Words_With_Friends', '', 'wwf'],
  ['', 'osps49', 'pl'],
  ['', 'OSPD4', 'en'],
  ['', 'FILE2017', 'es'],
  ['', 'Homebrew', 'it'],
])('the distribution "%s" and the lexicon "%s" mean %s, unless a set is chosen', (distribution, lexicon, key) => {
  const gcg = `#lexicon ${lexicon}\n#tile-distribution ${distribution}`;
  const cgp = `${EMPTY} A/ ${lexicon && `lex ${lexicon};`} ${distribution && `ld ${distribution};`}`;
  const setsWith = (chosen) => [game(gcg, chosen), position(cgp, chosen)].map((read) => must(read).set.key);
  expect([...setsWith(undefined), ...setsWith('de')]).toEqual([key, key, 'de', 'de']);
});

test('a set or a board that is not here is refused by name, but not in a note', () => {
  expect(game('#tile-distribution english_super').problem).toMatchObject({
    code: 'unknown-tiles',
    name: 'english_super',
  });
  expect(position(`${EMPTY} A/ 0/0 0 bdn SuperCrosswordGame;`, 'en').problem).toMatchObject({ code: 'unknown-board' });
  expect(game('#note I said\n #tile-distribution klingon').ok).toBe(true);
});

test('a record that names no set is told the one that fits it', () => {
  expect(must(game('>a: 8G SKI +24 24', 'en')).fits.key).toBe('fr');
  expect(must(game('#lexicon CSW21\n>a: 8G SKI +24 24')).fits).toBeUndefined();
  expect(must(game('>a: 8G SKI +99 99')).fits).toBeUndefined();
  expect(game('>a: 8H ŻÓŁW +28 28').problem).toMatchObject({ code: 'not-a-tile', fits: { key: 'pl' } });
});

test.each(['retain?', 'R E T A I N ?', 'rétain？/'])('%s is a rack on an empty board', (text) => {
  expect(must(position(text, 'en')).position).toEqual(must(position(`${EMPTY} RETAIN?/`, 'en')).position);
});

test.each([
  ['???????', { code: 'impossible-rack', tile: '?', most: 2 }],
  [`${EMPTY} ZZ/`, { code: 'impossible-rack', tile: 'Z', most: 1 }],
  ['retainers', { code: 'rack-too-long' }],
  ['woogles.io/game/abc', { code: 'web-address' }],
  ['<https://example.com>', { code: 'web-address' }],
  ['1'.repeat(5000), { code: 'too-long' }],
])('refusal %#', (text, problem) => expect(position(text, 'en').problem).toMatchObject(problem));
