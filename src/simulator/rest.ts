// The REST routes that the bot uses.
import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { ApplicationIntegrationType } from 'discord.js';
import { commandIdOf } from './command-data.ts';
import { type Exchange, TOKEN_LIFE_MS } from './exchange.ts';
import { COMMANDS, checked } from './limits.ts';
import { messagePayload, type Upload } from './messages.ts';
import { Refusal } from './refusal.ts';
import { SET_UP_ROUTES } from './set-up-routes.ts';
import type { State } from './state.ts';

export interface RestRequest {
  /** Such as "POST /channels/1/messages". */
  readonly route: string;
  readonly query: URLSearchParams;
  readonly authorization: string | undefined;
  readonly body: unknown;
  readonly uploads: readonly Upload[];
}

export async function readRequest(incoming: IncomingMessage): Promise<RestRequest> {
  const url = new URL(incoming.url ?? '', 'http://simulator');
  const bytes = await buffer(incoming);
  const type = incoming.headers['content-type'] ?? '';
  const uploads: Upload[] = [];
  let json = bytes.length > 0 && type.includes('json') ? String(bytes) : undefined;
  if (type.startsWith('multipart/')) {
    for (const [, part] of await new Response(bytes, { headers: { 'content-type': type } }).formData()) {
      if (typeof part === 'string') json = part;
      else uploads.push({ name: part.name, data: Buffer.from(await part.arrayBuffer()) });
    }
  }
  const route = `${incoming.method} ${decodeURIComponent(url.pathname).replace(/^\/api\/v10/, '')}`;
  return {
    route,
    query: url.searchParams,
    authorization: incoming.headers.authorization,
    body: json && JSON.parse(json),
    uploads,
  };
}

type Handler = (discord: State, request: RestRequest, ...parts: string[]) => object | undefined;

const respond: Handler = (discord, { body, uploads, query }, token = '') => {
  const exchange = discord.exchanges.get(token);
  if (!exchange) throw new Refusal(404, 10062, 'Unknown interaction');
  exchange.respond(body as never, uploads);
  discord.emit(exchange.id);
  if (query.get('with_response') !== 'true') return undefined;
  const { id, opening, responseType: type, original } = exchange;
  return { interaction: { id, type: opening.type }, resource: { type, message: original && messagePayload(original) } };
};

function exchangeOf(discord: State, token = ''): Exchange {
  const exchange = discord.exchanges.get(token);
  if (!exchange?.responseType) throw new Refusal(404, 10015, 'Unknown Webhook');
  if (discord.now() - exchange.opening.at > TOKEN_LIFE_MS) throw new Refusal(401, 50027, 'Invalid Webhook Token');
  return exchange;
}

const followUp: Handler = (discord, { body, uploads }, token) =>
  messagePayload(exchangeOf(discord, token).followUp(body as object, uploads));

const editReply: Handler = (discord, { body, uploads }, token, id = '') =>
  messagePayload(exchangeOf(discord, token).edit(id, body as object, uploads));

const deleteReply: Handler = (discord, _request, token, id = '') => void exchangeOf(discord, token).delete(id);

const getCommands: Handler = ({ commands }, _request, application_id, guildId) =>
  (commands.get(guildId ?? 'global') ?? []).map((command) => ({
    ...command,
    id: commandIdOf(command),
    application_id,
  }));

const putCommands: Handler = (discord, request, applicationId = '', guildId) => {
  if (applicationId !== discord.bot.id || (guildId && !discord.guilds.some(({ id }) => id === guildId)))
    throw new Refusal(403, 50001, 'Missing Access');
  const commands = checked(COMMANDS, request.body);
  if (
    !discord.userInstalls &&
    commands.some((command) => command.integration_types?.includes(ApplicationIntegrationType.UserInstall))
  ) {
    throw new Refusal(400, 50035, 'Invalid Form Body: integration_types: not enabled for this app');
  }
  discord.commands.set(guildId ?? 'global', commands);
  return getCommands(discord, request, applicationId, ...(guildId ? [guildId] : []));
};

const post: Handler = ({ channels }, { body, uploads }, channelId = '') =>
  messagePayload(channels.post(channelId, body, uploads));

const editPost: Handler = ({ channels }, { body, uploads }, channelId = '', id = '') =>
  messagePayload(channels.edit(channelId, id, body, uploads));

const startThread: Handler = ({ channels, gateway }, { body }, channelId = '', id = '') => {
  const thread = channels.startThread(channelId, id, body);
  // The doctor makes a thread without logging in.
  if (gateway.sessions.size > 0) gateway.dispatch(thread.guild_id, 'THREAD_CREATE', { ...thread, newly_created: true });
  return thread;
};

/** An interaction's token is its own authorisation. */
const TOKEN_ROUTES: [RegExp, Handler][] = [
  [/^POST \/interactions\/\d+\/(\w+)\/callback$/, respond],
  [/^POST \/webhooks\/\d+\/(\w+)$/, followUp],
  [/^PATCH \/webhooks\/\d+\/(\w+)\/messages\/(@original|\d+)$/, editReply],
  [/^DELETE \/webhooks\/\d+\/(\w+)\/messages\/(@original|\d+)$/, deleteReply],
];

const BOT_ROUTES: [RegExp, Handler][] = [
  [
    /^GET \/gateway\/bot$/,
    ({ gatewayUrl }) => ({
      url: gatewayUrl,
      shards: 1,
      session_start_limit: { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 16 },
    }),
  ],
  ...SET_UP_ROUTES,
  [/^GET \/applications\/(\d+)(?:\/guilds\/(\d+))?\/commands$/, getCommands],
  [/^PUT \/applications\/(\d+)(?:\/guilds\/(\d+))?\/commands$/, putCommands],
  [/^POST \/channels\/(\d+)\/messages$/, post],
  [/^PATCH \/channels\/(\d+)\/messages\/(\d+)$/, editPost],
  [/^POST \/channels\/(\d+)\/messages\/(\d+)\/threads$/, startThread],
];

export function usesInteractionToken({ route }: RestRequest): boolean {
  return TOKEN_ROUTES.some(([pattern]) => pattern.test(route));
}

/** The response's body, or undefined for none. */
export function handle(discord: State, request: RestRequest): object | undefined {
  const authorised = request.authorization === `Bot ${discord.token}`;
  for (const [pattern, handler] of authorised ? [...TOKEN_ROUTES, ...BOT_ROUTES] : TOKEN_ROUTES) {
    const match = pattern.exec(request.route);
    if (match) return handler(discord, request, ...match.slice(1));
  }
  throw authorised ? new Refusal(404, 0, `No route for ${request.route}`) : new Refusal(401, 0, '401: Unauthorized');
}
