// Brings back a released bot's database and messages, under today's bot.
import { readFileSync } from 'node:fs';
import { MIGRATIONS } from '../../src/migrations/index.ts';
import { openDatabase } from '../../src/platform/db/open.ts';
import { blankMessage } from '../../src/simulator/messages.ts';
import { openClub } from './club.ts';
import { scratchDatabase } from './databases.ts';

/** `migrations` is how many that release had. */
export async function openRelease(commit, migrations) {
  const frozen = JSON.parse(readFileSync(new URL(`../released/${commit}.json`, import.meta.url), 'utf8'), (_, value) =>
    value?.base64 ? Buffer.from(value.base64, 'base64') : value,
  );
  const database = await scratchDatabase();
  const old = await openDatabase(database.url, Object.fromEntries(Object.entries(MIGRATIONS).slice(0, migrations)));
  await old.write('', async (db) => {
    for (const [table, rows] of Object.entries(frozen.tables)) await db.insertInto(table).values(rows).execute();
  });
  await old.close();

  const club = await openClub({ at: frozen.at, guilds: frozen.guilds, database });
  // This simulator never gave out the stored tokens, so it refuses them.
  club.expectFaults = true;
  const guildOf = (id) => frozen.guilds.find((guild) => guild.id === id);
  for (const { id, guildId, name } of frozen.threads ?? [])
    club.discord.threads.set(id, { id, guild: guildOf(guildId), name, archived: false, locked: false });
  for (const { guildId, channelId } of frozen.tables.posts) club.discord.channels.enter(guildOf(guildId), channelId);
  const messages = {};
  for (const [name, stored] of Object.entries(frozen.messages)) {
    messages[name] = { ...blankMessage({ channelId: stored.channelId, author: club.discord.bot }), ...stored };
    club.discord.messages.set(stored.id, messages[name]);
  }
  // The bot's first sweep ends the outage of the upgrade. Time that a test moved before it would count as part of that.
  await club.wait(0);
  const members = Object.fromEntries(
    Object.entries(frozen.userIds).map(([name, id]) => [name, club.member(name, { id })]),
  );
  return { club, messages, members, words: frozen.words };
}
