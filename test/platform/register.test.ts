import { PermissionsBitField } from 'discord.js';
import { beforeEach, expect, test } from 'vitest';
import { register } from '../../src/cli/register.ts';
import { parseConfig } from '../../src/platform/ops/config.ts';
import { newGuild } from '../../src/simulator/people.ts';
import { Simulator } from '../../src/simulator/simulator.ts';

const guild = newGuild('Home');
let discord: Simulator;

beforeEach(async () => {
  discord = await Simulator.start([guild]);
  return () => discord.close();
});

async function run(variables, options = {}) {
  const printed = [];
  await register(parseConfig({ ...discord.environment, ...variables }), options, (line) => printed.push(line));
  return printed.join('\n');
}

const scoreIn = (scope) => discord.commands.get(scope).find(({ name }) => name === 'score');

test('a guild deploy, then a global one, leaves one /score', async () => {
  const inChannels = ['ViewChannel', 'SendMessages', 'EmbedLinks', 'AttachFiles'];
  const permissions = PermissionsBitField.resolve([...inChannels, 'CreatePublicThreads', 'SendMessagesInThreads']);
  expect(await run({ DISCORD_GUILD_ID: guild.id })).toContain(
    `client_id=${discord.bot.id}&scope=bot+applications.commands&permissions=${permissions}`,
  );
  expect(scoreIn(guild.id).contexts).toBeUndefined();
  expect(discord.commands.has('global')).toBe(false);

  await run({ DISCORD_GUILD_ID: guild.id }, { global: true });
  expect(discord.commands.get(guild.id)).toEqual([]);
  expect(scoreIn('global')).toMatchObject({ contexts: [0, 1, 2], integration_types: [0, 1] });
});

test('a dry run sends nothing', async () => {
  const routes = [];
  discord.on('request', ({ route }) => routes.push(route));
  expect(await run({}, { dryRun: true })).toContain('"name": "score"');
  expect(routes).toEqual([]);
});

test.each([true, false])(
  'an app without user installs is told what to switch on (the app says so itself: %s)',
  async (saysSo) => {
    discord.userInstalls = false;
    if (!saysSo) discord.interceptOnce(/@me/, () => ({ status: 200, body: { id: discord.bot.id } }));
    expect(await run({})).toContain('Installation Contexts');
    expect(scoreIn('global')).toMatchObject({ contexts: [0, 1], integration_types: [0] });
  },
);

test('a wrong token, and a server without the bot, are explained', async () => {
  await expect(run({ DISCORD_TOKEN: 'a.b.c' })).rejects.toThrow(/DISCORD_TOKEN/);
  await expect(run({ DISCORD_GUILD_ID: '1'.repeat(18) })).rejects.toThrow(/Invite it.*oauth2/s);
});

test('DISCORD_CLIENT_ID may be given, and a wrong one is named', async () => {
  await expect(run({ DISCORD_CLIENT_ID: '1'.repeat(18) })).rejects.toThrow(/DISCORD_CLIENT_ID is wrong/);
  expect(discord.commands.size).toBe(0);
  expect(await run({ DISCORD_CLIENT_ID: discord.bot.id })).toContain('Registered');
});

test('a portal setting that would stop the bot is warned of', async () => {
  discord.portal = { interactions_endpoint_url: 'https://example.com' };
  expect(await run({})).toMatch(/Warning: .*Interactions Endpoint URL.*Registered/s);
});

test('an Entry Point command is kept', async () => {
  const launch = { id: '1'.repeat(18), type: 4, name: 'launch', description: 'Launch an activity', handler: 2 };
  let sent = [];
  discord.interceptOnce(/^GET .*commands/, () => ({ status: 200, body: [launch, { type: 1, name: 'gone' }] }));
  discord.interceptOnce(/^PUT .*commands/, ({ body }) => {
    sent = body;
    return { status: 200, body };
  });
  await run({});
  expect(sent).toContainEqual(launch);
  expect(sent.map(({ name }) => name)).not.toContain('gone');
});
