import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { doctor } from '../../src/cli/doctor.ts';
import { MIGRATIONS } from '../../src/migrations/index.ts';
import { openDatabase } from '../../src/platform/db/open.ts';
import { newGuild, newId } from '../../src/simulator/people.ts';
import { scratchSqlite } from '../support/databases.ts';
import { openHost } from '../support/host.ts';
import { runNode, runProgram } from '../support/processes.ts';
import { until } from '../support/reading.ts';

const TO_POST = ['ViewChannel', 'SendMessages', 'EmbedLinks', 'AttachFiles'];

async function examine({ env }, variables = {}, options = {}) {
  const lines = [];
  const isHealthy = await doctor({ ...env, ...variables }, options, (line) => lines.push(line));
  const at = (label) => lines.filter((line) => line.startsWith(label));
  expect(isHealthy).toBe(at('FAIL').length === 0);
  expect(lines.join()).not.toContain(env.DISCORD_TOKEN);
  return { text: lines.join('\n'), failures: at('FAIL'), notes: at('note') };
}

const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

test('a sound set-up passes with the token alone, and only reads', async () => {
  const host = await openHost();
  const routes = [];
  host.discord.on('request', ({ route }) => routes.push(route));
  const { code, stdout } = await runProgram(['doctor'], { env: host.env });
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^(ok .*\n)+$/)]);
  expect(routes.filter((route) => !route.startsWith('GET'))).toEqual([]);
});

test('missing settings and a wrong token fail, with the remedy', async () => {
  const host = await openHost();
  expect(await runProgram(['doctor'])).toMatchObject({ code: 1, stdout: expect.stringMatching(/FAIL.*Reset Token/) });
  const { failures, text } = await examine(host, { DISCORD_TOKEN: 'a.b.c' });
  expect(failures).toEqual(matching(/DISCORD_TOKEN.*Reset Token/));
  expect(text).toMatch(/ok +The database/);
  expect((await examine(host, { DISCORD_CLIENT_ID: newId() })).failures).toEqual(matching(/DISCORD_CLIENT_ID/));
  expect((await examine(host, { DISCORD_CLIENT_ID: host.discord.bot.id })).failures).toEqual([]);
});

test('portal settings that stop the bot fail, and those that may be meant are notes', async () => {
  const host = await openHost([]);
  host.discord.portal = {
    bot_public: true,
    integration_types_config: { 0: { oauth2_install_params: { scopes: ['applications.commands'] } } },
  };
  expect(await examine(host)).toMatchObject({ failures: [], notes: matching(/Public Bot/, /bot scope/, /no server/) });
  host.discord.portal = { interactions_endpoint_url: 'https://example.com', bot_require_code_grant: true };
  expect((await examine(host)).failures).toEqual(matching(/Interactions Endpoint URL/, /Code Grant/));
});

test('commands that are missing, changed or left over are named', async () => {
  const host = await openHost();
  const registered = host.discord.commands.get('global');
  registered
    .find(({ name }) => name === 'settings')
    .options.at(-1)
    .options.pop();
  registered.find(({ name }) => name === 'judge').name = 'verdict';
  expect((await examine(host)).failures).toEqual(matching(/\(judge, settings, verdict\)\. Run register/));
  host.discord.commands.clear();
  expect((await examine(host)).failures).toEqual(matching(/No commands/));
});

test('what Discord adds to a command, or leaves out, is no change', async () => {
  const host = await openHost();
  const asDiscordHasIt = ({ options, required, ...part }) => ({
    name_localizations: null,
    description: '',
    ...part,
    ...(required && { required }),
    ...(options?.length > 0 && { options: options.map(asDiscordHasIt) }),
  });
  const body = host.discord.commands.get('global').map((command) => ({ ...asDiscordHasIt(command), version: '1' }));
  host.discord.interceptOnce(/commands/, () => ({ status: 200, body: [...body, { type: 4, name: 'launch' }] }));
  expect((await examine(host)).failures).toEqual([]);
});

test('a server that withholds permissions is named, on any page of the list', async () => {
  const guilds = Array.from({ length: 200 }, () => newGuild('Fine'));
  const host = await openHost([...guilds, { ...newGuild('Strict', '9'.repeat(19)), appPermissions: TO_POST }]);
  expect((await examine(host)).failures).toEqual(matching(/"Strict".*Create Public Threads, Send Messages In Threads/));
});

