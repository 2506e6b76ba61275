import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'discord.js';
import iconv from 'iconv-lite';
import { expect, onTestFinished, test } from 'vitest';
import { clientOptions } from '../../src/platform/discord/client.ts';
import { parseConfig, readEnvironment } from '../../src/platform/ops/config.ts';
import { scratchSqlite } from '../support/databases.ts';

const REQUIRED = { DISCORD_TOKEN: 'aaa.bbb.ccc', DISCORD_CLIENT_ID: '123456789012345678' };

function fromFile(contents, variables = {}) {
  const { folder, remove } = scratchSqlite();
  onTestFinished(remove);
  writeFileSync(join(folder, '.env'), contents);
  return parseConfig(readEnvironment(join(folder, '.env'), variables));
}

const NOTEPAD =
  'DISCORD_TOKEN = "Bot aaa.bbb.ccc" \r\nDISCORD_CLIENT_ID= “123456789012345678”\r\nDISCORD_GUILD_ID=\r\nLOG_LEVEL=DEBUG';

test.each(['utf8', 'utf-16le', 'utf-16be'])('a .env that Notepad saved as %s works', (encoding) => {
  expect(fromFile(iconv.encode(NOTEPAD, encoding, { addBOM: true }))).toEqual({
    token: 'aaa.bbb.ccc',
    clientId: '123456789012345678',
    databaseUrl: 'data/tripleword.db',
    logLevel: 'debug',
  });
});

test('the environment wins over the file, unless it is empty', () => {
  expect(fromFile(NOTEPAD, { LOG_LEVEL: 'warn', DISCORD_TOKEN: ' ' })).toMatchObject({
    logLevel: 'warn',
    token: 'aaa.bbb.ccc',
  });
});

test('every fault is named at once, and no value is repeated', () => {
  const wrong = {
    DISCORD_CLIENT_ID: 'secret.on.wrong-line',
    HTTP_PORT: '99999',
    DATABASE_URL: 'sqlite:data/x.db',
    SHARD_COUNT: '2',
    SHARD_IDS: '2',
  };
  const parse = () => parseConfig(wrong);
  expect(parse).toThrow(
    /DISCORD_TOKEN is missing.*Reset Token.*DISCORD_CLIENT_ID is malformed.*DATABASE_URL.*HTTP_PORT.*SHARD_IDS/s,
  );
  expect(parse).not.toThrow(/wrong-line/);
});

test('shards default to all of them, and need a count', () => {
  expect(parseConfig({ ...REQUIRED, SHARD_COUNT: '3' }).shards).toEqual({ count: 3, ids: [0, 1, 2] });
  expect(parseConfig({ ...REQUIRED, SHARD_COUNT: '3', SHARD_IDS: '0, 2' }).shards.ids).toEqual([0, 2]);
  expect(() => parseConfig({ ...REQUIRED, SHARD_IDS: '0' })).toThrow(/SHARD_COUNT is missing/);
});

test('without DISCORD_API_URL the client keeps Discord’s own address', async () => {
  const client = new Client(clientOptions(parseConfig(REQUIRED)));
  expect(client.rest.options.api).toBe('https://discord.com/api');
  await client.destroy();
});
