import { expect, test } from 'vitest';
import { newGuild } from '../../../src/simulator/people.ts';
import { HOUR, MINUTE } from '../../support/club.ts';
import {
  deleteData,
  exportOf,
  invite,
  mention,
  play,
  playOwn,
  publicMessages,
  startApart,
  startDuel,
  tableOf,
  watchChannel,
  withPlayers,
} from '../../support/duels.ts';
import { labelsOf, rackOf, textOf, titleOf } from '../../support/reading.ts';
import { wordsFor } from '../../support/words.ts';

const pingsOf = (messages) => messages.map(({ pinged }) => pinged);

const mayLookUp = async (club, actor) => !(await club.run('judge', { words: 'qi' }, actor)).onlyFor;

/** A rack, however it is worded around. */
const spaced = (rack) => rack.join(' ');

test('accepted after 2 minutes, each plays in private, and the one who waited is pinged at the reveal', async () => {
  const { club, ann, bob, cy } = await withPlayers();
  const duel = await invite(club, ann, bob);
  const sent = watchChannel(club);
  await club.wait(2 * MINUTE + 1);
  await club.press(bob, duel, 'Accept');
  expect([labelsOf(duel), pingsOf(sent())]).toEqual([['Start'], [[ann.id]]]);
  expect(rackOf(await club.press(cy, duel, 'Start'))).toEqual([]);

  const dismissed = await club.press(bob, duel, 'Start');
  const rack = rackOf(dismissed);
  const { best, worst } = wordsFor(rack);
  expect([dismissed.onlyFor, labelsOf(dismissed)]).toEqual([bob.id, ['Play word', 'Shuffle']]);
  expect([await mayLookUp(club, ann), await mayLookUp(club, bob)]).toEqual([true, false]);
  await club.wait(2 * MINUTE);
  const bobs = await club.press(bob, duel, 'Start');
  expect(textOf(bobs)).toBe(textOf(dismissed));
  await play(club, bob, bobs, best);
  expect([labelsOf(bobs), await mayLookUp(club, bob)]).toEqual([[], true]);
  expect(rackOf(await club.press(bob, duel, 'Start'))).toEqual([]);

  await club.restart(() => club.skip(9 * HOUR));
  const seen = [
    ...publicMessages(club),
    await club.run('history', {}, ann),
    await club.run('history', { member: bob }, ann),
    await club.run('stats', { member: bob }, ann),
  ];
  for (const secret of [spaced(rack), best])
    expect(JSON.stringify([seen.map(textOf), await exportOf(club, ann)])).not.toContain(secret);
  expect(duel.attachments).toEqual([]);
  expect((await exportOf(club, bob)).duels).toMatchObject([{ racks: [spaced(rack)], words: [{ word: best }] }]);

  expect((await playOwn(club, ann, duel, 'worst')).rack).toEqual(rack);
  expect(textOf(duel)).toMatch(new RegExp(`^Bob wins!.*Ann: ${worst},.*Bob: ${best},.*1216`, 's'));
  expect(pingsOf(sent())).toEqual([[bob.id]]);
});

test('Play first is for the member who invites, and keeps the duel from being live', async () => {
  const { club, ann, bob, cy } = await withPlayers();
  const duel = await invite(club, ann, bob);
  for (const other of [bob, cy]) expect(rackOf(await club.press(other, duel, 'Play first'))).toEqual([]);
  const { rack, word } = await playOwn(club, ann, duel, 'best', 'Play first');
  expect(labelsOf(duel)).toEqual(['Accept', 'Decline']);

  const sent = watchChannel(club);
  await club.press(bob, duel, 'Accept');
  expect([labelsOf(duel), textOf(duel).includes(word), sent()]).toEqual([['Start'], false, []]);
  expect((await playOwn(club, bob, duel, 'best')).rack).toEqual(rack);
  expect([titleOf(duel), pingsOf(sent())]).toEqual(['Tie!', [[ann.id]]]);
});

test('a clock from Play first runs on through an acceptance, and stops at a refusal', async () => {
  const { club, ann, bob } = await withPlayers();
  const declined = await invite(club, ann, bob);
  const first = await club.press(ann, declined, 'Play first');
  await club.press(bob, declined, 'Decline');
  expect([labelsOf(first), await mayLookUp(club, ann)]).toEqual([[], true]);

  const duel = await invite(club, ann, bob);
  const own = await club.press(ann, duel, 'Play first');
  await club.wait(MINUTE);
  await club.press(bob, duel, 'Accept');
  const form = await club.click(ann, own, 'Play word');
  const { best } = wordsFor(rackOf(own));
  await club.wait(2 * MINUTE);
  expect(labelsOf(own)).toEqual([]);
  await club.submit(form, { word: best });
  await playOwn(club, bob, duel, 'worst');
  expect(textOf(duel)).toMatch(/^Bob wins!.*Ann: no word/s);
});

