import { expect, test } from 'vitest';
import { wordOf } from '../../../src/core/tiles/notation.ts';
import { TILE_SETS } from '../../../src/core/tiles/tile-sets.ts';
import { choosePlay } from '../../../src/features/duel/opponent.ts';
import { bestPlay, dealRack } from '../../../src/features/racks/rules.ts';
import { isEverydayWord } from '../../../src/words/built-in.ts';
import { seeded } from '../../support/random.ts';
import { builtInLexicon, lexiconOf } from '../../support/words.ts';

function simulate(set, duels) {
  const wits = { lexicon: builtInLexicon(set), random: seeded(7), isEveryday: (word) => isEverydayWord(set, word) };
  return Array.from({ length: duels }, () => {
    const rack = dealRack(wits.lexicon, wits.random).value;
    return Object.fromEntries(['easy', 'medium', 'expert'].map((level) => [level, choosePlay(level, rack, wits)]));
  });
}

function winShare(duels, strong, weak) {
  const margins = duels
    .map((duel) => (duel[strong]?.points ?? 0) - (duel[weak]?.points ?? 0))
    .filter((margin) => margin !== 0);
  return margins.filter((margin) => margin > 0).length / margins.length;
}

test.each([
  ['en', 1000],
  ['fr', 200],
])('in %s, each level beats the one below in 7 of 10 untied duels, over %i', (key, count) => {
  const duels = simulate(TILE_SETS[key], count);
  expect(winShare(duels, 'expert', 'medium')).toBeGreaterThanOrEqual(0.7);
  expect(winShare(duels, 'medium', 'easy')).toBeGreaterThanOrEqual(0.7);
  expect(Math.max(...duels.map(({ easy }) => easy?.tiles.length ?? 0))).toBe(4);
});

test('where the best word is a slur, the next best is played and shown', () => {
  const lexicon = lexiconOf(TILE_SETS.en, ['SQUAW', 'QUA']);
  const rack = [...'AQSUWEE'];
  expect(wordOf(bestPlay(lexicon, rack).tiles)).toBe('QUA');
  expect(wordOf(choosePlay('expert', rack, { lexicon }).tiles)).toBe('QUA');
});

test('a list with no long word deals no rack', () => {
  expect(dealRack(lexiconOf(TILE_SETS.en, ['CAT']), seeded(1)).problem.code).toBe('no-rack');
});
