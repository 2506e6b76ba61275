import { once } from 'node:events';
import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { GatewayCloseCodes, GatewayOpcodes, ShardClientUtil } from 'discord.js';
import { type WebSocket, WebSocketServer } from 'ws';
import { type Guild, guildPayload, newId, type User, userPayload } from './people.ts';

interface Session {
  readonly id: string;
  readonly shard: readonly [id: number, count: number];
  socket: WebSocket;
  sequence: number;
  /** The latest events, to send again on a resume. */
  readonly recent: { sequence: number; frame: string }[];
}

interface Account {
  readonly token: string;
  readonly bot: User;
  readonly guilds: readonly Guild[];
  readonly gatewayUrl: string;
}

interface Greeting {
  token: string;
  intents: number;
  shard?: [number, number];
  session_id: string;
  seq: number;
}

const EVENTS_KEPT = 100;

export class Gateway {
  /** The newest session of each shard. */
  readonly sessions = new Map<number, Session>();
  readonly #server: WebSocketServer;
  readonly #account: Account;
  intents?: number;
  identifies = 0;
  resumes = 0;
  /** While it is set, every connection is cut at once. */
  isDown = false;

  constructor(server: Server, account: Account) {
    this.#account = account;
    this.#server = new WebSocketServer({ server, maxPayload: 4096 }).on('connection', (socket) => {
      if (this.isDown) return socket.terminate();
      socket.on('error', () => socket.terminate());
      socket.on('message', (frame) => this.#receive(socket, JSON.parse(String(frame))));
      socket.send(JSON.stringify({ op: GatewayOpcodes.Hello, d: { heartbeat_interval: 41_250 } }));
    });
  }

  /** To the server's shard. DMs go to the first. */
  dispatch(guildId: string | undefined, event: string, data: object): void {
    const session = [...this.sessions.values()].find(({ shard }) => this.#owns(shard, guildId));
    if (!session) throw new Error('No bot is logged in for that server');
    this.#send(session, event, data);
  }

  /** With no code, as when a cable is pulled. */
  drop(code?: number): void {
    for (const socket of this.#server.clients) code ? socket.close(code) : socket.terminate();
  }

  /** After the clock is moved, this shows each bot that its connection held. Resolves once they have the answer. */
  async askForHeartbeat(): Promise<void> {
    // A bot tells heartbeats apart by their millisecond.
    await sleep(2);
    const ask = async (socket: WebSocket): Promise<void> => {
      socket.send(JSON.stringify({ op: GatewayOpcodes.Heartbeat, d: null }));
      await once(socket, 'heartbeat');
      socket.ping();
      await once(socket, 'pong');
    };
    const open = [...this.sessions.values()].map(({ socket }) => socket).filter((one) => one.readyState === one.OPEN);
    await Promise.all(
      open.map(async (socket) => {
        const answered = new AbortController();
        await Promise.race([ask(socket), once(socket, 'close', answered)]).finally(() => answered.abort());
      }),
    );
  }

  #owns([id, count]: Session['shard'], guildId: string | undefined): boolean {
    return id === (guildId ? ShardClientUtil.shardIdForGuildId(guildId, count) : 0);
  }

  #send(session: Session, event: string, data: object): void {
    const sequence = ++session.sequence;
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s: sequence, d: data });
    if (session.recent.push({ sequence, frame }) > EVENTS_KEPT) session.recent.shift();
    if (session.socket.readyState === session.socket.OPEN) session.socket.send(frame);
  }

  #receive(socket: WebSocket, { op, d: greeting }: { op: GatewayOpcodes; d: Greeting }): void {
    if (op === GatewayOpcodes.Heartbeat) {
      socket.send(JSON.stringify({ op: GatewayOpcodes.HeartbeatAck }));
      socket.emit('heartbeat');
    } else if (greeting.token !== this.#account.token) socket.close(GatewayCloseCodes.AuthenticationFailed);
    else if (op === GatewayOpcodes.Identify) this.#identify(socket, greeting);
    else if (op === GatewayOpcodes.Resume) this.#resume(socket, greeting);
  }

  #identify(socket: WebSocket, { intents, shard = [0, 1] }: Greeting): void {
    const { bot, gatewayUrl } = this.#account;
    const session: Session = { id: newId(), shard, socket, sequence: 0, recent: [] };
    const guilds = this.#account.guilds.filter(({ id }) => this.#owns(shard, id));
    this.sessions.set(shard[0], session);
    this.intents = intents;
    this.identifies++;
    this.#send(session, 'READY', {
      v: 10,
      user: userPayload(bot),
      application: { id: bot.id, flags: 0 },
      session_id: session.id,
      resume_gateway_url: gatewayUrl,
      shard,
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
    });
    for (const guild of guilds) this.#send(session, 'GUILD_CREATE', guildPayload(guild, bot));
  }

  #resume(socket: WebSocket, { session_id, seq }: Greeting): void {
    const session = [...this.sessions.values()].find(({ id }) => id === session_id);
    if (!session) {
      socket.send(JSON.stringify({ op: GatewayOpcodes.InvalidSession, d: false }));
      return;
    }
    session.socket = socket;
    this.resumes++;
    for (const { sequence, frame } of session.recent) if (sequence > seq) socket.send(frame);
    this.#send(session, 'RESUMED', {});
  }
}
