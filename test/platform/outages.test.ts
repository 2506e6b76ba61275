// Time that a player could not use is not counted.
import { describe, expect, test, vi } from 'vitest';
import { nextTry } from '../../src/platform/posts/delivery.ts';
import { RequestBudget } from '../../src/platform/posts/request-budget.ts';
import { afterOutage, timeLost } from '../../src/platform/schedule/outage-rules.ts';
import { downtimeIn } from '../../src/platform/schedule/outages.ts';
import { newGuild } from '../../src/simulator/people.ts';
import { DAY, HOUR, MINUTE, openClub } from '../support/club.ts';
import { invite, play, startDuel, withPlayers } from '../support/duels.ts';
import { boardIn, isRefusal, publicMessages, startGame } from '../support/games.ts';
import { labelsOf, rackOf, textOf, titleOf, until } from '../support/reading.ts';

const RACKS = ['ZEBRAST', 'QUIXOTE'];
const timeLeftOn = (club, message) => Number(/<t:(\d+)/.exec(textOf(message))[1]) * 1000 - club.discord.now();
const isReady = (club) => club.bot.client.ws.shards.first().status === 0;
const inOutage = async (club) =>
  (await club.db.selectFrom('guilds').select('outageSince').executeTakeFirst()).outageSince;

function newPings(club) {
  const seen = publicMessages(club).length;
  return () =>
    publicMessages(club)
      .slice(seen)
      .flatMap(({ pinged }) => pinged);
}

/** Each keeps the server's members from playing for that long. */
const OUTAGES = {
  'the bot is down': (club, ms) => club.restart(() => club.skip(ms)),
  async 'Discord is out of reach'(club, ms) {
    const { gateway } = club.discord;
    gateway.isDown = true;
    gateway.drop();
    await until('the disconnection', () => !isReady(club));
    await club.wait(ms);
    gateway.isDown = false;
    await until('the connection', () => isReady(club));
  },
  async 'the host sleeps'(club, ms) {
    club.skip(ms);
    await club.bot.sweep();
    await club.settle();
    club.discord.gateway.drop();
    await until('the connection', () => club.discord.gateway.resumes === 1 && isReady(club));
  },
  async 'the connection dies in silence'(club, ms) {
    for (let passed = 0; passed < ms; passed += 20_000) {
      club.skip(20_000);
      await club.bot.sweep();
      await club.settle();
    }
    club.discord.gateway.drop();
    await until('the connection', () => club.discord.gateway.resumes === 1 && isReady(club));
  },
  async 'the database refuses writes'(club, ms) {
    club.expectFaults = true;
    const refusing = vi.spyOn(club.bot.services.database, 'write').mockRejectedValue(new Error('read-only'));
    for (const step of [5000, ms - 5000]) await club.wait(step).catch(() => {});
    refusing.mockRestore();
  },
  async 'the server is unavailable'(club, ms) {
    club.discord.gateway.dispatch(club.home.id, 'GUILD_DELETE', { id: club.home.id, unavailable: true });
    await until('the outage', () => inOutage(club));
    await club.wait(ms);
    club.discord.guilds.splice(0, 1);
    const { joinedAt } = club.home;
    club.discord.addBotTo(club.home);
    Object.assign(club.home, { joinedAt });
    await until('its end', async () => !(await inOutage(club)));
  },
  async 'the server has removed the bot'(club, ms) {
    club.discord.removeBotFrom(club.home);
    await until('the outage', () => inOutage(club));
    await club.wait(ms);
    club.discord.addBotTo(club.home);
    await until('its end', async () => !(await inOutage(club)));
  },
};

async function suffer(club, ms, outage = OUTAGES['the bot is down']) {
  await outage(club, ms);
  // Once for the clocks, and once for their messages.
  await club.wait(0);
  await club.wait(0);
}

