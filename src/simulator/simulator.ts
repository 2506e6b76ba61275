// A Discord on loopback, with REST and a gateway, that the real discord.js client logs in to.
// It follows Discord's documentation, and has not been compared with Discord itself.
import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf } from '../platform/ops/operator-error.ts';
import { App } from './app.ts';
import type { Exchange } from './exchange.ts';
import { Gateway } from './gateway.ts';
import type { CommandBody } from './limits.ts';
import type { Message, Upload } from './messages.ts';
import { type Guild, guildPayload, newId, type User } from './people.ts';
import { Refusal } from './refusal.ts';
import { handle, type RestRequest, readRequest } from './rest.ts';

interface Answer {
  readonly status: number;
  readonly body?: object;
  readonly headers?: Record<string, string>;
}

/** May hold a request up, and may answer it in Discord's place. */
type Interception = (request: RestRequest) => Promise<Answer | undefined> | Answer | undefined;

/** Emits `request` with each request once it is answered. */
export class Simulator extends EventEmitter {
  readonly bot: User = { id: newId(), name: 'Triple Word', bot: true };
  readonly token = [18, 4, 28].map((bytes) => randomBytes(bytes).toString('base64url')).join('.');
  readonly app = new App(this);
  readonly origin: string;
  readonly gatewayUrl: string;
  readonly gateway: Gateway;
  readonly guilds: Guild[];
  readonly now: () => number;

  /** By server id, or "global". */
  readonly commands = new Map<string, CommandBody[]>();
  readonly messages = new Map<string, Message>();
  /** By token. */
  readonly exchanges = new Map<string, Exchange>();
  /** Every request that Discord would have refused. */
  readonly refusals: string[] = [];

  responseDeadlineMs = 3000;
  userInstalls = true;
  channelAccess = true;

  readonly #server: Server;
  readonly #hosted = new Map<string, Buffer>();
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
    return { DISCORD_TOKEN: this.token, DISCORD_CLIENT_ID: this.bot.id, DISCORD_API_URL: `${this.origin}/api` };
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
    this.guilds.push(guild);
    this.gateway.dispatch(guild.id, 'GUILD_CREATE', guildPayload(guild));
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
    const { status, body, headers } = await this.#answer(request);
    response
      .writeHead(status, { ...(body && { 'content-type': 'application/json' }), ...headers })
      .end(JSON.stringify(body));
    this.emit('request', request);
  }
}
