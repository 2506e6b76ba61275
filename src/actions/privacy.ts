import { membersOf } from '../core/duel.ts';
import { dropOldCopies } from '../storage/database.ts';
import { liveDuels } from '../storage/duels.ts';
import { lockGuild } from '../storage/guilds.ts';
import { anonymise, membershipsOf, readPersonalData, removeMentions } from '../storage/personal-data.ts';
import { abandonDuel } from './duels.ts';
import type { Services } from './services.ts';

export async function exportPersonalData({ db, now }: Services, userId: string): Promise<object> {
  const servers: object[] = [];
  for (const membership of await membershipsOf(db, userId)) servers.push(await readPersonalData(db, membership));
  return { userId, exportedAt: new Date(now()).toISOString(), servers };
}

/** One transaction over every server. Returns the duels that it had to end. */
export async function deletePersonalData(outside: Services, userId: string): Promise<string[]> {
  const memberships = await membershipsOf(outside.db, userId);
  const ended: string[] = [];
  await outside.db.transaction().execute(async (db) => {
    for (const { id, guildId } of memberships) {
      await lockGuild(db, guildId);
      for (const stored of await liveDuels(db, guildId)) {
        const { duel } = stored;
        // An open round runs its course, so that the opponent keeps their time.
        if (duel.phase === 'playing') continue;
        if (!membersOf(duel).includes(id) && !(duel.host === id && duel.phase === 'invited')) continue;
        await abandonDuel({ ...outside, db }, stored);
        ended.push(stored.id);
      }
      await anonymise(db, id);
    }
    await removeMentions(db, userId);
  });
  await dropOldCopies(outside.db);
  return ended;
}