test.each(Object.keys(OUTAGES))('after 8 minutes in which %s, a turn has the time that it had left', async (cause) => {
  const club = await openClub();
  const table = await startGame(club, { racks: RACKS, pace: '5m' });
  await club.wait(2 * MINUTE);
  await suffer(club, 8 * MINUTE, OUTAGES[cause]);
  // To within the time that a heartbeat took.
  const minutes = (ms) => Math.round(ms / MINUTE);
  expect([await table.events(), minutes(timeLeftOn(club, table.board))]).toEqual([[], 3]);
  expect(minutes(await downtimeIn(club.db, club.home.id, { from: 0, to: club.discord.now() }))).toBe(8);
  await club.wait(3.5 * MINUTE);
  expect(await table.events()).toEqual(['pass']);
});

test('under 30 seconds is no outage, and a longer one leaves a minute at least', async () => {
  const club = await openClub();
  const table = await startGame(club, { racks: RACKS, pace: '5m' });
  await club.wait(4 * MINUTE);
  await suffer(club, 29_000);
  expect(timeLeftOn(club, table.board)).toBe(31_000);
  await suffer(club, 30_000);
  expect(timeLeftOn(club, table.board)).toBe(MINUTE);
});

test('having the commands without the bot is no outage', async () => {
  const club = await openClub();
  const guild = newGuild('Commands only');
  const [ann, bob] = ['Ann', 'Bob'].map((name) => club.member(name, { guild }));
  const { duel } = await startDuel(club, ann, bob, { rounds: 1 });
  await club.bot.cleanUp();
  await club.wait(3 * MINUTE);
  expect(labelsOf(duel)).toContain('Rematch');
});

describe('after a long outage', () => {
  test('a five-minute turn gets a day, and its player one ping; a turn of days keeps what it had', async () => {
    const club = await openClub();
    const slow = await startGame(club, { pace: '3d' });
    const quick = await startGame(club, { pace: '5m' });
    await club.wait(MINUTE);
    const pings = newPings(club);
    await suffer(club, 5 * DAY);
    expect([pings(), timeLeftOn(club, quick.board)]).toEqual([[quick.seats[0].id], DAY]);
    expect(timeLeftOn(club, await club.run('game show', {}, slow.seats[0]))).toBe(3 * DAY - MINUTE);
  });

  test('a live duel goes on in each one’s own time, with the rack that was open', async () => {
    const { club, ann, bob } = await withPlayers();
    const { duel, best, worst } = await startDuel(club, ann, bob, { rounds: 1 });
    const rack = rackOf(duel);
    await play(club, ann, duel, worst);
    const pings = newPings(club);
    await suffer(club, 11 * MINUTE);
    expect([pings(), labelsOf(duel)]).toEqual([[bob.id], ['Start']]);
    const own = await club.press(bob, duel, 'Start');
    expect(rackOf(own)).toEqual(rack);
    await play(club, bob, own, best);
    expect(titleOf(duel)).toBe('Bob wins!');
  });

  test('an open rack comes back with Start, and an invitation has not lapsed', async () => {
    const { club, ann, bob } = await withPlayers();
    const duel = await invite(club, ann, bob, { rounds: 1 });
    const rack = rackOf(await club.press(ann, duel, 'Play first'));
    const pings = newPings(club);
    await suffer(club, 3 * DAY);
    expect(pings()).toEqual([ann.id]);
    expect(rackOf(await club.press(ann, publicMessages(club).at(-1), 'Start'))).toEqual(rack);
    expect(labelsOf(await club.press(bob, duel, 'Accept'))).toContain('Start');
  });
});

test('after a jump of the clock nothing runs out until the connection is seen to be alive, and a late move is then refused', async () => {
  const club = await openClub();
  const table = await startGame(club, { racks: RACKS, pace: '5m' });
  const preview = await table.preview(table.seats[0], 'zebra');
  club.bot.jobs.stopRepeating();
  club.skip(HOUR);
  await club.bot.sweep();
  await club.settle();
  expect(await table.events()).toEqual([]);
  expect(isRefusal(await club.press(table.seats[0], preview, 'Confirm'))).toBe(true);
  await club.bot.sweep();
  await club.settle();
  expect(await table.events()).toEqual(['pass']);
});

