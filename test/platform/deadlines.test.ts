// Deadlines and owed messages, when the database or Discord will not take them.
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { inGuild } from '../../src/platform/db/guilds.ts';
import { markStale } from '../../src/platform/posts/outbox.ts';
import { setDeadline } from '../../src/platform/schedule/deadlines.ts';
import { newId } from '../../src/simulator/people.ts';
import { DAY, HOUR, MINUTE, openClub } from '../support/club.ts';
import { ON_POSTGRES } from '../support/databases.ts';
import { invite, startDuel } from '../support/duels.ts';
import { startGame } from '../support/games.ts';
import { monitor } from '../support/monitor.ts';
import { answerOf, buttonId, labelsOf, rackOf, textOf, titleOf, until } from '../support/reading.ts';

const rowsIn = (club, table) => club.db.selectFrom(table).selectAll().execute();
const phases = async (club) => (await rowsIn(club, 'duels')).map(({ state }) => JSON.parse(state).phase);
const pair = (club, more) => [club.member('Ann', more), club.member('Bob', more)];

describe.skipIf(ON_POSTGRES)('SQLite', () => {
  test('while another holds the write lock /score answers, health is red, and the deadlines wait', async () => {
    const club = await openClub();
    const { health } = await monitor(club);
    for (let count = 0; count < 10; count++) await startDuel(club, ...pair(club));
    const other = new Sqlite(club.database.url);
    onTestFinished(() => void other.close());
    other.exec('begin immediate');
    club.skip(3 * MINUTE);
    await club.discord.gateway.askForHeartbeat();
    await club.bot.sweep();

    const score = await club.discord.app.slash(club.member('Cy'), 'score', { word: 'quiz' });
    expect(await until('the score', () => titleOf(answerOf(score)))).toBe('QUIZ: 22 points');
    club.skip(MINUTE);
    expect(await health()).toMatchObject({ status: 503, database: true, deadlines: false });
    expect(await phases(club)).toEqual(Array(10).fill('live'));

    other.exec('rollback');
    await club.wait(0);
    expect(await phases(club)).toEqual(Array(10).fill('finished'));
    expect(await health()).toMatchObject({ status: 200 });
  });

  test('the log names a full disk, and the bot goes on once there is room', async () => {
    const club = await openClub();
    club.expectFaults = true;
    const run = (text) => club.bot.services.database.write('', (db) => sql.raw(text).execute(db));
    await run('create table filler (bytes blob)');
    // SQLite raises this to the size that the file has now.
    await run('pragma max_page_count = 1');
    await expect(async () => {
      for (;;) await run('insert into filler values (zeroblob(3000))');
    }).rejects.toThrow(/disk is full/);

    const rule = () =>
      club.run('ruling set', { word: 'glomf', verdict: 'allow', reason: 'x'.repeat(200) }, club.moderator());
    const errors = () => club.logs.filter(({ level }) => level === 'error');
    let tries = 0;
    for (; tries < 50 && errors().length === 0; tries++) await rule();
    expect(errors()).toMatchObject([{ err: { code: 'SQLITE_FULL', message: 'database or disk is full' } }]);
    await run('pragma max_page_count = 100000');
    await rule();
    expect(await rowsIn(club, 'rulings')).toHaveLength(tries);
  });
});

test('deadlines that keep failing back off, show in the metrics, and starve no other', async () => {
  const club = await openClub();
  club.expectFaults = true;
  const { metrics } = await monitor(club);
  await startDuel(club, ...pair(club));
  const dueAt = club.discord.now() + 1;
  await inGuild(club.bot.services, club.home.id, async (change) => {
    for (let count = 0; count < 100; count++)
      await setDeadline(change, { kind: 'round', id: `no such round ${count}` }, dueAt);
  });
  const failing = async () => {
    const rows = (await rowsIn(club, 'deadlines')).filter(({ kind }) => kind === 'round');
    return [...new Set(rows.map((row) => `try ${row.failures + 1} in ${row.dueAt - club.discord.now()} ms`))];
  };

  await club.wait(3 * MINUTE);
  expect([await phases(club), await failing()]).toEqual([['finished'], ['try 2 in 2000 ms']]);
  await club.wait(1999);
  expect(await failing()).toEqual(['try 2 in 1 ms']);
  await club.wait(1);
  expect(await failing()).toEqual(['try 3 in 4000 ms']);
  expect((await metrics()).split('\n')).toEqual(
    expect.arrayContaining([
      'tripleword_deadlines_failing 100',
      'tripleword_deadlines_total{kind="round",outcome="failed"} 200',
      'tripleword_deadlines_total{kind="duel-live-rack",outcome="fired"} 1',
    ]),
  );
});