describe('the database', () => {
  async function withFolder() {
    const { folder, remove } = scratchSqlite();
    onTestFinished(remove);
    const host = await openHost();
    return { folder, check: (name) => examine(host, { DATABASE_URL: join(folder, name) }) };
  }

  test('is not made', async () => {
    const { folder, check } = await withFolder();
    expect((await check('data/new.db')).text).toMatch(/ok .* is new/);
    expect(existsSync(join(folder, 'data'))).toBe(false);
  });

  test('of an older release is left as it is', async () => {
    const { folder, check } = await withFolder();
    const path = join(folder, 'old.db');
    await (await openDatabase(path, Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 6)))).close();
    const before = [readdirSync(folder), readFileSync(path, 'base64')];
    expect((await check('old.db')).notes).toEqual(matching(/older release/));
    expect([readdirSync(folder), readFileSync(path, 'base64')]).toEqual(before);
  });

  test('fails if it is newer, no database, or under a file', async () => {
    const { folder, check } = await withFolder();
    await (await openDatabase(join(folder, 'newer.db'), { ...MIGRATIONS, '999-future': 'select 1' })).close();
    writeFileSync(join(folder, 'notes.txt'), 'Not a database at all. '.repeat(10));
    expect((await check('newer.db')).failures).toEqual(matching(/newer release/));
    expect((await check('notes.txt')).failures).toEqual(matching(/not a database/));
    expect((await check('notes.txt/bot.db')).failures).toEqual(matching(/not a folder/));
  });
});

test('a word list that is missing or cut short is named', async () => {
  const { folder, remove } = scratchSqlite();
  onTestFinished(remove);
  for (const path of ['dist', 'package.json', 'src/locales', 'src/words/data'])
    cpSync(path, join(folder, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  truncateSync(join(folder, 'dist/word-lists/pl.graph'), 40_000);
  rmSync(join(folder, 'dist/word-lists/fr-everyday.graph'));
  const { code, stdout } = await runNode([join(folder, 'dist/src/cli/main.js'), 'doctor']).ended;
  expect([code, stdout]).toEqual([1, expect.stringMatching(/FAIL +The word lists for fr, pl are/)]);
});

describe('--channel', () => {
  async function tryWith(appPermissions) {
    const guild = { ...newGuild('Home'), appPermissions };
    const host = await openHost([guild]);
    return { ...(await examine(host, {}, { channel: guild.channelId })), discord: host.discord };
  }

  test('times each step, and leaves only the thread', async () => {
    const { text, failures, notes, discord } = await tryWith(undefined);
    expect(text).toMatch(/Posting a picture took \d+ ms.*Editing it took \d+ ms.*Making a thread took \d+ ms/s);
    expect([failures, notes, discord.refusals]).toEqual([[], matching(/thread stays/), []]);
    expect([discord.messages.size, discord.threads.size]).toEqual([0, 1]);
  });

  test('removes the thread where it may', async () => {
    const { discord } = await tryWith(['ManageThreads', 'CreatePublicThreads', 'SendMessagesInThreads', ...TO_POST]);
    expect([discord.messages.size, discord.threads.size]).toEqual([0, 0]);
  });

  test('names the permission that a step lacks, and still tidies up', async () => {
    const { failures, discord } = await tryWith(TO_POST);
    expect(failures.at(-1)).toMatch(/Making a thread failed.*Create Public Threads/);
    expect(discord.messages.size).toBe(0);
  });
});

test('start warns of the portal, a wrong id and old commands, and runs on', async () => {
  const host = await openHost();
  host.discord.portal = { interactions_endpoint_url: 'https://example.com' };
  host.discord.commands.get('global').pop();
  const { output, child } = await host.launch({ DISCORD_CLIENT_ID: newId() });
  await until('the warnings', () => output.stdout.includes('out of date'));
  expect(output.stdout).toMatch(/"warn".*DISCORD_CLIENT_ID.*\n.*"warn".*Interactions Endpoint URL/);
  expect(child.exitCode).toBeNull();
});

test('a dry run stays one when npm has kept the flag for itself', async () => {
  const { discord, env } = await openHost();
  discord.commands.clear();
  const { stdout } = await runProgram(['register'], { env: { ...env, npm_config_dry_run: 'true' } });
  expect([stdout, discord.commands.size]).toEqual([expect.stringContaining('Nothing was sent'), 0]);
});
