// Settings, parsed once. No message here repeats a value: any of them might be the token, pasted on the wrong line.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { parse } from 'dotenv';
import { z } from 'zod';
import { decodeText } from '../../words/upload/decode.ts';
import { OperatorError } from './operator-error.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface BotConfig {
  readonly token: string;
  /** The token implies it, so it is only checked. */
  readonly clientId?: string;
  readonly guildId?: string;
  readonly apiUrl?: string;
  readonly databaseUrl: string;
  readonly shards?: { readonly count: number; readonly ids: readonly number[] };
  readonly http?: { readonly host: string; readonly port: number };
  readonly logLevel: string;
}

const PORTAL = 'https://discord.com/developers/applications';
const id = z.string().regex(/^\d{17,20}$/);
const wholeNumber = (most: number) => z.string().regex(/^\d+$/).transform(Number).pipe(z.number().min(1).max(most));

const VARIABLES = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => tidy(token.replace(/^Bot\s+/i, '')))
    .pipe(z.string().regex(/^[\w-]+\.[\w-]+\.[\w-]+$/))
    .describe(
      `It is three parts joined by dots, not the client secret. Get it at ${PORTAL}, under your app › Bot › Reset Token.`,
    ),
  DISCORD_CLIENT_ID: id.optional().describe('It is 17 to 20 digits, and not needed: leave it empty.'),
  DISCORD_GUILD_ID: id
    .optional()
    .describe(
      'It is 17 to 20 digits. In Discord, turn on Developer Mode, right-click the server and pick Copy Server ID.',
    ),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/ })
    .transform((url) => url.replace(/(\/v\d+)?\/*$/, ''))
    .optional()
    .describe('It is an http or https address, such as http://127.0.0.1:8080/api. Leave it empty for Discord itself.'),
  DATABASE_URL: z
    .string()
    .refine((url) => !/^[a-z]{2,}:|:\/\//i.test(url) || /^postgres(ql)?:\/\//i.test(url))
    .default('data/tripleword.db')
    .describe('It is a SQLite file path, such as data/tripleword.db, or a postgres:// URL.'),
  SHARD_COUNT: wholeNumber(4096)
    .optional()
    .describe('It is the number of shards over all processes, from 1. SHARD_IDS needs it.'),
  SHARD_IDS: z
    .string()
    .regex(/^\d+([\s,]+\d+)*$/)
    .transform((ids) => [...new Set(ids.split(/[\s,]+/).map(Number))])
    .optional()
    .describe('It lists the shards of this process, such as 0,1. Each is below SHARD_COUNT.'),
  HTTP_PORT: wholeNumber(65_535)
    .optional()
    .describe('It is a port from 1 to 65535. Leave it empty for no /healthz and /metrics.'),
  HTTP_HOST: z
    .string()
    .regex(/^[\w.:-]+$/)
    .default('127.0.0.1')
    .describe('It is a host name or an address, such as 0.0.0.0.'),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent']))
    .default('info')
    .describe('It is one of trace, debug, info, warn, error, fatal and silent.'),
});

type Variable = keyof typeof VARIABLES.shape;

/** Without the spaces, quotation marks and invisible characters that come along with a paste. */
function tidy(value: string): string {
  return value
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^["'“‘](.*)["'”’]$/s, '$1')
    .trim();
}

function withoutEmpty(environment: Environment): Environment {
  return Object.fromEntries(
    Object.entries(environment)
      .map(([name, value = '']) => [name, tidy(value)])
      .filter(([, value]) => value),
  );
}

/** The process's variables over those in `.env`. */
export function readEnvironment(path = '.env', variables: Environment = process.env): Environment {
  // Docker makes a folder of a missing file that it is asked to mount.
  const file = statSync(path, { throwIfNoEntry: false })?.isFile() ? parse(decodeText(readFileSync(path))) : {};
  return { ...withoutEmpty(file), ...withoutEmpty(variables) };
}

function shardFaults({ SHARD_COUNT, SHARD_IDS }: Environment): Variable[] {
  const ids = VARIABLES.shape.SHARD_IDS.safeParse(SHARD_IDS).data ?? [];
  if (ids.length > 0 && !SHARD_COUNT) return ['SHARD_COUNT'];
  return ids.some((shard) => shard >= Number(SHARD_COUNT)) ? ['SHARD_IDS'] : [];
}

function describeFault(environment: Environment, name: Variable): string {
  return `${name} is ${environment[name] ? 'malformed' : 'missing'}. ${VARIABLES.shape[name].description}`;
}

/** A line for each setting that is missing or malformed. */
export function settingsFaults(environment: Environment): string[] {
  const malformed = VARIABLES.safeParse(environment).error?.issues.map((issue) => issue.path[0] as Variable) ?? [];
  return [...new Set([...malformed, ...shardFaults(environment)])].map((name) => describeFault(environment, name));
}

export function settingsHint(): string {
  return existsSync('.env.txt')
    ? 'There is a file named .env.txt here: rename it to .env.'
    : 'Settings go in a file named .env, or in the environment. See .env.example.';
}

function settingsError(faults: readonly string[]): OperatorError {
  return new OperatorError([...faults, settingsHint()].join('\n'));
}

/** Names every fault at once. */
export function parseConfig(environment: Environment): BotConfig {
  const faults = settingsFaults(environment);
  if (faults.length > 0) throw settingsError(faults);
  const data = VARIABLES.parse(environment);
  const count = data.SHARD_COUNT;
  return {
    token: data.DISCORD_TOKEN,
    clientId: data.DISCORD_CLIENT_ID,
    guildId: data.DISCORD_GUILD_ID,
    apiUrl: data.DISCORD_API_URL,
    databaseUrl: data.DATABASE_URL,
    shards: count ? { count, ids: data.SHARD_IDS ?? [...Array(count).keys()] } : undefined,
    http: data.HTTP_PORT ? { host: data.HTTP_HOST, port: data.HTTP_PORT } : undefined,
    logLevel: data.LOG_LEVEL,
  };
}

/** For the programs that need the database and no token. */
export function parseDatabaseUrl(environment: Environment): string {
  const url = VARIABLES.shape.DATABASE_URL.safeParse(environment.DATABASE_URL).data;
  if (!url) throw settingsError([describeFault(environment, 'DATABASE_URL')]);
  return url;
}
