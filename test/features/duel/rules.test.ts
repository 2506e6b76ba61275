import { expect, test } from 'vitest';
import { fail, ok } from '../../../src/core/result.ts';
import { awaited, duelOutcome, hasSeen, openRackOf, totalsOf } from '../../../src/features/duel/duel.ts';
import {
  askForNext,
  attemptRack,
  begin,
  breakTie,
  dealRest,
  endLiveRack,
  endOwnRack,
  endOwnTime,
  finish,
  newDuel,
  openOwnRack,
  rackFor,
  takeBackRack,
  toOwnTime,
} from '../../../src/features/duel/rules.ts';

const [HOST, GUEST] = [0, 1];
const deal = () => ok({ setKey: 'en', tiles: [...'AEINRST'], squares: [], par: null, dealtAt: 0 });
const cannotDeal = () => fail({ code: 'no-racks' });
const wordWorth = (points) => ({ tiles: [], points });

const live = (rackCount, tieBreaks = 0) => begin(newDuel({ rackCount, tieBreaks }, null), deal, true, GUEST);
const inOwnTime = (rackCount) => begin(newDuel({ rackCount }, null), deal, false, GUEST);
const open = (duel, side) => openOwnRack(duel, side, deal).value;
const seal = (duel, side, points, isValid = true) =>
  attemptRack(duel, side, openRackOf(duel, side) + 1, { tried: [], sealed: wordWorth(points) }, isValid);
const tryOnly = (duel, side, points) =>
  attemptRack(duel, side, openRackOf(duel, side) + 1, { tried: [wordWorth(points)], sealed: null }, false);

test('a live rack is revealed by its second word, and a word that is not valid earns nothing', () => {
  const half = seal(live(2), HOST, 20);
  expect([half.phase, awaited(half), totalsOf(half)]).toEqual(['live', [GUEST], [0, 0]]);
  expect(rackFor(half, HOST, 1).problem.code).toBe('already-sealed');
  const both = seal(half, GUEST, 90, false);
  expect([both.phase, totalsOf(both)]).toEqual(['between', [20, 0]]);
});

test('the next rack comes when both ask, and a slow press cannot land on it', () => {
  const asked = askForNext(endLiveRack(live(3)), HOST, 1, deal, true).value;
  expect(askForNext(asked, HOST, 1, deal, true).problem.code).toBe('already-ready');
  const second = askForNext(asked, GUEST, 1, deal, true).value;
  expect([second.phase, second.racks.length]).toEqual(['live', 2]);
  expect(rackFor(second, HOST, 1).problem.code).toBe('moved-on');
  expect(askForNext(endLiveRack(second), HOST, 1, deal, true).problem.code).toBe('moved-on');
});

test('a host who plays first keeps the rack secret, and the duel is never live', () => {
  const early = seal(open(newDuel({ rackCount: 1 }, null), HOST), HOST, 20);
  expect([early.phase, hasSeen(early, HOST, 0), hasSeen(early, GUEST, 0)]).toEqual(['early', true, false]);
  const accepted = begin(early, deal, true, GUEST);
  expect([accepted.phase, awaited(accepted)]).toEqual(['own-time', [GUEST]]);
  const over = seal(open(accepted, GUEST), GUEST, 21);
  expect([over.phase, over.racks.length, duelOutcome(over)]).toEqual(['finished', 1, GUEST]);
});

test('whoever sees a rack has turned up, with or without a word', () => {
  expect(live(1).turnedUp).toEqual([false, true]);
  expect(inOwnTime(1).turnedUp).toEqual([false, false]);
  expect(open(inOwnTime(1), HOST).turnedUp).toEqual([true, false]);
});

test('time seals the last word that was tried, but a forfeit keeps it private', () => {
  const tried = tryOnly(live(1), HOST, 7);
  expect(endLiveRack(tried).racks[0].attempts[HOST].sealed).toEqual(wordWorth(7));
  expect(finish(tried, GUEST).racks[0].attempts[HOST]).toEqual({ tried: [], sealed: null });
});

test('whoever forfeits loses, even when ahead', () => {
  expect(duelOutcome(finish(seal(live(3), HOST, 50), HOST))).toBe(GUEST);
});

test('a live rack that is cut off comes back only to whoever has yet to play it', () => {
  const resumed = toOwnTime(seal(live(1), HOST, 20));
  expect(openOwnRack(resumed, HOST, deal).problem.code).toBe('all-played');
  expect(openRackOf(open(resumed, GUEST), GUEST)).toBe(0);
});

test('a rack that is open when the duel’s time ends may be finished, and no other may be started', () => {
  const overtime = endOwnTime(open(inOwnTime(2), HOST));
  expect(openOwnRack(overtime, GUEST, deal).problem.code).toBe('moved-on');
  expect(seal(overtime, HOST, 9).phase).toBe('finished');
  expect(endOwnRack(overtime, HOST).phase).toBe('finished');
  expect(openRackOf(open(takeBackRack(overtime, HOST), HOST), HOST)).toBe(0);
});

test('a tie gets another rack while the terms allow, and only if both turned up', () => {
  const tie = (duel) => seal(seal(duel, HOST, 10), GUEST, 10);
  const longer = breakTie(tie(live(1, 1)));
  expect([longer.phase, longer.rackCount]).toEqual(['own-time', 2]);
  expect(breakTie(tie(open(open(longer, HOST), GUEST))).phase).toBe('finished');
  expect(breakTie(endLiveRack(live(1, 1))).phase).toBe('finished');
});

test('the computer gets the racks that its opponent left, unless they forfeited', () => {
  const practice = begin(newDuel({ rackCount: 3 }, GUEST), deal, true, HOST);
  expect(awaited(practice)).toEqual([HOST]);
  expect(dealRest(finish(practice), deal).racks).toHaveLength(3);
  expect(dealRest(finish(practice, HOST), deal).racks).toHaveLength(1);
});

test('if no rack can be dealt, a duel ends on those that it has, or closes', () => {
  expect(begin(newDuel({ rackCount: 2 }, null), cannotDeal, true, GUEST).phase).toBe('closed');
  const asked = askForNext(endLiveRack(live(2)), HOST, 1, deal, true).value;
  expect(askForNext(asked, GUEST, 1, cannotDeal, true).value.phase).toBe('finished');
});
