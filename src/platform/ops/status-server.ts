import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { Metrics } from './metrics.ts';
import { messageOf, OperatorError } from './operator-error.ts';
import { within } from './within.ts';

export interface Checks {
  readonly gateway: () => boolean;
  readonly deadlines: () => boolean;
  readonly database: () => Promise<void>;
}

const DATABASE_TIMEOUT_MS = 2000;

async function answer(
  path: string | undefined,
  checks: Checks,
  metrics: Metrics,
): Promise<[status: number, type: string, body: string]> {
  if (path === '/metrics') return [200, metrics.registry.contentType, await metrics.registry.metrics()];
  if (path !== '/healthz') return [404, 'text/plain', 'Try /healthz or /metrics.\n'];
  const database = await within(DATABASE_TIMEOUT_MS, checks.database()).then(
    () => true,
    () => false,
  );
  const health = { gateway: checks.gateway(), database, deadlines: checks.deadlines() };
  return [Object.values(health).every(Boolean) ? 200 : 503, 'application/json', `${JSON.stringify(health)}\n`];
}

/** Serves /healthz and /metrics. */
export async function serveStatus(
  { host, port }: { host: string; port: number },
  checks: Checks,
  metrics: Metrics,
): Promise<Server> {
  const server = createServer((request, response) => {
    answer(request.url?.split('?')[0], checks, metrics).then(
      ([status, type, body]) => response.writeHead(status, { 'content-type': type }).end(body),
      () => response.writeHead(500).end(),
    );
  });
  await once(server.listen(port, host), 'listening').catch((error) => {
    throw new OperatorError(`Cannot listen on ${host}:${port}: ${messageOf(error)}. Check HTTP_HOST and HTTP_PORT.`);
  });
  return server;
}
