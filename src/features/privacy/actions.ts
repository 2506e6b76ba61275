import { inGuild } from '../../platform/db/guilds.ts';
import { removeMentions, serversThatMention } from '../../platform/db/reasons.ts';
import type { PersonalData, Services } from '../../platform/feature.ts';
import { makeAnonymous, membershipsOf } from './store.ts';

function holdersIn({ features }: Services): PersonalData[] {
  return Object.values(features).map(({ personalData }) => personalData);
}

export async function exportPersonalData(services: Services, userId: string): Promise<object> {
  const servers: object[] = [];
  const data = { userId, exportedAt: new Date(services.now()).toISOString(), servers };
  for (const { outsideServers } of holdersIn(services))
    Object.assign(data, await outsideServers?.read(services, userId));
  for (const member of await membershipsOf(services.db, userId)) {
    const server = { serverId: member.guildId, name: member.name };
    for (const { read } of holdersIn(services)) Object.assign(server, await read(services, member));
    servers.push(server);
  }
  return data;
}

/** One transaction a server. If it is cut short, the member gets no confirmation, and the next try does the rest. */
export async function deletePersonalData(services: Services, userId: string): Promise<void> {
  for (const member of await membershipsOf(services.db, userId)) {
    await inGuild(services, member.guildId, async (change) => {
      // Games go first, since ending one writes results that the shared features then have to forget.
      for (const { forget } of holdersIn(services).reverse()) await forget(change, member);
      await makeAnonymous(change, member.id);
    });
  }
  for (const guildId of await serversThatMention(services.db, userId))
    await inGuild(services, guildId, (change) => removeMentions(change, userId));
  for (const { outsideServers } of holdersIn(services)) await outsideServers?.forget(services, userId);
  await services.database.dropOldCopies();
}
