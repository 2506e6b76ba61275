import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ratingChanges } from '../../../src/features/ratings/elo.ts';

test.each([
  [[1200, 1200], 0, [16, -16]],
  [[1200, 1200], 'tie', [0, 0]],
  [[1400, 1200], 0, [8, -8]],
  [[1400, 1200], 1, [-24, 24]],
  [[1400, 1200], 'tie', [-8, 8]],
])('%j with outcome %s changes by %j', (ratings, outcome, changes) =>
  expect(ratingChanges(ratings, outcome)).toEqual(changes),
);

test('no rating point is made or lost', () => {
  fc.assert(
    fc.property(fc.tuple(fc.nat(3000), fc.nat(3000)), fc.constantFrom(0, 1, 'tie'), (ratings, outcome) => {
      const [first, second] = ratingChanges(ratings, outcome);
      expect(first + second).toBe(0);
    }),
  );
});
