import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type APIGatewayBotInfo, type Client, DiscordjsErrorCodes, Events, Routes } from 'discord.js';
import type { Log } from '../ops/log.ts';
import { messageOf, OperatorError } from '../ops/operator-error.ts';
import { BAD_TOKEN } from './client.ts';

/**
 * Discord resets a token that logs in too often in a day, as one in a crash loop would. Once half the logins are gone,
 * each start waits long enough that a tenth are left when the day ends.
 */
function pauseBeforeLogin(
  { total, remaining, reset_after }: Omit<APIGatewayBotInfo['session_start_limit'], 'max_concurrency'>,
  shards: number,
): number {
  if (remaining > total / 2) return 0;
  return Math.ceil(reset_after / Math.max(1, (remaining - total / 10) / shards));
}

async function spareLogins(client: Client, shards: number, log: Log): Promise<void> {
  // If this fails, so will the login, which says why.
  const info = (await client.rest.get(Routes.gatewayBot()).catch(() => undefined)) as APIGatewayBotInfo | undefined;
  const ms = info ? pauseBeforeLogin(info.session_start_limit, shards) : 0;
  if (ms === 0) return;
  log.warn({ ms, remaining: info?.session_start_limit.remaining }, 'Few logins are left today, so this one waits');
  await sleep(ms);
}

export async function logIn(
  client: Client,
  token: string,
  shards: number,
  failed: Promise<string>,
  log: Log,
): Promise<void> {
  client.rest.setToken(token);
  await spareLogins(client, shards, log);
  const ready = Promise.all([once(client, Events.ClientReady), client.login(token)]).then(
    () => undefined,
    (error) =>
      error.code === DiscordjsErrorCodes.TokenInvalid ? BAD_TOKEN : `Cannot log in to Discord: ${messageOf(error)}`,
  );
  const reason = await Promise.race([failed, ready]);
  if (reason) throw new OperatorError(reason);
}