describe('a turn whose board could not be sent', () => {
  async function unseenTurn() {
    const club = await openClub({ guilds: [{ ...newGuild('Home'), appPermissions: [] }, newGuild('Away')] });
    const table = await startGame(club, { racks: RACKS, pace: '1d' });
    await club.wait(DAY);
    await club.wait(5 * DAY);
    expect(await table.events()).toEqual(['pass']);
    return { club, table };
  }

  test('starts its clock when its player is shown it', async () => {
    const { club, table } = await unseenTurn();
    const stored = await table.match();
    await club.run('game show', {}, table.seats[0]);
    await club.wait(2 * DAY);
    expect(timeLeftOn(club, await club.run('game show', {}, table.seats[1]))).toBe(DAY);
    expect(await table.match()).toEqual(stored);
    await club.wait(DAY);
    expect(await table.events()).toEqual(['pass', 'pass']);
  });

  test('ends the game with no result after 30 days', async () => {
    const { club, table } = await unseenTurn();
    await club.wait(25 * DAY);
    expect([(await table.match()).stage, await club.db.selectFrom('entries').selectAll().execute()]).toEqual([
      'cancelled',
      [],
    ]);
  });
});

test('a board that Discord could not take goes out as soon as it is back, however long that took', async () => {
  const club = await openClub();
  club.expectFaults = true;
  const table = await startGame(club, { racks: RACKS, pace: '1d' });
  const first = table.board;
  let isDown = true;
  const failNext = () =>
    club.discord.interceptOnce(/POST \/channels/, () => {
      if (isDown) failNext();
      return isDown ? { status: 503 } : undefined;
    });
  failNext();
  await club.wait(DAY);
  for (let hours = 0; hours < 25; hours++) await club.wait(HOUR);
  isDown = false;
  expect([boardIn(club), await table.events()]).toEqual([first, ['pass']]);
  await club.wait(3000);
  expect([table.board.pinged, timeLeftOn(club, table.board)]).toEqual([[table.seats[1].id], DAY]);
});

test('a game in a private thread that the bot is not in follows the presses', async () => {
  const club = await openClub();
  club.expectFaults = true;
  const channelId = club.discord.channels.openPrivateThread(club.home).id;
  const members = ['Amber', 'Ben'].map((name) => club.member(name, { channelId }));
  const table = await startGame(club, { members, racks: RACKS });
  await table.play(table.seats[0], 'zebra');
  expect(table.board).toMatchObject({ channelId, pinged: [table.seats[1].id] });
});

describe('the rules', () => {
  test('a clock that was set during an outage has lost only the time since', () => {
    const outage = { from: 0, to: HOUR };
    expect(afterOutage({ setAt: -MINUTE, dueAt: 4 * MINUTE }, outage)).toEqual({ dueAt: 64 * MINUTE, wasLong: true });
    expect(afterOutage({ setAt: 59 * MINUTE, dueAt: 64 * MINUTE }, outage)).toEqual({
      dueAt: 65 * MINUTE,
      wasLong: false,
    });
  });

  test('outages that overlap count once', () => {
    const outages = [
      { from: 15, to: 40 },
      { from: 0, to: 20 },
      { from: 90, to: 200 },
    ];
    expect(timeLost(outages, { from: 10, to: 100 })).toBe(40);
  });

  test('a request that Discord forbade for good is not tried again, and one that it never answered is not given up', () => {
    expect(nextTry({ refusals: 0 }, ['final'], 0).retryAt).toBeNull();
    expect(nextTry({ refusals: 20 }, ['final', 'unreachable'], 0)).toEqual({ retryAt: 3000, refusals: 20 });
  });

  test('the budget for forbidden requests is 2,000 in ten minutes', () => {
    const budget = new RequestBudget();
    for (let count = 1; count < 2000; count++) budget.spend(count);
    expect(budget.isSpent(2000)).toBe(false);
    budget.spend(2000);
    expect([budget.isSpent(2000), budget.isSpent(10 * MINUTE + 1)]).toEqual([true, false]);
  });
});
