import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { messageOf } from '../platform/ops/operator-error.ts';
import type { Actor } from '../simulator/people.ts';
import type { Simulator } from '../simulator/simulator.ts';
import type { Chat } from './chat.ts';
import type { Action } from './protocol.ts';
import { Screen } from './screen.ts';

/** The browser itself then refuses any request to another host. */
const CONTENT_POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'";

const pageFile = (name: string): string => fileURLToPath(new URL(`page/${name}`, import.meta.url));

async function loadAssets(): Promise<Map<string, [type: string, body: Uint8Array | undefined]>> {
  const { outputFiles } = await build({
    entryPoints: [pageFile('main.ts')],
    bundle: true,
    format: 'esm',
    write: false,
  });
  return new Map([
    ['/', ['text/html; charset=utf-8', readFileSync(pageFile('index.html'))]],
    ['/style.css', ['text/css', readFileSync(pageFile('style.css'))]],
    ['/messages.css', ['text/css', readFileSync(pageFile('messages.css'))]],
    ['/main.js', ['text/javascript', outputFiles[0]?.contents]],
  ]);
}

/** Other sites that are open in the browser must not reach this server, by a form or by a name that points here. */
function isOwnPage({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost):\d+$/.test(host) && (!origin || origin === `http://${host}`);
}

export async function serveChat(chat: Chat, discord: Simulator): Promise<Server> {
  const assets = await loadAssets();
  const changes = new EventEmitter().setMaxListeners(0);
  discord.on('request', () => changes.emit('change'));

  function streamUpdates(viewer: Actor, response: ServerResponse): void {
    const screen = new Screen();
    const send = (): void => {
      const update = screen.update(chat.statusOf(viewer), chat.messagesOf(viewer));
      if (update) response.write(`data: ${JSON.stringify(update)}\n\n`);
    };
    response.writeHead(200, { 'content-type': 'text/event-stream' }).on('close', () => changes.off('change', send));
    changes.on('change', send);
    send();
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    if (!isOwnPage(request)) return response.writeHead(403).end();
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://demo');
    const viewer = chat.members.find(({ id }) => id === searchParams.get('as')) ?? (chat.members[0] as Actor);
    if (pathname === '/setting') return response.end(JSON.stringify(chat.setting));
    if (pathname === '/updates') return streamUpdates(viewer, response);
    if (pathname === '/act' && request.method === 'POST') {
      const actor = { ...viewer, channelId: searchParams.get('in') ?? undefined };
      const reaction = await chat.act(actor, (await json(request)) as Action);
      changes.emit('change');
      return response.end(JSON.stringify(reaction));
    }
    const file = pathname === '/file' ? chat.file(viewer, searchParams.get('id')) : undefined;
    const [type, body] = assets.get(pathname) ?? [
      file?.name.endsWith('.png') ? 'image/png' : 'application/octet-stream',
      file?.data,
    ];
    return response
      .writeHead(body ? 200 : 404, { 'content-type': type, 'content-security-policy': CONTENT_POLICY })
      .end(body);
  }

  const server = createServer((request, response) => {
    route(request, response).catch((error) => response.end(JSON.stringify({ error: messageOf(error) })));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}
