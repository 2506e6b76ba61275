// A Discord on loopback, with REST and a gateway, that the real discord.js client logs in to.
// It follows Discord's documentation, and has not been compared with Discord itself.
import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../platform/ops/operator-error.ts';
import { App } from './app.ts';
import { Channels, type Thread } from './channels.ts';
import type { Exchange } from './exchange.ts';
import { Gateway } from './gateway.ts';
import { GlobalLimit } from './global-limit.ts';
import type { CommandBody } from './limits.ts';
import type { Message, Upload } from './messages.ts';
import { type Guild, guildPayload, newId, type User } from './people.ts';
import { Refusal } from './refusal.ts';
import { handle, type RestRequest, readRequest, usesInteractionToken } from './rest.ts';
import type { State } from './state.ts';

interface Answer {
  readonly status: number;
  readonly body?: object;
  readonly headers?: Record<string, string>;
}

/** May hold a request up, and may answer it in Discord's place. */
type Interception = (request: RestRequest) => Promise<Answer | undefined> | Answer | undefined;

/** Emits `request` with each request once it is answered. */
export class Simulator extends EventEmitter implements State {
  readonly bot: User = { id: newId(), name: 'Triple Word', bot: true };
  /** It starts with the bot's id, as a real one does: discord.js would cut a random "bot" off its front. */
  readonly token = [Buffer.from(this.bot.id), randomBytes(4), randomBytes(28)]
    .map((part) => part.toString('base64url'))
    .join('.');
  readonly app: App = new App(this);
  readonly channels: Channels = new Channels(this);
  readonly origin: string;
  readonly gatewayUrl: string;
  readonly gateway: Gateway;
  readonly guilds: Guild[];
  readonly now: () => number;

  /** By server id, or "global". */
  readonly commands = new Map<string, CommandBody[]>();
  readonly messages = new Map<string, Message>();
  readonly threads = new Map<string, Thread>();
  /** Whom a mention can name: the bot, anyone who has used it, and whoever is added here. */
  readonly users = new Map<string, User>([[this.bot.id, this.bot]]);
  /** By token. */
  readonly exchanges = new Map<string, Exchange>();
  /** Every request that Discord would have refused. */
  readonly refusals: string[] = [];

  responseDeadlineMs = 3000;
  userInstalls = true;
  /** The app's settings in the Developer Portal, such as `bot_public`. */
  portal: object = {};
  channelAccess = true;
  /** How long each answer takes to reach the bot. */
  latencyMs = 0;
  /** Requests a second with the bot's token. Discord allows 50. */
  globalLimit?: number;

  readonly #server: Server;
  readonly #hosted = new Map<string, Buffer>();
  readonly #limit = new GlobalLimit();
  #interceptions: { route: RegExp; run: Interception }[] = [];

  static async start(guilds: readonly Guild[], now: () => number = Date.now): Promise<Simulator> {
    const server = createServer({ keepAliveTimeout: 60_000 });
    await once(server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }), 'listening');
    return new Simulator(server, guilds, now);
  }

  private constructor(server: Server, guilds: readonly Guild[], now: () => number) {
    super();
    // Each interaction that waits for its response listens here.
    this.setMaxListeners(0);
    this.#server = server.on('request', (request, response) => void this.#serve(request, response));
    this.origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    this.gatewayUrl = this.origin.replace('http', 'ws');
    this.guilds = [...guilds];
    this.now = now;
    this.gateway = new Gateway(server, this);
  }

  /** The settings that point a bot here. */
  get environment(): Record<string, string> {
    return { DISCORD_TOKEN: this.token, DISCORD_API_URL: `${this.origin}/api` };
  }

  /** Steps in on the next request whose route matches. */
  interceptOnce(route: RegExp, run: Interception): void {
    this.#interceptions.push({ route, run });
  }

  /** Serves a member's attachment, and returns its address. */
  host({ data }: Upload): string {
    const path = `/attachments/${newId()}`;
    this.#hosted.set(`GET ${path}`, data);
    return this.origin + path;
  }

  addBotTo(guild: Guild): void {
    guild.joinedAt = this.now();
    this.guilds.push(guild);
    this.gateway.dispatch(guild.id, 'GUILD_CREATE', guildPayload(guild, this.bot));
  }

  removeBotFrom(guild: Guild): void {
    this.guilds.splice(this.guilds.indexOf(guild), 1);
    this.gateway.dispatch(guild.id, 'GUILD_DELETE', { id: guild.id });
  }

  async close(): Promise<void> {
    this.gateway.drop();
    this.#server.close().closeAllConnections();
    await once(this.#server, 'close');
  }

  #throttle(request: RestRequest): Answer | undefined {
    const retry_after = this.globalLimit && !usesInteractionToken(request) && this.#limit.take(this.globalLimit);
    if (!retry_after) return undefined;
    const message = 'You are being rate limited.';
    this.refusals.push(`${request.route}: ${message}`);
    return {
      status: 429,
      body: { message, retry_after, global: true },
      headers: {
        'retry-after': String(Math.ceil(retry_after)),
        'x-ratelimit-global': 'true',
        'x-ratelimit-scope': 'global',
      },
    };
  }

  async #answer(request: RestRequest): Promise<Answer> {
    const interception = this.#interceptions.find(({ route }) => route.test(request.route));
    this.#interceptions = this.#interceptions.filter((other) => other !== interception);
    const intercepted = await interception?.run(request);
    if (intercepted) return intercepted;
    try {
      const body = handle(this, request);
      return { status: body ? 200 : 204, body };
    } catch (error) {
      const { status, code, message } = error instanceof Refusal ? error : new Refusal(400, 50035, messageOf(error));
      this.refusals.push(`${request.route}: ${message}`);
      return { status, body: { code, message } };
    }
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    // A bot that is killed in mid-request leaves nothing to read.
    const request = await readRequest(incoming).catch(() => undefined);
    if (!request) return void response.destroy();
    const file = this.#hosted.get(request.route);
    if (file) return void response.end(file);
    const { status, body, headers } = this.#throttle(request) ?? (await this.#answer(request));
    if (this.latencyMs > 0) await sleep(this.latencyMs);
    response
      .writeHead(status, { ...(body && { 'content-type': 'application/json' }), ...headers })
      .end(JSON.stringify(body));
    this.emit('request', request);
  }
}