test('the computer’s search holds up no other deadline of its server', async () => {
  const club = await openClub();
  const { engine } = club.bot.services;
  const amber = club.member('Amber');
  const table = await startGame(club, { members: [amber, club.discord.bot] });
  await startDuel(club, ...pair(club));
  const question = await club.press(amber, table.board, 'Pass');
  let duringSearch: string[] = [];
  engine.chooseMove = async () => {
    club.skip(3 * MINUTE);
    await club.discord.gateway.askForHeartbeat();
    await club.bot.sweep();
    await until('the duel’s end', async () => (await phases(club))[0] !== 'live');
    duringSearch = await phases(club);
    return {};
  };
  await club.press(amber, question, 'Confirm');
  await club.wait(0);
  expect([duringSearch, (await table.events()).slice(-2)]).toEqual([['finished'], ['pass', 'pass']]);
});

describe('no clock runs for a rack that was never shown', () => {
  /** Discord has given the next interaction up. */
  async function lose(club, act) {
    club.expectFaults = true;
    const reached = new Promise((resolve) => {
      club.discord.interceptOnce(/callback/, () => {
        resolve();
        return { status: 404, body: { code: 10062, message: 'Unknown interaction' } };
      });
    });
    act(club.discord.app).catch(() => {});
    await reached;
    await club.wait(0);
  }
  const losePress = (club, actor, message, label) =>
    lose(club, (app) => app.press(actor, message, buttonId(message, label)));

  test('the daily rack can be started again', async () => {
    const club = await openClub();
    const ann = club.member('Ann');
    const offer = await club.run('daily', {}, ann);
    await losePress(club, ann, offer, 'Start');
    expect(await rowsIn(club, 'openRacks')).toEqual([]);
    await club.wait(HOUR);
    expect(rackOf(await club.press(ann, offer, 'Start'))).toHaveLength(7);
    expect(textOf(offer)).toContain(`<t:${(club.discord.now() + 3 * MINUTE) / 1000}:R>`);
  });

  test('so can a rack of a duel in the players’ own time', async () => {
    const club = await openClub();
    const [ann, bob] = pair(club);
    const duel = await invite(club, ann, bob);
    await club.wait(HOUR);
    await club.press(bob, duel, 'Accept');
    await losePress(club, bob, duel, 'Start');
    expect(await rowsIn(club, 'openRacks')).toEqual([]);
    await club.wait(HOUR);
    expect(rackOf(await club.press(bob, duel, 'Start'))).toHaveLength(7);
  });

  test('a second Start keeps its clock while the first one’s rack is being given up', async () => {
    const club = await openClub();
    const [ann, bob] = pair(club);
    const duel = await invite(club, ann, bob);
    await club.wait(HOUR);
    await club.press(bob, duel, 'Accept');
    const rackToken = async () => (await rowsIn(club, 'posts')).find(({ kind }) => kind === 'duel-rack').token;
    let again: ReturnType<typeof club.discord.app.press>;
    club.discord.interceptOnce(/PATCH \/webhooks/, async () => {
      const first = await rackToken();
      again = club.discord.app.press(bob, duel, buttonId(duel, 'Start'));
      await until('the second press', async () => (await rackToken()) !== first);
      return { status: 404, body: { code: 10015, message: 'Unknown Webhook' } };
    });
    await losePress(club, bob, duel, 'Start');
    expect(rackOf(answerOf(await again))).toHaveLength(7);
    expect(await rowsIn(club, 'openRacks')).toHaveLength(1);
  });

  test('but a sweep leaves a rack alone while its press can still be answered', async () => {
    const club = await openClub();
    const [ann, bob] = pair(club);
    const duel = await invite(club, ann, bob);
    await club.press(ann, duel, 'Play first');
    // As another process leaves it between its commit and its answer, with the sweep's claim already made.
    const unanswered = { token: 'unanswered', delivery: 'answering', retryAt: 1 };
    await club.bot.services.database.write(club.home.id, (db) =>
      db.updateTable('posts').set(unanswered).where('kind', '=', 'duel-rack').execute(),
    );
    await club.wait(2999);
    expect([await rowsIn(club, 'openRacks'), club.discord.refusals]).toMatchObject([[{}], []]);
    club.expectFaults = true;
    await club.wait(5000);
    expect(await rowsIn(club, 'openRacks')).toEqual([]);
  });

  test('a live duel shows its rack by another way', async () => {
    const club = await openClub();
    const [ann, bob] = pair(club);
    const duel = await invite(club, ann, bob);
    await losePress(club, bob, duel, 'Accept');
    expect(rackOf(duel)).toHaveLength(7);
  });

  test('a live duel whose message cannot be reached is not lost on time', async () => {
    const club = await openClub();
    const [ann, bob] = pair(club);
    const duel = await invite(club, ann, bob);
    const accept = buttonId(duel, 'Accept');
    club.discord.messages.delete(duel.id);
    await lose(club, (app) => app.press(bob, duel, accept));
    await club.wait(3 * MINUTE);
    expect([await phases(club), await rowsIn(club, 'openRacks')]).toEqual([['own-time'], []]);
  });

  test.each([
    ['round', () => ({})],
    ['duel', (club) => ({ p1: `<@${club.discord.bot.id}>` })],
  ])('a /%s that never appeared holds nobody up', async (command, values) => {
    const club = await openClub();
    const ann = club.member('Ann');
    await lose(club, (app) => app.slash(ann, command, values(club)));
    expect([await rowsIn(club, 'openRacks'), await rowsIn(club, 'publicRacks')]).toEqual([[], []]);
    expect(rackOf(await club.run(command, values(club), ann))).toHaveLength(7);
  });
});

