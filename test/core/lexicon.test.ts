import fc from 'fast-check';
import { expect, test } from 'vitest';
import { completionsOf, extensionsOf, findBestWords, findWords } from '../../src/core/graph/find-words.ts';
import { wordsStartingWith } from '../../src/core/graph/graph-search.ts';
import { judge } from '../../src/core/graph/lexicon.ts';
import { parseQuery } from '../../src/core/graph/query.ts';
import { graphFromBytes, graphToBytes } from '../../src/core/graph/word-graph.ts';
import { readTiles } from '../../src/core/tiles/spelling.ts';
import { pointsOf, TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { packQuery, unpackQuery } from '../../src/features/lookups/find-query.ts';
import { anySet } from '../support/arbitraries.ts';
import { lexiconOf } from '../support/words.ts';

const { en, es } = TILE_SETS;
// Few tiles, so that random racks make words; C, H and CH, so that long tiles matter.
const tile = fc.constantFrom('A', 'C', 'H', 'CH', 'Z');
const word = fc.array(tile, { minLength: 1, maxLength: 5 }).map((tiles) => tiles.join(''));
const words = fc.uniqueArray(word, { maxLength: 80, size: 'max' });

function matches(tiles, [part, ...rest]) {
  if (part === undefined) return tiles.length === 0;
  if (part === '*') return matches(tiles, rest) || (tiles.length > 0 && matches(tiles.slice(1), [part, ...rest]));
  return tiles.length > 0 && (part === '?' || part === tiles[0]) && matches(tiles.slice(1), rest);
}

function bruteForce(valid, rack, pattern) {
  return valid.flatMap((candidate) => {
    const { tiles } = readTiles(es, candidate);
    const left = [...rack, ...pattern.filter((part) => part !== '?' && part !== '*')];
    let points = 0;
    for (const needed of tiles) {
      const used = left.includes(needed) ? needed : '?';
      if (!left.includes(used)) return [];
      left.splice(left.indexOf(used), 1);
      points += pointsOf(es, used);
    }
    return matches(tiles, pattern) ? [`${candidate} ${points}`] : [];
  });
}

test('a search finds what brute force finds, best first', async () => {
  const rack = fc.array(fc.oneof({ arbitrary: tile, weight: 5 }, { arbitrary: fc.constant('?'), weight: 1 }), {
    maxLength: 8,
  });
  const pattern = fc.oneof(
    fc.constant(['*']),
    fc.array(fc.oneof(tile, fc.constantFrom('?', '*')), { minLength: 1, maxLength: 4 }),
  );
  let finds = 0;
  await fc.assert(
    fc.asyncProperty(
      words,
      fc.dictionary(word, fc.boolean()),
      rack,
      pattern,
      async (listed, rulings, rack, pattern) => {
        const valid = [...new Set([...listed, ...Object.keys(rulings)])].filter(
          (candidate) => rulings[candidate] ?? true,
        );
        const found = findWords(lexiconOf(es, listed, rulings), { rack, pattern });
        expect(found.map(({ word, points }) => `${word} ${points}`).sort()).toEqual(
          bruteForce(valid, rack, pattern).sort(),
        );
        expect(found).toEqual(found.toSorted((a, b) => b.points - a.points));
        const best = findBestWords(es, lexiconOf(es, listed, rulings).offered, { rack, pattern }, 3);
        if (rack.length > 0) expect(best).toEqual({ best: found.slice(0, 3), total: found.length });
        finds += found.length;
      },
    ),
    { numRuns: 500 },
  );
  expect(finds).toBeGreaterThan(500);
});

test('a graph holds its words and no others, even when read from unaligned bytes', () => {
  fc.assert(
    fc.property(words, word, (listed, other) => {
      const lexicon = lexiconOf(es, listed);
      const bytes = Buffer.concat([Buffer.alloc(1), graphToBytes(lexicon.list.graph)]).subarray(1);
      expect([...wordsStartingWith(graphFromBytes(bytes), es, '')].sort()).toEqual(listed.toSorted());
      expect(judge(lexicon, readTiles(es, other).tiles).valid).toBe(listed.includes(other));
    }),
  );
});

test('words that end alike share their arcs, in the stored format', () => {
  expect([...lexiconOf(en, ['CATS', 'BATS']).list.graph]).toEqual([4, 0xd2, 0x193, 0x280, 0x301, 0x382]);
});

test('a ruling comes before the list, and with neither there is no verdict', () => {
  const lexicon = lexiconOf(en, ['CAT', 'DOG'], { DOG: false, BLORF: true });
  expect(['CAT', 'DOG', 'BLORF'].map((word) => judge(lexicon, [...word]))).toMatchObject([
    { source: 'list', valid: true },
    { source: 'ruling', valid: false },
    { source: 'ruling', valid: true },
  ]);
  expect(judge({ ...lexicon, list: undefined }, [...'CAT']).valid).toBeUndefined();
});

test('extensions, suggestions and finds follow rulings, and leave slurs out', () => {
  const lexicon = lexiconOf(en, ['OP', 'HOP', 'TOP', 'WOP', 'OPS', 'WOO'], { TOP: false, ZOP: true });
  expect(extensionsOf(lexicon, [...'OP'])).toEqual({ front: ['H', 'Z'], back: ['S'] });
  expect(completionsOf(lexicon, 'W', 25)).toEqual(['WOO']);
  expect(findWords(lexicon, { rack: [...'WOP'] }).map(({ word }) => word)).toEqual(['OP']);
  expect(judge(lexicon, [...'WOP']).valid).toBe(true);
});

test('C and H do not pass for the tile CH, in a list or in a ruling', () => {
  for (const lexicon of [lexiconOf(es, ['CHE']), lexiconOf(es, [], { CHE: true })])
    expect([judge(lexicon, ['CH', 'E']).valid, judge(lexicon, ['C', 'H', 'E']).valid]).toEqual([true, false]);
});

test('a Spanish C suggests CH words, and does not extend an H', () => {
  const lexicon = lexiconOf(es, ['CHOZA', 'HOZA', 'COSA']);
  expect(completionsOf(lexicon, 'C', 25)).toEqual(['CHOZA', 'COSA']);
  expect(extensionsOf(lexicon, [...'HOZA']).front).toEqual([]);
});

test.each([
  ['a'.repeat(16), '*', 'too-many-tiles'],
  ['ab???', '*', 'too-many-blanks'],
  ['ab', '?'.repeat(16), 'pattern-too-long'],
  ['ab*', '*', 'not-a-letter'],
])('the search %s, %s is refused as %s', (letters, pattern, code) =>
  expect(parseQuery(en, letters, pattern).problem.code).toBe(code),
);

test('spaces part tiles, and runs of * are one', () => {
  expect(parseQuery(es, 'c h cho?', '**a***').value).toEqual({
    rack: ['C', 'H', 'CH', 'O', '?'],
    pattern: ['*', 'A', '*'],
  });
});

test('a search round-trips through a button’s id', () => {
  const query = anySet.chain((set) =>
    fc.tuple(
      fc.constant(set),
      fc.record({
        rack: fc.array(fc.constantFrom('?', ...set.alphabet)),
        pattern: fc.array(fc.constantFrom('?', '*', ...set.alphabet)),
      }),
    ),
  );
  fc.assert(fc.property(query, ([set, asked]) => void expect(unpackQuery(set, packQuery(set, asked))).toEqual(asked)));
});
