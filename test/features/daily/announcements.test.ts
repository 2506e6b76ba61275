import { expect, test } from 'vitest';
import { startBot } from '../../../src/bot.ts';
import { parseConfig } from '../../../src/platform/ops/config.ts';
import { rule } from '../../support/cases.ts';
import { DAY, HOUR, MINUTE } from '../../support/club.ts';
import { play, playDaily, playDuel, publicMessages, watchChannel, withPlayers } from '../../support/duels.ts';
import { rackOf, textOf, titleOf } from '../../support/reading.ts';
import { wordsFor } from '../../support/words.ts';

async function announcing(at) {
  const players = await withPlayers({ at });
  const { club } = players;
  const set = (values) => club.run('settings set', values, club.manager());
  await set({ announce: club.home.channelId });
  return { ...players, set };
}

test('today’s post follows the setting at once, but never twice in a day', async () => {
  const { club, set } = await announcing('2027-03-10T12:00:00Z');
  await set({ clear: 'announce' });
  await set({ announce: club.home.channelId });
  await club.wait(HOUR);
  expect(publicMessages(club).map(titleOf)).toEqual(['Daily for 2027-03-10']);
});

test('each day is announced once, with yesterday’s winner, across restarts', async () => {
  const { club, ann, bob, set } = await announcing('2027-03-10T12:00:00Z');
  const { words, total } = await playDaily(club, ann);
  await playDaily(club, bob, ['worst']);
  const sent = watchChannel(club);
  await club.wait(12 * HOUR - 1);
  expect(sent()).toEqual([]);

  await club.restart(() => club.skip(HOUR));
  await club.wait(0);
  const [news, ...more] = sent();
  expect([titleOf(news), news.pinged, more]).toEqual([expect.stringContaining('2027-03-11'), [], []]);
  expect(textOf(news)).toMatch(new RegExp(`Ann won with ${total} points\n${words.join(', ')}`));
  expect(textOf(news)).not.toContain('Bob');
  const own = await club.press(bob, news, 'Start');
  expect([own.onlyFor, rackOf(own).length, rackOf(news)]).toEqual([bob.id, 7, []]);

  await club.restart();
  await set({ announce: club.home.channelId });
  sent();
  await club.wait(HOUR);
  expect(sent()).toEqual([]);
  await club.wait(3 * DAY);
  expect(sent().map(titleOf)).toEqual([expect.stringContaining('2027-03-14')]);
  await set({ clear: 'announce' });
  sent();
  await club.wait(DAY);
  expect(sent()).toEqual([]);
});

test('the announcement is corrected when a ruling changes yesterday’s winner, and starts today’s racks', async () => {
  const { club, ann, bob } = await announcing('2027-03-10T12:00:00Z');
  const { daily, words } = await playDaily(club, ann, ['nonsense']);
  await club.press(ann, daily, 'Dispute');
  await playDaily(club, bob, ['worst']);
  await club.wait(12 * HOUR);
  const news = publicMessages(club).find((message) => titleOf(message) === 'Daily for 2027-03-11');
  expect(textOf(news)).toContain('Bob won');
  await club.wait(DAY);
  await rule(club, club.moderator(), words[0], 'allow');
  expect(textOf(news)).toMatch(/Ann won.*starts today’s racks/s);
  expect(titleOf(await club.press(bob, news, 'Start'))).toMatch(/^Today’s/);
});

test('a channel that forbids them gets one try a day, and after three days announcements are off', async () => {
  const { club, set } = await announcing('2027-03-10T12:00:00Z');
  club.expectFaults = true;
  const shown = async () => textOf(await club.run('settings show', {}, club.manager()));
  let tries = 0;
  club.discord.on('request', ({ route }) => /^POST \/channels/.test(route) && tries++);
  async function days(count, isForbidden) {
    for (let day = 0; day < count; day++) {
      if (isForbidden) club.discord.interceptOnce(/POST \/channels/, () => ({ status: 403, body: { code: 50013 } }));
      for (const ms of [23 * HOUR, HOUR]) await club.wait(ms);
    }
  }
  await days(2, true);
  await days(1, false);
  await days(2, true);
  expect(await shown()).not.toContain('three days');
  await days(1, true);
  expect(await shown()).toContain(`couldn’t post in <#${club.home.channelId}> three days in a row`);
  await days(2, false);
  expect(tries).toBe(6);

  await set({ announce: club.home.channelId });
  expect(await shown()).not.toContain('three days');
  expect(titleOf(publicMessages(club).at(-1))).toBe('Daily for 2027-03-18');
});

