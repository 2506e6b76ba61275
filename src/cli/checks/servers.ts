// What the bot may do in the servers that have added it.
import { PermissionsBitField, type REST, type RESTAPIPartialCurrentUserGuild, Routes } from 'discord.js';
import { inviteLink, NEEDED_PERMISSIONS } from '../application.ts';
import { type Finding, failure, note, passed } from './finding.ts';

export interface Server {
  readonly id: string;
  readonly name: string;
  /** What the bot's roles allow. A channel may allow less. */
  readonly permissions: PermissionsBitField;
}

const PAGE_SIZE = 200;
const MOST_NAMED = 10;

export async function readServers(rest: REST, after = '0'): Promise<Server[]> {
  const query = new URLSearchParams({ limit: String(PAGE_SIZE), after });
  const page = (await rest.get(Routes.userGuilds(), { query })) as RESTAPIPartialCurrentUserGuild[];
  return [
    ...page.map(({ id, name, permissions }) => ({
      id,
      name,
      permissions: new PermissionsBitField(BigInt(permissions)),
    })),
    ...(page.length === PAGE_SIZE ? await readServers(rest, page.at(-1)?.id) : []),
  ];
}

/** As Discord's settings spell it: "Send Messages". */
const spaced = (permission: string): string => permission.replace(/\B[A-Z]/g, ' $&');

export function checkServers(servers: readonly Server[], applicationId: string): Finding[] {
  if (servers.length === 0) return [note(`The bot is in no server yet. Invite it: ${inviteLink(applicationId)}`)];
  const failures = servers.flatMap(({ name, permissions }) => {
    const missing = permissions.missing(NEEDED_PERMISSIONS).map(spaced).join(', ');
    const remedy = 'Grant that to its role, under Server Settings › Roles.';
    return missing ? [failure(`In ${JSON.stringify(name)} the bot lacks ${missing}. ${remedy}`)] : [];
  });
  if (failures.length === 0)
    return [
      passed(
        `The bot has its permissions in ${servers.length === 1 ? 'its server' : `all ${servers.length} servers`}.`,
      ),
    ];
  const unnamed = failures.splice(MOST_NAMED).length;
  return unnamed > 0 ? [...failures, failure(`Other servers that lack permissions: ${unnamed}.`)] : failures;
}
