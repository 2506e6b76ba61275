import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judgeFairly } from '../../../src/features/lexicon/fairness.ts';
import { changesToKeep } from '../../../src/features/lexicon/retention.ts';
import { DAY } from '../../support/club.ts';

/** The changes that are left, oldest first, when old ones are dropped after each. */
function keptOf(changes, deals) {
  let kept = [];
  for (const change of changes) kept = changesToKeep([change, ...kept], deals, change.at);
  return kept.reverse();
}

test('no run of a player’s own changes, however long or slow, helps them or harms their opponent', () => {
  const run = fc.array(fc.record({ listed: fc.boolean(), days: fc.integer({ min: 1, max: 60 }) }), { maxLength: 30 });
  fc.assert(
    fc.property(fc.boolean(), run, (listedAtDeal, own) => {
      let at = 2;
      const changes = own.map(({ listed, days }) => {
        at += days * DAY;
        return { memberId: 'ann', listed, at };
      });
      const [atDeal, ...since] = keptOf([{ memberId: 'ann', listed: listedAtDeal, at: 1 }, ...changes], [2]);
      const isValidFor = (player) =>
        judgeFairly(atDeal.listed, since, { player, players: ['ann', 'bob'], dealtAt: 2 }).valid;
      expect([atDeal.at, since.length <= 5]).toEqual([1, true]);
      expect(isValidFor(listedAtDeal ? 'bob' : 'ann')).toBe(listedAtDeal);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('another manager’s change is kept for as long as a game that it counts in is running', () => {
  const changes = ['old', 'neutral', ...Array(8).fill('ann')].map((memberId, at) => ({ memberId, at }));
  const makersKept = (deals) => new Set(keptOf(changes, deals).map(({ memberId }) => memberId));
  expect(makersKept([0.5])).toEqual(new Set(['old', 'neutral', 'ann']));
  expect(makersKept([])).toEqual(new Set(['ann']));
});
