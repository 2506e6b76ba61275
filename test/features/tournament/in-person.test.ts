import { expect, it } from 'vitest';
import { DAY, MINUTE } from '../../support/club.ts';
import { deleteData, exportOf, publicMessages } from '../../support/duels.ts';
import { answerOf, labelsOf, textOf, titleOf } from '../../support/reading.ts';
import { idsOf, pinged, startCup } from './cup.ts';

const LEAGUE = { format: 'league', play: 'in-person' };
const KNOCKOUT = { format: 'knockout', play: 'in-person' };

it('runs a league in its thread, and its table and title follow a correction after the end', async () => {
  const cup = await startCup(3, LEAGUE);
  const { club, players, host, card } = cup;
  expect(pinged(cup.stage())).toEqual(idsOf(...(await cup.pairs()).flat()));
  for (let stage = 0; stage < 3; stage++) for (const pair of await cup.pairs()) await cup.beat(...pair);

  expect(
    publicMessages(club)
      .filter(({ channelId }) => channelId === card.channelId)
      .map(titleOf),
  ).toEqual(['🏆 Winter cup', '🏆 Amber wins!']);
  expect(cup.latest('My match')).toBeUndefined();
  expect(textOf(await club.run('stats', {}, players[0]))).toContain('1 tournament title');
  const [standings, results] = await cup.csv();
  expect(standings[1]).toMatch(/^1,Amber,\d,3,0,0,100,$/);
  expect(results).toHaveLength(7);

  await cup.enter(host, { Amber: '350', Blue: '400' });
  expect(titleOf(cup.end())).toBe('🏆 Blue wins!');
  await cup.enter(host, { Blue: '350', Coral: '360' });
  expect(textOf(cup.end())).toMatch(/Blue wins![\s\S]*came down to spread/);
  expect(textOf(await club.run('stats', {}, players[0]))).not.toContain('title');
  expect(textOf(await club.run('tournament list'))).toContain('Won by Blue');
});

it('lets a report stand after a day, and calls the organiser at the second Wrong score', async () => {
  const cup = await startCup(4, KNOCKOUT);
  const [[first, second]] = await cup.pairs();
  const newest = () => publicMessages(cup.club).at(-1);
  expect(textOf(await cup.report(first, '300', '300'))).toMatch(/needs a winner[\s\S]*“300” and “300”/);
  for (const called of [[first], [first, cup.host]]) {
    await cup.report(first);
    expect(pinged(newest())).toEqual(idsOf(second));
    await cup.answer(second, 'Wrong score');
    expect(pinged(newest())).toEqual(idsOf(...called));
  }

  await cup.report(first);
  const earlier = newest().id;
  const stale = await cup.myMatch(second);
  await cup.club.fill(first, await cup.myMatch(first), 'Change score', { mine: '500', theirs: '100' });
  await cup.settle();
  expect(newest().id).not.toBe(earlier);
  expect(pinged(newest())).toEqual(idsOf(second));
  expect(titleOf(await cup.club.press(second, stale, 'Confirm'))).toBe('That match has moved on');
  await cup.club.restart(() => cup.club.skip(2 * DAY));
  await cup.settle();
  expect(labelsOf(await cup.myMatch(second))).toContain('Confirm');
  await cup.settle(DAY);
  expect(textOf(cup.stage())).toContain(`${first.name} beat ${second.name} 500–100`);
});

it('mends the bracket until the next match has begun, and then says that it stays', async () => {
  const cup = await startCup(4, KNOCKOUT);
  const [[winner, loser], [other, last]] = await cup.pairs();
  await cup.beat(winner, loser);
  await cup.beat(other, last);
  await cup.enter(cup.host, { [winner.name]: '1', [loser.name]: '2' });
  expect(await cup.opponentOf(other)).toBe(loser);
  expect(pinged(publicMessages(cup.club).at(-1))).toEqual(idsOf(other, loser));

  await cup.report(other);
  await cup.enter(cup.club.moderator(), { [winner.name]: '2', [loser.name]: '1' });
  expect(await cup.opponentOf(other)).toBe(loser);
  expect(textOf(cup.stage())).toContain(`after ${loser.name} had gone on, so the bracket stays`);
});

