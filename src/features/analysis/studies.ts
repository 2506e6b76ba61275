import { randomUUID } from 'node:crypto';
import { DAY_MS } from '../../core/calendar.ts';
import { withDate } from '../../platform/db/members.ts';
import { batchesOf } from '../../platform/db/pages.ts';
import type { Change, PersonalData, Services } from '../../platform/feature.ts';
import type { Study } from './schema.ts';

const KEEP_MS = 7 * DAY_MS;
const MOST_EACH = 50;

export async function addStudy(
  { database, now }: Services,
  study: Pick<Study, 'userId' | 'tiles' | 'text'> & { gameId?: string },
): Promise<string> {
  const id = randomUUID();
  await database.write(study.userId, async (db) => {
    const newest = db
      .selectFrom('studies')
      .select('id')
      .where('userId', '=', study.userId)
      .orderBy('at', 'desc')
      .limit(MOST_EACH - 1);
    await db.deleteFrom('studies').where('userId', '=', study.userId).where('id', 'not in', newest).execute();
    await db
      .insertInto('studies')
      .values({ ...study, id, at: now() })
      .execute();
  });
  return id;
}

export function findStudy({ db }: Services, id: string): Promise<Study | undefined> {
  return db.selectFrom('studies').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function dropStudiesOf({ db }: Change, gameIds: readonly string[]): Promise<void> {
  for (const batch of batchesOf(gameIds)) await db.deleteFrom('studies').where('gameId', 'in', batch).execute();
}

export const studies: PersonalData['outsideServers'] = {
  async read({ db }, userId) {
    return {
      analysed: (
        await db
          .selectFrom('studies')
          .select(['at', 'tiles', 'text'])
          .where('userId', '=', userId)
          .orderBy('at')
          .execute()
      ).map(withDate),
    };
  },
  async forget({ database }, userId) {
    await database.write(userId, (db) => db.deleteFrom('studies').where('userId', '=', userId).execute());
  },
  async expire({ database, now }) {
    await database.write('studies', (db) =>
      db
        .deleteFrom('studies')
        .where('at', '<', now() - KEEP_MS)
        .execute(),
    );
  },
};
