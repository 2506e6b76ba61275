import { describe, expect, test } from 'vitest';
import {
  applyAnswer,
  offersRematch,
  seatsFor,
  whyNoRematch,
  whyUnrated,
} from '../../../src/features/contests/rules.ts';

const member = (memberId, answer = 'none') => ({ kind: 'member', memberId, answer });
const [OPEN, COMPUTER] = [{ kind: 'open' }, { kind: 'computer', level: 'easy' }];
const invitation = (...seats) => ({ hostId: 'host', stage: 'invited', seats });
const outcomeOf = (result) => (result.ok ? result.value.stage : result.problem.code);

describe('an invitation', () => {
  const challenge = invitation(member('host', 'accepted'), member('guest'));
  const open = invitation(member('host', 'accepted'), OPEN);
  const seen = invitation(member('host', 'committed'), member('guest'));
  const pairing = invitation(member('ann', 'committed'), member('bob'));

  test.each([
    [challenge, 'guest', 'accept', 'going'],
    [challenge, 'guest', 'decline', 'declined'],
    [challenge, 'guest', 'withdraw', 'not-host'],
    [challenge, 'host', 'accept', 'already-accepted'],
    [challenge, 'host', 'decline', 'withdrawn'],
    [challenge, 'other', 'accept', 'not-invited'],
    [challenge, 'other', 'decline', 'not-invited'],
    [open, 'other', 'accept', 'going'],
    [open, 'host', 'accept', 'already-accepted'],
    [invitation(member('ann'), member('bob')), 'ann', 'accept', 'invited'],
    [{ ...challenge, stage: 'lapsed' }, 'guest', 'accept', 'moved-on'],
    [seen, 'host', 'withdraw', 'committed'],
    [seen, 'host', 'decline', 'committed'],
    [seen, 'guest', 'decline', 'declined'],
    [pairing, 'ann', 'decline', 'committed'],
    [pairing, 'host', 'withdraw', 'committed'],
  ])('%# is answered', (contest, memberId, answer, expected) => {
    expect(outcomeOf(applyAnswer(contest, memberId, answer))).toBe(expected);
  });

  test('has only its host’s acceptance to begin with, also as a rematch', () => {
    expect(seatsFor('bob', [member('ann', 'committed'), member('bob'), COMPUTER])).toEqual([
      member('ann'),
      member('bob', 'accepted'),
      COMPUTER,
    ]);
  });
});

test('a rematch is for the players, once; a lapsed invitation is for its host too', () => {
  const over = { ...invitation(member('ann'), member('bob')), stage: 'over', rematchId: null, isArranged: false };
  expect(['ann', 'host'].map((who) => whyNoRematch(over, who)?.code)).toEqual([undefined, 'not-a-player']);
  expect(whyNoRematch({ ...over, stage: 'lapsed' }, 'host')).toBeUndefined();
  for (const change of [{ rematchId: 'next' }, { isArranged: true }, { stage: 'declined' }])
    expect(offersRematch({ ...over, ...change })).toBe(false);
});

test.each([
  [[member('a'), member('b')], [true, true], 2, null],
  [[member('a'), member('b')], [true, true], 3, 'pair-limit'],
  [[member('a'), member('b')], [true, false], 0, 'not-played'],
  [[member('a'), COMPUTER], [true, true], 0, 'practice'],
  [[member('a'), member('b'), member('c')], [true, true, true], 0, 'not-a-pair'],
])('result %# is rated or not', (seats, tookPart, ratedToday, expected) => {
  expect(
    whyUnrated(
      seats,
      tookPart.map((one) => ({ tookPart: one })),
      ratedToday,
    ),
  ).toBe(expected);
});