describe('an edit that Discord refuses', () => {
  /** An invitation has lapsed in an archived thread, long after its token. */
  async function lapsedInThread() {
    const club = await openClub();
    club.expectFaults = true;
    const thread = { id: newId(), guild: club.home, name: 'Old', archived: false, locked: false };
    club.discord.threads.set(thread.id, thread);
    const duel = await invite(club, ...pair(club, { channelId: thread.id }));
    thread.archived = true;
    await club.wait(2 * DAY);
    const tries = () => club.discord.refusals.filter((refusal) => refusal.includes('archived')).length;
    expect([(await rowsIn(club, 'contests')).map(({ stage }) => stage), tries(), labelsOf(duel)[0]]).toEqual([
      ['lapsed'],
      1,
      'Accept',
    ]);
    return { club, thread, duel, tries };
  }

  test('stays owed, with longer and longer pauses', async () => {
    const { club, thread, duel, tries } = await lapsedInThread();
    const seen = [];
    for (const ms of [2999, 1, 5999, 1]) seen.push(await club.wait(ms).then(tries));
    expect(seen).toEqual([1, 2, 2, 3]);
    thread.archived = false;
    await club.wait(MINUTE);
    expect(labelsOf(duel)).not.toContain('Accept');
    expect(await rowsIn(club, 'posts')).toMatchObject([{ retryAt: null, refusals: 0 }]);
  });

  test('is given up in the end, and the next press mends the message', async () => {
    const { club, duel, tries } = await lapsedInThread();
    for (let count = 0; count < 25; count++) await club.wait(6 * HOUR);
    expect(tries()).toBe(21);
    await club.click(club.member('Cy'), duel, 'Accept');
    expect(labelsOf(duel)).not.toContain('Accept');
  });

  test('for good does not take a newer change with it', async () => {
    const { club, thread, duel } = await lapsedInThread();
    const [{ id }] = await rowsIn(club, 'posts');
    club.discord.interceptOnce(/PATCH/, async () => {
      await inGuild(club.bot.services, club.home.id, (change) => markStale(change, { postId: id }));
      return { status: 404, body: { code: 10003, message: 'Unknown Channel' } };
    });
    await club.wait(MINUTE);
    thread.archived = false;
    await club.wait(MINUTE);
    expect(labelsOf(duel)).not.toContain('Accept');
  });

  test('is not asked for while the server has removed the bot', async () => {
    const club = await openClub();
    const [ann, bob] = pair(club);
    const duel = await invite(club, ann, bob);
    await club.wait(HOUR);
    club.discord.removeBotFrom(club.home);
    await until('the removal', async () => (await rowsIn(club, 'guilds'))[0].removedAt);
    await club.press({ ...bob, guild: null }, await club.run('privacy delete', {}, { ...bob, guild: null }), 'Delete');
    await club.wait(2 * DAY);
    club.discord.addBotTo(club.home);
    await until('the return', async () => !(await rowsIn(club, 'guilds'))[0].removedAt);
    await club.wait(MINUTE);
    expect([club.discord.refusals, labelsOf(duel).includes('Accept')]).toEqual([[], false]);
  });
});