test('several racks come one by one, there is one reminder, and what is unplayed after 48 hours scores 0', async () => {
  const { club, ann, bob } = await withPlayers();
  const duel = await startApart(club, ann, bob, { rounds: 3 });
  const sent = watchChannel(club);
  const bobs = [await playOwn(club, bob, duel, 'best')];
  const { own } = bobs[0];
  expect([labelsOf(own), await mayLookUp(club, bob)]).toEqual([['Next rack'], true]);
  for (const _ of [2, 3]) bobs.push(await playOwn(club, bob, own, 'best', 'Next rack'));
  expect([bobs[2].own, labelsOf(own)]).toEqual([own, []]);

  expect((await playOwn(club, ann, duel, 'best')).rack).toEqual(bobs[0].rack);
  expect((await exportOf(club, ann)).duels[0].racks).toEqual([spaced(bobs[0].rack)]);
  for (const hours of [24, 12, 6]) await club.wait(hours * HOUR);
  await club.restart();
  await club.wait(6 * HOUR - 1);
  expect([labelsOf(duel), pingsOf(sent())]).toEqual([['Start'], [[ann.id]]]);

  await club.wait(1);
  expect([titleOf(duel), textOf(duel).match(/Ann: no word/g).length]).toEqual(['Bob wins!', 2]);
  expect(pingsOf(sent())).toEqual([[ann.id, bob.id]]);
});

test('a rack opened in the last minute has its 3 minutes, and comes back with Start', async () => {
  const { club, ann, bob } = await withPlayers();
  const duel = await startApart(club, ann, bob, { rounds: 2 });
  await club.wait(48 * HOUR - MINUTE);
  const rack = rackOf(await club.press(ann, duel, 'Start'));
  await club.wait(2 * MINUTE);
  expect(rackOf(await club.press(bob, duel, 'Start'))).toEqual([]);
  expect((await playOwn(club, ann, duel, 'best')).rack).toEqual(rack);
  await club.wait(0);
  expect(titleOf(duel)).toBe('Ann wins!');
});

test('the leader of a live duel cannot win by leaving Next rack alone', async () => {
  const { club, ann, bob } = await withPlayers();
  const { duel, worst, nonsense } = await startDuel(club, ann, bob, { rounds: 2 });
  await play(club, ann, duel, worst);
  await play(club, bob, duel, nonsense);
  await club.press(bob, duel, 'Next rack');
  const sent = watchChannel(club);
  await club.wait(10 * MINUTE);
  expect([labelsOf(duel)[0], pingsOf(sent())]).toEqual(['Start', [[ann.id, bob.id]]]);
  await playOwn(club, bob, duel, 'best');
  await club.wait(48 * HOUR);
  expect(textOf(duel)).toMatch(/^Bob wins!.*Bob: 1200 → 1216/s);
});

test('nor can the leader of a practice duel: the bot plays the racks that are left', async () => {
  const { club, ann } = await withPlayers();
  const duel = await club.run('duel', { p1: mention(club.discord.bot), rounds: 5, level: 'expert' }, ann);
  await play(club, ann, duel, wordsFor(rackOf(duel)).best);
  await club.wait(10 * MINUTE);
  await club.wait(48 * HOUR);
  expect([titleOf(duel), textOf(duel).match(/Ann: no word/g)?.length]).toEqual(['Triple Word (expert) wins!', 4]);
});

test('a leader who deletes their data forfeits at once', async () => {
  const { club, ann, bob } = await withPlayers();
  const duel = await startApart(club, ann, bob, { rounds: 2 });
  await playOwn(club, ann, duel, 'best');
  const { own } = await playOwn(club, bob, duel, 'worst');
  await club.press(bob, own, 'Next rack');
  const sent = watchChannel(club);
  await deleteData(club, ann);
  expect([titleOf(duel), textOf(duel).includes('Ann'), pingsOf(sent())]).toEqual(['Bob wins!', false, [[bob.id]]]);
  expect([labelsOf(own), await mayLookUp(club, bob)]).toEqual([[], true]);
  expect(await tableOf(club)).toEqual([expect.stringContaining('1. Bob: 1216')]);
});

test('where the bot cannot post, there are no pings, and the reveal is still in the public message', async () => {
  const { club, ann, bob } = await withPlayers({
    guilds: [{ ...newGuild('Home'), appPermissions: [] }, newGuild('Away')],
  });
  const duel = await startApart(club, ann, bob);
  await playOwn(club, bob, duel, 'worst');
  await club.wait(40 * HOUR);
  await playOwn(club, ann, duel, 'best');
  expect([titleOf(duel), publicMessages(club).filter(({ pinged }) => pinged.includes(ann.id))]).toEqual([
    'Ann wins!',
    [],
  ]);
});
