// The Discord application that a token belongs to.
import {
  type APIApplication,
  DiscordAPIError,
  OAuth2Routes,
  PermissionsBitField,
  REST,
  type RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { BAD_TOKEN, restOptions } from '../platform/discord/client.ts';
import type { BotConfig } from '../platform/ops/config.ts';
import { messageOf } from '../platform/ops/operator-error.ts';

export const NEEDED_PERMISSIONS = new PermissionsBitField([
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'CreatePublicThreads',
  'SendMessagesInThreads',
]);

export function inviteLink(applicationId: string): string {
  return `${OAuth2Routes.authorizationURL}?client_id=${applicationId}&scope=bot+applications.commands&permissions=${NEEDED_PERMISSIONS.bitfield}`;
}

export function restFor({ token, apiUrl }: BotConfig): REST {
  return new REST(restOptions(apiUrl)).setToken(token);
}

export function readApplication(rest: REST): Promise<APIApplication> {
  return rest.get(Routes.currentApplication()) as Promise<APIApplication>;
}

export function isRefusal(error: unknown, code: RESTJSONErrorCodes): boolean {
  return error instanceof DiscordAPIError && error.code === code;
}

export function explainFailure(error: unknown): string {
  if (!(error instanceof DiscordAPIError))
    return `Cannot reach Discord: ${messageOf(error)}. Check the network, and DISCORD_API_URL if it is set.`;
  return error.status === 401 ? BAD_TOKEN : `Discord refused the request: ${error.message}`;
}
