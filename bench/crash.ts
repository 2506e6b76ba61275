// npm run crash -- sqlite|postgres [KILLS]: kills the bot at random moments during duels, rulings, dailies, rounds, games and
// tournaments, keeps it down after every other one, and checks the database. PostgreSQL needs TEST_POSTGRES_URL.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { register } from '../src/cli/register.ts';
import { MIGRATIONS } from '../src/migrations/index.ts';
import { openDatabase } from '../src/platform/db/open.ts';
import { parseConfig } from '../src/platform/ops/config.ts';
import { newGuild } from '../src/simulator/people.ts';
import { Simulator } from '../src/simulator/simulator.ts';
import { scratchPostgres, scratchSqlite } from '../test/support/databases.ts';
import { PROGRAM } from '../test/support/processes.ts';
import { seeded } from '../test/support/random.ts';
import { until } from '../test/support/reading.ts';
import { Dailies } from './crash/dailies.ts';
import { Duels } from './crash/duels.ts';
import { Games } from './crash/games.ts';
import { assertNoneDecided, Outages } from './crash/outages.ts';
import { Rounds } from './crash/rounds.ts';
import { assertCountedOnce } from './crash/standings-audit.ts';
import type { Table } from './crash/table.ts';
import { Tournaments } from './crash/tournaments.ts';
import { CutOff, WaitingMembers } from './crash/waiting-members.ts';
import { launch } from './launch.ts';

const PATIENCE_MS = 180_000;

const [kind = 'sqlite', kills = '50'] = process.argv.slice(2);
assert.ok(
  ['sqlite', 'postgres'].includes(kind) && Number(kills) > 0,
  'Usage: npm run crash -- sqlite|postgres [KILLS]',
);

const guild = newGuild('Crash test');
const outages = new Outages();
const discord = await Simulator.start([guild], outages.now);
discord.responseDeadlineMs = PATIENCE_MS;
const database = kind === 'postgres' ? await scratchPostgres() : scratchSqlite();
const env = { ...discord.environment, DATABASE_URL: database.url };
await register(parseConfig(env), {}, () => {});

const members = new WaitingMembers(discord, guild);
const random = seeded(1);
const tables: Table[] = [
  new Duels(members, 'live'),
  new Duels(members, 'own-time'),
  new Dailies(members),
  new Rounds(members, 'host'),
  new Rounds(members, 'clock'),
  new Games(members, 'a member', random),
  new Games(members, 'the computer', random),
  new Tournaments(members, 'in-person'),
  new Tournaments(members, 'duel'),
];
let cutOff = 0;

function confirmed(): Map<string, number> {
  const sums = new Map<string, number>();
  for (const [what, count] of tables.flatMap((table) => Object.entries(table.confirmed())))
    sums.set(what, (sums.get(what) ?? 0) + count);
  return sums;
}

async function keepPlaying(table: Table, goesOn: () => boolean): Promise<void> {
  while (goesOn()) {
    await table.step().catch((error) => {
      if (!(error instanceof CutOff)) throw error;
      cutOff++;
    });
    await sleep(random(60));
  }
}

/** Opened afresh, as after a real crash, so that SQLite has to recover its log. */
async function audit(): Promise<void> {
  const opened = await openDatabase(database.url, MIGRATIONS);
  await opened.write(guild.id, async (db) => {
    // PostgreSQL may still be committing for the dead bot, which holds this lock until it is done.
    await db.updateTable('guilds').set({ id: guild.id }).where('id', '=', guild.id).execute();
    for (const table of tables) await table.assertNothingLost(db);
    await assertCountedOnce(db);
    await assertNoneDecided(db);
  });
  await opened.close();
}

/** After a number of answers rather than of seconds, so that a slow machine plays as much as a fast one. */
async function playUntilKilled(): Promise<void> {
  const bot = await launch([...outages.nodeOptions, PROGRAM, 'start'], env);
  members.waitUntil(bot.ended);
  const enough = members.answers + 5 + random(120);
  const playing = Promise.all(tables.map((table) => keepPlaying(table, () => !bot.child.killed)));
  const lifetime = until('the bot to answer', () => members.answers >= enough, PATIENCE_MS).then(() =>
    sleep(random(40)),
  );
  await Promise.race([playing, lifetime]).finally(() => bot.kill('SIGKILL'));
  await playing;
  assert.doesNotMatch(bot.output.stdout, /"level":"error"/);
}

/** Play goes on until every kind of thing has been confirmed, but for whole games, which a short run cannot wait for. */
async function playAndSettle(): Promise<void> {
  const bot = await launch([...outages.nodeOptions, PROGRAM, 'start'], env);
  members.waitUntil(bot.ended);
  const missing = (): string[] =>
    [...confirmed()].flatMap(([what, count]) => (count || what.startsWith('whole') ? [] : what));
  const end = Date.now() + PATIENCE_MS;
  await Promise.all(tables.map((table) => keepPlaying(table, () => missing().length > 0 && Date.now() < end)));
  assert.deepEqual(missing(), [], 'The members got nothing of these done');

  const opened = await openDatabase(database.url, MIGRATIONS);
  for (const table of tables)
    await until(`the messages of ${table.constructor.name}`, () => table.hasCaughtUp(opened.reader), PATIENCE_MS);
  await opened.close();
  await bot.kill('SIGTERM');
  assert.doesNotMatch(bot.output.stdout, /"level":"error"/);
}

for (let kill = 1; kill <= Number(kills); kill++) {
  await playUntilKilled();
  await audit();
  outages.follow(kill);
  if (kill % 25 === 0) console.log(`${kill} kills, and nothing lost`);
}
await playAndSettle();
await audit();
await discord.close();
await database.remove();

console.log(
  `${kind}: ${kills} kills, ${outages.count} of them with an outage, cut off ${cutOff} interactions. Confirmed and still there, once each:`,
);
for (const [what, count] of confirmed()) console.log(`  ${what}: ${count}`);
