// Commands that a reader can tap. Discord makes one of `</name sub:ID>`.
import { type APIApplicationCommand, ApplicationCommandOptionType, type REST } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { within } from '../ops/within.ts';
import { registeredCommands } from './registered-commands.ts';

/** By what is typed after the slash, such as "game new". */
export type CommandIds = ReadonlyMap<string, string>;

const KEEP_MS = 10 * 60_000;
/** A reply goes out with plain names rather than wait longer. */
const PATIENCE_MS = 700;

function idsOf(commands: readonly APIApplicationCommand[]): CommandIds {
  return new Map(
    commands.flatMap(({ id, name, options = [] }) => {
      const subcommands = options.filter(({ type }) => type === ApplicationCommandOptionType.Subcommand);
      const paths = subcommands.length > 0 ? subcommands.map((subcommand) => `${name} ${subcommand.name}`) : [name];
      return paths.map((path) => [path, id] as const);
    }),
  );
}

/** Gives the global commands, or a server's own if there are none. It gives nothing if Discord fails or is slow. */
export function commandIdFinder(rest: REST, applicationId: () => string): (guildId?: string) => Promise<CommandIds> {
  const cache = new LRUCache<string, CommandIds>({
    max: 100,
    ttl: KEEP_MS,
    fetchMethod: async (scope) =>
      idsOf(await registeredCommands(rest, applicationId(), scope === 'global' ? undefined : scope)),
  });
  async function find(guildId?: string): Promise<CommandIds> {
    const global = await cache.forceFetch('global');
    return global.size === 0 && guildId ? cache.forceFetch(guildId) : global;
  }
  return (guildId) => within(PATIENCE_MS, find(guildId)).catch(() => new Map());
}

/** Makes each code span that starts with a known command tappable. Its options stay code. Never for a member's text. */
export function linkCommands(text: string, ids: CommandIds): string {
  return text.replace(/`\/([^`]+)`/g, (span, typed: string) => {
    const path = [...ids.keys()].find((known) => `${typed} `.startsWith(`${known} `));
    if (!path) return span;
    const options = typed.slice(path.length + 1);
    return `</${path}:${ids.get(path)}>${options && ` \`${options}\``}`;
  });
}
