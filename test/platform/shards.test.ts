// Two processes, one shard each, on one database.
import { expect, onTestFinished, test } from 'vitest';
import { decodeDuel, encodeDuel } from '../../src/features/duel/format.ts';
import { MIGRATIONS } from '../../src/migrations/index.ts';
import { openDatabase } from '../../src/platform/db/open.ts';
import { newGuild } from '../../src/simulator/people.ts';
import { mention } from '../support/duels.ts';
import { openHost } from '../support/host.ts';
import { answerOf, buttonId, labelsOf, rackOf, textOf, titleOf, until } from '../support/reading.ts';
import { wordsFor } from '../support/words.ts';

async function twoShards() {
  // A server's shard is the lowest bit of its id's timestamp.
  const guilds = [0n, 1n].map((shard) => newGuild(`Shard ${shard}`, String((2n ** 38n + shard) << 22n)));
  const host = await openHost(guilds);
  const launchShard = (id) => host.launch({ SHARD_COUNT: '2', SHARD_IDS: String(id) });
  const bots = await Promise.all([0, 1].map(launchShard));
  const { reader: db, write, close } = await openDatabase(host.database.url, MIGRATIONS);
  onTestFinished(close);
  const run = async (actor, path, values) => {
    const exchange = await host.discord.app.slash(actor, path, values);
    // A deferred reply may be deleted, and make way for another message.
    await until('the deferred reply', () => answerOf(exchange) && !answerOf(exchange).loading);
    return answerOf(exchange);
  };
  return { ...host, guilds, bots, db, write, run, launchShard };
}

test('they start together, migrate once, and share who has a round open', async () => {
  const { guilds, db, run, member, discord } = await twoShards();
  expect(await db.selectFrom('kysely_migration').selectAll().execute()).toHaveLength(Object.keys(MIGRATIONS).length);
  const ann = member({ guild: guilds[1] });
  await run(ann, 'duel', { p1: mention(ann), p2: mention(discord.bot) });
  expect(titleOf(await run({ ...ann, guild: null }, 'find', { letters: 'abc' }))).toBe('No look-ups during a round');
  expect(await db.selectFrom('guilds').select('removedAt').execute()).toEqual([{ removedAt: null }]);
});

test('neither serves a stale ruling, list or setting', async () => {
  const { discord, run, member, launchShard } = await twoShards();
  const manager = member({ permissions: ['Administrator'] });
  const upload = (text) =>
    run(manager, 'settings wordlist', { file: { name: 'a.txt', data: Buffer.from(text) }, name: text });
  const verdicts = async () =>
    textOf(await run(member(), 'judge', { words: 'glomf wuzzet zebra', detail: true }))
      .match(/[✅❌]/g)
      .slice(1)
      .join('');
  await upload('glomf');
  expect(await verdicts()).toBe('✅❌❌');
  const first = discord.gateway.sessions.get(0);

  // A third process takes the shard over and makes changes. Then the first, with its cache warm, has it back.
  await launchShard(0);
  await upload('wuzzet');
  await run(manager, 'ruling set', { word: 'zebra', verdict: 'allow', reason: 'fine' });
  await run(manager, 'settings set', { timezone: 'Asia/Tokyo' });
  discord.gateway.sessions.set(0, first);
  expect(await verdicts()).toBe('❌✅✅');
  expect(textOf(await run(manager, 'settings show'))).toContain('Asia/Tokyo');
});

test('each deadline fires once', async () => {
  const { discord, guilds, db, write, run, member, bots } = await twoShards();
  const { app } = discord;
  const duels = [];
  for (let index = 0; index < 8; index++) {
    const players = ['Ann', 'Bob'].map((name) => member({ name, guild: guilds[index % 2] }));
    const duel = await run(players[0], 'duel', { p1: mention(players[0]), p2: mention(players[1]), rounds: 2 });
    await app.press(players[1], duel, buttonId(duel, 'Accept'));
    await until('the rack', () => rackOf(duel).length > 0);
    const { best, worst } = wordsFor(rackOf(duel));
    const forms = await Promise.all(players.map((player) => app.press(player, duel, buttonId(duel, 'Play word'))));
    await Promise.all([best, worst].map((word, side) => app.submit(forms[side], { word })));
    await until('the reveal', () => labelsOf(duel).includes('Next rack'));
    duels.push(duel);
  }
  const versions = async () =>
    (await db.selectFrom('posts').select('version').where('kind', '=', 'duel').orderBy('id').execute()).map(
      ({ version }) => version,
    );
  const before = await versions();
  // Each duel has been left to its players' own time, which is now up.
  await write('', async (trx) => {
    for (const { id, state } of await trx.selectFrom('duels').select(['id', 'state']).execute()) {
      const solo = [0, 1].map(() => ({ done: 1, dueAt: null }));
      const late = encodeDuel({ ...decodeDuel(state, 0), phase: 'apart', solo, reminded: true, dueAt: 1 });
      await trx.updateTable('duels').set({ phase: 'apart', state: late }).where('id', '=', id).execute();
    }
    await trx.updateTable('deadlines').set({ dueAt: 1 }).where('kind', '=', 'duel').execute();
  });

  await until('the results', () => duels.every((duel) => labelsOf(duel).includes('Rematch')));
  expect(duels.map(titleOf)).toEqual(Array(8).fill('Ann wins!'));
  for (const { stdout } of await Promise.all(bots.map((bot) => bot.kill('SIGTERM'))))
    expect(stdout).not.toContain('"error"');
  expect(await versions()).toEqual(before.map((version) => version + 1));
  const gains = await db.selectFrom('standings').select('score').where('period', '=', 'all').orderBy('score').execute();
  expect(gains.map(({ score }) => score)).toEqual([...Array(8).fill(-16), ...Array(8).fill(16)]);
});
