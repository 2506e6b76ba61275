// npm run crash -- sqlite|postgres [KILLS]: kills the bot at random moments during duels and rulings,
// and checks the database after every kill. PostgreSQL needs TEST_POSTGRES_URL.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { register } from '../src/cli/register.ts';
import { parseConfig } from '../src/platform/ops/config.ts';
import { messageOf } from '../src/platform/ops/operator-error.ts';
import { newGuild } from '../src/simulator/people.ts';
import { Simulator } from '../src/simulator/simulator.ts';
import { openDatabase } from '../src/storage/database.ts';
import { scratchPostgres, scratchSqlite } from '../test/support/databases.ts';
import { launchBot } from '../test/support/processes.ts';
import { seeded } from '../test/support/random.ts';
import { until } from '../test/support/reading.ts';
import { assertCountedOnce, assertNothingLost, messagesCaughtUp } from './crash-audit.ts';
import { type Confirmed, Table } from './crash-members.ts';

const [kind = 'sqlite', kills = '50'] = process.argv.slice(2);
assert.ok(
  ['sqlite', 'postgres'].includes(kind) && Number(kills) > 0,
  'Usage: npm run crash -- sqlite|postgres [KILLS]',
);

const guild = newGuild('Crash test');
const discord = await Simulator.start([guild]);
discord.responseDeadlineMs = 1500;
const database = kind === 'postgres' ? await scratchPostgres() : scratchSqlite();
const env = { ...discord.environment, DATABASE_URL: database.url };
await register(parseConfig(env), {}, () => {});

const confirmed: Confirmed = { duels: new Map(), words: [], cases: new Map(), reasons: [] };
const tables = Array.from({ length: 4 }, () => new Table(discord, guild, confirmed));
const random = seeded(1);
let unanswered = 0;

async function keepPlaying(table: Table, isAlive: () => boolean): Promise<void> {
  while (isAlive()) {
    await table.step().catch((error) => {
      if (!messageOf(error).includes('did not respond')) throw error;
      unanswered++;
    });
    await sleep(random(30));
  }
}

/** Opened afresh, as after a real crash, so that SQLite has to recover its log. */
async function audit(): Promise<void> {
  const db = await openDatabase(database.url);
  await assertNothingLost(db, confirmed);
  await assertCountedOnce(db);
  await db.destroy();
}

for (let kill = 0; kill < Number(kills); kill++) {
  const bot = await launchBot({ env });
  const playing = Promise.all(tables.map((table) => keepPlaying(table, () => !bot.child.killed)));
  await Promise.race([playing, sleep(300 + random(1700))]).finally(() => bot.kill('SIGKILL'));
  await playing;
  assert.doesNotMatch(bot.output.stdout, /"level":"error"/);
  await audit();
}

const bot = await launchBot({ env });
const db = await openDatabase(database.url);
await until('the messages to catch up', () => messagesCaughtUp(db, confirmed), 60_000).finally(() =>
  bot.kill('SIGTERM'),
);
await db.destroy();
await audit();
await discord.close();
await database.remove();

const { duels, words, cases, reasons } = confirmed;
assert.ok(words.length > 0 && reasons.length > 0, 'The members got nothing done');
console.log(
  `${kind}: ${kills} kills cut off ${unanswered} interactions. Confirmed and still there, once each: ${duels.size} duels, ${words.length} words, ${cases.size} cases, ${reasons.length} direct rulings.`,
);
