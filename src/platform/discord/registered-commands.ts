// The commands that Discord has for this app.
import { type APIApplicationCommand, type REST, Routes } from 'discord.js';

/** The global ones, or one server's own. */
export function registeredCommands(
  rest: REST,
  applicationId: string,
  guildId?: string,
): Promise<APIApplicationCommand[]> {
  const route = guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
  const query = new URLSearchParams({ with_localizations: 'true' });
  return rest.get(route, { query }) as Promise<APIApplicationCommand[]>;
}
