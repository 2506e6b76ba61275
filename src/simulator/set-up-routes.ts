// The routes that check a set-up: the app's settings, its servers, and tidying up after a trial post.
import { appPermissionsIn } from './people.ts';
import { Refusal } from './refusal.ts';
import type { State } from './state.ts';

type Handler = (discord: State, request: { readonly query: URLSearchParams }, ...ids: string[]) => object | undefined;

const MOST_SERVERS = 200;

const getApplication: Handler = ({ bot, userInstalls, portal }) => ({
  id: bot.id,
  name: bot.name,
  integration_types_config: userInstalls ? { 0: {}, 1: {} } : { 0: {} },
  ...portal,
});

const getServers: Handler = ({ guilds }, { query }) => {
  const limit = Number(query.get('limit') ?? MOST_SERVERS);
  if (limit > MOST_SERVERS) throw new Refusal(400, 50035, 'Invalid Form Body: limit');
  return guilds
    .filter(({ id }) => BigInt(id) > BigInt(query.get('after') ?? 0))
    .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)))
    .slice(0, limit)
    .map((guild) => ({ id: guild.id, name: guild.name, permissions: String(appPermissionsIn(guild).bitfield) }));
};

export const SET_UP_ROUTES: [RegExp, Handler][] = [
  [/^GET \/applications\/@me$/, getApplication],
  [/^GET \/users\/@me\/guilds$/, getServers],
  [/^GET \/channels\/(\d+)$/, ({ channels }, _request, id = '') => channels.describe(id)],
  [/^DELETE \/channels\/(\d+)$/, ({ channels }, _request, id = '') => channels.deleteThread(id)],
  [
    /^DELETE \/channels\/(\d+)\/messages\/(\d+)$/,
    ({ channels }, _request, channelId = '', id = '') => void channels.deleteMessage(channelId, id),
  ],
];
