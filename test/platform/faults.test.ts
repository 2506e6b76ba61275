import { InteractionType } from 'discord.js';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { newGuild } from '../../src/simulator/people.ts';
import { HOUR, openClub } from '../support/club.ts';
import { ON_POSTGRES } from '../support/databases.ts';
import { playDuel } from '../support/duels.ts';
import { answerOf, textOf, titleOf, until } from '../support/reading.ts';

const quiz = async (club, actor) => titleOf(await club.run('score', { word: 'quiz' }, actor));

test('a 429, a 5xx and a dropped gateway cost no answer', async () => {
  const club = await openClub();
  const { discord } = club;
  discord.interceptOnce(/callback/, () => ({
    status: 429,
    body: { retry_after: 0.05 },
    headers: { 'retry-after': '0.05' },
  }));
  expect(await quiz(club)).toBe('QUIZ: 22 points');
  discord.interceptOnce(/callback/, () => ({ status: 502 }));
  expect(await quiz(club)).toBe('QUIZ: 22 points');
  discord.gateway.drop();
  expect(await quiz(club)).toBe('QUIZ: 22 points');
  expect(discord.gateway).toMatchObject({ identifies: 1, resumes: 1 });
});

test('an expired interaction is logged without its token, and the bot goes on', async () => {
  const club = await openClub();
  club.expectFaults = true;
  club.discord.responseDeadlineMs = 1;
  await expect(quiz(club)).rejects.toThrow(/did not respond/);
  await until('the warning', () => club.logs.some(({ err }) => err?.code === 10062));
  expect(JSON.stringify(club.logs)).not.toContain([...club.discord.exchanges.keys()][0]);
  club.discord.responseDeadlineMs = 20_000;
  expect(await quiz(club)).toBe('QUIZ: 22 points');
});

test('a command or button that is gone gets a private answer', async () => {
  const club = await openClub();
  const ann = club.member('Ann');
  const message = await club.run('score', { word: 'cat' });
  const { app } = club.discord;
  for (const pending of [
    app.interact({ type: InteractionType.ApplicationCommand, actor: ann }, { id: '1', name: 'anagram', type: 1 }),
    app.press(ann, message, 'anagram:solve'),
    app.press(ann, message, 'duel:surrender:1'),
    app.press(ann, message, ''),
  ]) {
    expect(answerOf(await pending)).toMatchObject({ onlyFor: ann.id, embeds: [{ title: 'That one’s gone' }] });
  }
});

test('the 21st command in 10 seconds is slowed down; autocomplete and others are not', async () => {
  const club = await openClub({ slowDown: true });
  const ann = club.member('Ann');
  await Promise.all(
    Array.from({ length: 25 }, () => club.discord.app.autocomplete(ann, 'define', { word: 'ze' }, 'word')),
  );
  const titles = await Promise.all(Array.from({ length: 21 }, async () => titleOf(await club.run('help', {}, ann))));
  expect(titles.filter((title) => title === 'Slow down')).toHaveLength(1);
  expect(await quiz(club)).toBe('QUIZ: 22 points');
});

test('under pressure pictures are dropped, never answers', async () => {
  const club = await openClub();
  const releases = [];
  const held = [];
  const score = () => club.discord.app.slash(club.member('Ann'), 'score', { word: 'cat' }).then(answerOf);
  while (held.length < 50) {
    club.discord.interceptOnce(/callback/, () => new Promise((resolve) => releases.push(resolve)));
    held.push(score());
    await until('the reply to be held up', () => releases.length === held.length);
  }
  expect(await score()).toMatchObject({ embeds: [{ title: 'CAT: 5 points' }], attachments: [] });

  for (const release of releases) release();
  await club.settle(Promise.all(held));
  expect((await score()).attachments).toHaveLength(1);
});

test('when storage fails /score still scores, and other commands apologise with a reference', async () => {
  const club = await openClub();
  club.expectFaults = true;
  await club.run('settings set', { tiles: 'fr' }, club.manager());
  expect(await quiz(club)).toBe('QUIZ: 20 points');
  for (const table of ['guilds', 'members'])
    await club.bot.services.database.write('', (db) =>
      sql.raw(`alter table ${table} rename to lost_${table}`).execute(db),
    );

  expect(textOf(await club.run('score', { word: 'quiz' }))).toMatch(/^QUIZ: 20 points.*❔/s);
  const apology = await club.run('judge', { words: 'quiz' });
  const { reference } = club.logs.find(({ level }) => level === 'error');
  expect(apology.onlyFor).toBeDefined();
  expect(textOf(apology)).toContain(reference);
  expect(textOf(apology)).not.toMatch(/table|relation/);
});

test.skipIf(ON_POSTGRES)('when storage stalls /score still scores', async () => {
  const club = await openClub();
  club.expectFaults = true;
  // SQLite has one connection for reading, which this holds.
  const held = await club.db.startTransaction().execute();
  const exchange = await club.discord.app.slash(club.member('Ann'), 'score', { word: 'quiz' });
  const text = await until('the answer', () => textOf(answerOf(exchange))).finally(() => held.rollback().execute());
  expect(text).toMatch(/^QUIZ: 22 points.*❔/s);
});

test('a server’s data goes 30 days after it removes the bot, unless the bot is back', async () => {
  const club = await openClub();
  const { discord, home, away } = club;
  const third = newGuild('Third');
  discord.addBotTo(third);
  for (const guild of [home, away, third]) await club.run('dispute', { word: 'glomf' }, club.member('Ann', { guild }));
  await playDuel(club, club.member('Ann'), club.member('Bob'));
  await club.upload('cat\ndog');
  const removed = () => club.db.selectFrom('guilds').select('id').where('removedAt', 'is not', null).execute();

  discord.removeBotFrom(away);
  await until('the removal', async () => (await removed()).length === 1);
  await club.restart(() => discord.guilds.splice(discord.guilds.indexOf(home), 1));
  expect(await removed()).toHaveLength(2);
  discord.addBotTo(away);
  await until('the return', async () => (await removed()).length === 1);

  club.skip(30 * 24 * HOUR - 1);
  await club.restart();
  expect(await club.dump()).toContain(home.id);
  club.skip(1);
  await club.restart();
  const left = await club.dump();
  expect([home, away, third].map(({ id }) => left.includes(id))).toEqual([false, true, true]);
  expect(left).not.toMatch(/Bob|sourceId|"token":"/);
});

test('a removal while the gateway session was lost is noticed', async () => {
  const club = await openClub();
  const { discord, bot, home } = club;
  await club.run('dispute', { word: 'glomf' });
  discord.guilds.splice(discord.guilds.indexOf(home), 1);
  discord.gateway.sessions.clear();
  discord.gateway.drop();
  await until('a new session', () => !bot.client.guilds.cache.has(home.id));
  await bot.cleanUp();
  expect(await club.db.selectFrom('guilds').select('removedAt').execute()).toEqual([{ removedAt: discord.now() }]);
});
