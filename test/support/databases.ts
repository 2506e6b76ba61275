import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

export interface Scratch {
  readonly url: string;
  remove(): Promise<void>;
}

export function scratchSqlite(): Scratch & { folder: string } {
  const folder = mkdtempSync(join(tmpdir(), 'tripleword-'));
  return { folder, url: join(folder, 'bot.db'), remove: async () => rmSync(folder, { recursive: true, force: true }) };
}

export async function askPostgres(statement: string): Promise<void> {
  if (!process.env.TEST_POSTGRES_URL)
    throw new Error('Set TEST_POSTGRES_URL to a server on which databases may be created');
  const client = new pg.Client(process.env.TEST_POSTGRES_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export async function scratchPostgres(): Promise<Scratch> {
  const name = `tripleword_${randomBytes(6).toString('hex')}`;
  await askPostgres(`create database ${name}`);
  const url = new URL(`/${name}`, process.env.TEST_POSTGRES_URL).href;
  return { url, remove: () => askPostgres(`drop database ${name} with (force)`) };
}

export const ON_POSTGRES = process.env.TEST_DATABASE === 'postgres';

/** An empty database of the kind under test. */
export async function scratchDatabase(): Promise<Scratch> {
  return ON_POSTGRES ? scratchPostgres() : scratchSqlite();
}
