import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseQuery } from '../../src/core/graph/query.ts';
import { checkBag, drawRack } from '../../src/core/tiles/bag.ts';
import { duelWords } from '../../src/core/tiles/loose-scoring.ts';
import { parsePlay, wordOf } from '../../src/core/tiles/notation.ts';
import { scorePlay } from '../../src/core/tiles/scoring.ts';
import { parseStart } from '../../src/core/tiles/square-notation.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { layTyped } from '../../src/features/racks/rules/rack.ts';
import { scoreChat } from '../../src/features/scoring/chat-words.ts';
import { anySet, anyText } from '../support/arbitraries.ts';
import { seeded } from '../support/random.ts';

const { en, es } = TILE_SETS;
const score = (word, at, set = en) => scorePlay(set, parsePlay(set, word).value, at && parseStart(at).value);

test.each([
  ['zebra', undefined, 'en', 16],
  ['QUI[Z]', undefined, 'en', 12],
  ['jumping', undefined, 'en', 19],
  ['zebra', '8H', 'en', 34],
  ['TE(A)RDOWN', 'D6', 'en', 74],
  ['([F])USEE', 'A1', 'en', 5],
  ['QU(A)RTZES', '1A', 'en', 293],
  ['[Z]OO', '1A', 'en', 6],
  ['zebra', '8H', 'wwf', 34],
  ['jumping', '8H', 'wwf', 87],
  ['kiwi', undefined, 'it', 2],
  ['CHORROS', '8H', 'es', 34],
])('%s at %s in %s is %i', (word, at, key, total) => expect(score(word, at, TILE_SETS[key]).value.total).toBe(total));

test.each([
  ['zebra', '8M', 'off-board'],
  ['zebra', 'A12', 'off-board'],
  ['(zebra)', '8H', 'nothing-placed'],
  ['quizzify', '8A', 'too-many-placed'],
  ['ze(b)ra', undefined, 'needs-square'],
])('%s at %s is refused as %s', (word, at, code) => expect(score(word, at).problem.code).toBe(code));

describe('the bag', () => {
  test.each([
    ['quizzify', undefined, 1, 31],
    ['pizzazz', undefined, 3, undefined],
    ['[A][B][C]', undefined, 3, undefined],
    // The real Z goes on the double letter: (1 + 1 + 0 + 20) × 3.
    ['razz', '1A', 1, 66],
  ])('%s at %s needs %i blanks', (word, at, blanksNeeded, realTotal) => {
    expect(checkBag(en, score(word, at).value)).toMatchObject({ blanksNeeded, realTotal });
  });

  test('says nothing of a word that it can spell', () => expect(checkBag(en, score('PIZ[Z]A').value)).toBeUndefined());

  test('is drawn from fairly, and never overdrawn', () => {
    const random = seeded(1);
    const racks = Array.from({ length: 4000 }, () => drawRack(en, random));
    const share = (tile) => racks.flat().filter((drawn) => drawn === tile).length / 28_000;
    expect(share('E')).toBeCloseTo(0.12, 2);
    expect(share('?')).toBeCloseTo(0.02, 2);
    expect(racks.some((rack) => rack.filter((tile) => tile === 'Z').length > 1)).toBe(false);
  });
});

describe('a rack', () => {
  test('cannot build CH from C and H', () => {
    expect(layTyped({ setKey: es.key, tiles: ['C', 'H', 'O', 'O'], squares: [] }, 'ocho').problem).toMatchObject({
      code: 'not-on-rack',
      tile: 'CH',
    });
    expect(layTyped({ setKey: es.key, tiles: ['?', 'O', 'O'], squares: [] }, 'ocho').value.points).toBe(2);
  });

  test('uses a blank only where needed, and earns the bonus for seven tiles', () => {
    expect(layTyped({ setKey: en.key, tiles: [...'AIPZ?ST'], squares: [] }, 'pizza').value.points).toBe(15);
    expect(layTyped({ setKey: en.key, tiles: [...'AEINRST'], squares: [] }, 'retains').value.points).toBe(57);
  });
});

describe('a duel of two words', () => {
  test('ignores what is no tile', () => {
    const { scores, outcome } = duelWords(en, ['Question?', 'Question!']);
    expect([outcome, scores[0].ignored]).toEqual(['tie', ['?']]);
  });

  test('keeps a blank beside an ignored character', () =>
    expect(duelWords(en, ['QUI[Z]!', 'QUI[Z']).scores.map(({ total }) => total)).toEqual([12, 22]));

  test('swaps its winner when its words are swapped', () => {
    fc.assert(
      fc.property(anySet, anyText, anyText, (set, first, second) => {
        const { outcome } = duelWords(set, [first, second]);
        expect(duelWords(set, [second, first]).outcome).toBe(outcome === 'tie' ? 'tie' : 1 - outcome);
      }),
    );
  });
});

test('chat is scored without its mentions, links, emoji, code and contractions', () => {
  const chat =
    "<@123> a Zebra, zebra! `jazz` ```\nfizz\n``` https://quiz.example/x <:buzz:42> <t:1:R> @here don't mp3 quiz";
  const { scores, skipped } = scoreChat(en, chat);
  expect(scores.map(({ tiles }) => wordOf(tiles))).toEqual(['QUIZ', 'ZEBRA', 'A']);
  expect(skipped).toBe(1);
});

test('an elision is two words, and the word after a link is kept', () => {
  const { scores } = scoreChat(TILE_SETS.fr, 'l’eau [ici](https://a.example),jeu ||https://a.example||thé');
  expect(scores.map(({ tiles }) => wordOf(tiles)).sort()).toEqual(['EAU', 'ICI', 'JEU', 'L', 'THE']);
});

test('no string makes the core throw', () => {
  fc.assert(
    fc.property(anySet, anyText, anyText, (set, text, other) => {
      const play = parsePlay(set, text);
      const scored = play.ok && scorePlay(set, play.value, parseStart(other).value);
      if (scored.ok) checkBag(set, scored.value);
      parseQuery(set, text, other);
      layTyped({ setKey: set.key, tiles: [...'AEINRS?'], squares: [] }, text);
      for (const { total } of [...scoreChat(set, text).scores, ...duelWords(set, [text, other]).scores])
        expect(total).toBeGreaterThanOrEqual(0);
    }),
    { numRuns: 1000 },
  );
});