test('the first of the month names the winners of each table, once the last clock has stopped', async () => {
  const { club, ann, bob, cy } = await announcing('2027-03-31T23:50:00Z');
  await playDuel(club, ann, bob);
  const round = await club.run('round', { racks: 1, seconds: 30 }, ann);
  await play(club, bob, round, wordsFor(rackOf(round)).best);
  await play(club, ann, round, wordsFor(rackOf(round)).worst);
  await club.wait(9 * MINUTE);
  const own = await club.press(cy, await club.run('daily', {}, cy), 'Start');
  const sent = watchChannel(club);
  await club.wait(2 * MINUTE);
  expect(sent()).toEqual([]);
  await play(club, cy, own, wordsFor(rackOf(own)).best);
  await club.wait(MINUTE);
  const news = sent().map(textOf);
  expect(news).toHaveLength(2);
  expect(news).toContainEqual(expect.stringMatching(/March 2027.*Duels: Ann.*Daily.*: Cy.*Rounds: Bob/s));
  await club.wait(DAY);
  expect(sent().map(titleOf)).toEqual([expect.stringContaining('2027-04-02')]);
});

test('a move of the time zone into the next month loses no announcement, and a move back repeats none', async () => {
  const { club, ann, bob, set } = await announcing('2027-03-31T20:00:00Z');
  await playDuel(club, ann, bob);
  const titles = () =>
    publicMessages(club)
      .map(titleOf)
      .filter((title) => /2027(?!-03-31)/.test(title))
      .sort();
  await set({ timezone: 'Asia/Tokyo' });
  await club.wait(0);
  const announced = titles();
  expect(announced).toEqual([expect.stringContaining('2027-04-01'), expect.stringContaining('March 2027')]);
  await set({ timezone: 'UTC' });
  for (const hours of [0, 4, 23]) await club.wait(hours * HOUR);
  expect(titles()).toEqual(announced);
  await club.wait(HOUR);
  expect(titles()).toHaveLength(3);
});

test('a move of the time zone does not name a month’s winners while its tables still count', async () => {
  const { club, ann, bob, set } = await announcing('2027-03-31T20:00:00Z');
  await playDaily(club, ann);
  await set({ timezone: 'America/Chicago' });
  const sent = watchChannel(club);
  await club.wait(4 * HOUR);
  await playDuel(club, bob, ann);
  await club.wait(5 * HOUR);
  const news = sent().map(textOf);
  expect(news.filter((text) => text.includes('March 2027'))).toEqual([expect.stringContaining('Duels: Bob')]);
  expect(news.filter((text) => text.includes('2027-04-01'))).toHaveLength(1);
});

test('two processes on one database announce a day once', async () => {
  const { club } = await announcing('2027-03-10T12:00:00Z');
  const { log, now, random } = club.bot.services;
  const config = parseConfig({ ...club.discord.environment, DATABASE_URL: club.database.url });
  const other = await startBot(config, log, { now, random });
  const sent = watchChannel(club);
  try {
    for (const ms of [DAY, DAY, MINUTE]) {
      club.skip(ms);
      await Promise.all([other.sweep(), club.wait(0)]);
      while (!other.jobs.isIdle) await other.jobs.settled();
    }
  } finally {
    await other.stop();
  }
  expect(sent().map((news) => titleOf(news).slice(-10))).toEqual(['2027-03-11', '2027-03-12']);
});
