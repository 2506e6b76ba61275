// Two processes, one shard each, on one database.
import { expect, onTestFinished, test } from 'vitest';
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

test('they start together, migrate once, and share who has a rack open', async () => {
  const { guilds, db, run, member, discord } = await twoShards();
  expect(await db.selectFrom('kysely_migration').selectAll().execute()).toHaveLength(Object.keys(MIGRATIONS).length);
  const ann = member({ guild: guilds[1] });
  await run(ann, 'duel', { p1: mention(ann), p2: mention(discord.bot) });
  expect(titleOf(await run({ ...ann, guild: null }, 'find', { letters: 'abc' }))).toMatch(/^No look-ups/);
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

test('each clock runs out once, and never for a shard that is dead', async () => {
  const { discord, guilds, db, write, run, member, bots } = await twoShards();
  const { app } = discord;
  const duels = [];
  for (let index = 0; index < 8; index++) {
    const [ann, bob] = ['Ann', 'Bob'].map((name) => member({ name, guild: guilds[index % 2] }));
    const duel = await run(ann, 'duel', { p1: mention(bob), rounds: 1 });
    await app.press(bob, duel, buttonId(duel, 'Accept'));
    await until('the rack', () => rackOf(duel).length > 0);
    await app.submit(await app.press(ann, duel, buttonId(duel, 'Play word')), { word: wordsFor(rackOf(duel)).best });
    await until('the sealed word', () => textOf(duel).includes('🔒'));
    duels.push(duel);
  }
  await bots[1].kill('SIGTERM');
  await write('', (trx) => trx.updateTable('deadlines').set({ dueAt: 1 }).where('clock', '=', 'minutes').execute());

  const isOver = (duel) => labelsOf(duel).includes('Rematch');
  await until('the first shard’s results', () => duels.filter(isOver).length >= 4);
  expect((await bots[0].kill('SIGTERM')).stdout).not.toContain('"error"');
  expect(duels.map(isOver)).toEqual(duels.map((_, index) => index % 2 === 0));
  const gains = await db.selectFrom('standings').select('score').where('period', '=', 'all').orderBy('score').execute();
  expect(gains.map(({ score }) => score)).toEqual([...Array(4).fill(-16), ...Array(4).fill(16)]);
});