it('keeps a moderator from scoring their own match, and takes an empty score for an absence', async () => {
  const cup = await startCup(4, LEAGUE);
  const [pair] = await cup.pairs();
  const moderator = { ...pair[0], permissions: ['ManageMessages'] };
  expect(titleOf(answerOf(await cup.pickMatch(moderator, pair)))).toBe('That’s your own match');
  expect(titleOf(await cup.club.press(pair[1], cup.stage(), 'Manage'))).toBe('That’s for the organiser');
  await cup.enter(cup.host, { [pair[0].name]: '', [pair[1].name]: '0' });
  expect(textOf(cup.stage())).toContain(`${pair[1].name} gets a walkover against ${pair[0].name}`);
});

it('keeps the results of those who leave, are removed or delete their data', async () => {
  const cup = await startCup(5, LEAGUE);
  const { club, host, players } = cup;
  const [amber, blue, coral] = players;
  for (const pair of await cup.pairs()) await cup.beat(...pair);
  expect((await exportOf(club, amber)).tournaments).toMatchObject([
    { name: 'Winter cup', matches: [{ won: true, points: 400 }, { result: 'pending' }] },
  ]);
  await deleteData(club, amber);
  await club.press(blue, await club.press(blue, cup.card, 'Leave'), 'Leave');
  const panel = await club.press(host, cup.card, 'Manage');
  await club.press(host, await club.chooseMember(host, panel, coral), 'Remove');
  await cup.settle();
  for (const pair of cup.end() ? [] : await cup.pairs()) await cup.beat(...pair);

  expect(textOf(cup.end())).toMatch(/A former member \(left\): [12] wins?, \+50/);
  expect(textOf(cup.end())).toContain('Coral (removed)');
  await deleteData(club, host);
  expect(await club.dump()).not.toMatch(/Amber|Winter cup/);
});

it('ends after 30 days with no result', async () => {
  const cup = await startCup(4, LEAGUE);
  await cup.settle(29 * DAY);
  await cup.beat(...(await cup.pairs())[0]);
  await cup.settle(29 * DAY);
  expect(cup.end()).toBeUndefined();
  await cup.settle(DAY);
  expect(textOf(cup.end())).toContain('No score came in for 30 days');
});

it('goes on in the channel when its thread is deleted', async () => {
  const cup = await startCup(3, KNOCKOUT);
  const { club, card } = cup;
  const [pair] = await cup.pairs();
  club.expectFaults = true;
  club.discord.threads.delete(cup.stage().channelId);
  await cup.enter(cup.host, { [pair[0].name]: '2', [pair[1].name]: '1' });
  await cup.settle(MINUTE);
  expect([titleOf(cup.stage()), cup.stage().channelId]).toEqual(['Winter cup · Final', card.channelId]);
  expect(pinged(cup.stage())).toHaveLength(2);
});

it('lets the opponent alone confirm on the ping, which then shows the result', async () => {
  const cup = await startCup(4, KNOCKOUT);
  const [[first, second], [other]] = await cup.pairs();
  await cup.report(first);
  const call = cup.latest('Confirm');
  expect(titleOf(await cup.club.press(first, call, 'Confirm'))).toBe('That’s for your opponent to answer');
  expect(titleOf(await cup.club.press(other, call, 'Confirm'))).toBe('That’s someone else’s match');
  await cup.club.press(second, call, 'Confirm');
  await cup.settle();
  expect(textOf(call)).toContain(`${first.name} beat ${second.name} 400–350`);
  expect(textOf(call)).not.toContain('stands');
  expect(labelsOf(call)).toEqual([]);
});
