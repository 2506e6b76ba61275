import { randomUUID } from 'node:crypto';
import { DAY_MS } from '../../core/calendar.ts';
import type { TileSetKey } from '../../core/tiles/tile-sets.ts';
import { withDate } from '../../platform/db/members.ts';
import { batchesOf } from '../../platform/db/pages.ts';
import type { Change, PersonalData, Services } from '../../platform/feature.ts';

/** A position as CGP or a game as GCG, kept for a week so that the buttons under its analysis work. */
interface SavedAnalysis {
  id: string;
  userId: string;
  /** Set for a game played here, whose record names other members. */
  gameId: string | null;
  tiles: TileSetKey;
  text: string;
  at: number;
}

declare module '../../platform/db/schema.ts' {
  interface Declared {
    analysis: { studies: SavedAnalysis };
  }
}

const KEEP_MS = 7 * DAY_MS;
const MOST_EACH = 50;

export async function saveAnalysis(
  { database, now }: Services,
  analysis: Pick<SavedAnalysis, 'userId' | 'tiles' | 'text'> & { gameId?: string | null },
): Promise<string> {
  const id = randomUUID();
  await database.write(analysis.userId, async (db) => {
    const newest = db
      .selectFrom('studies')
      .select('id')
      .where('userId', '=', analysis.userId)
      .orderBy('at', 'desc')
      .limit(MOST_EACH - 1);
    await db.deleteFrom('studies').where('userId', '=', analysis.userId).where('id', 'not in', newest).execute();
    await db
      .insertInto('studies')
      .values({ ...analysis, id, at: now() })
      .execute();
  });
  return id;
}

export function findAnalysis({ db }: Services, id: string): Promise<SavedAnalysis | undefined> {
  return db.selectFrom('studies').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function dropReviewsOf({ db }: Change, gameIds: readonly string[]): Promise<void> {
  for (const batch of batchesOf(gameIds)) await db.deleteFrom('studies').where('gameId', 'in', batch).execute();
}

export function membershipsOf({ db }: Services, userId: string): Promise<{ id: string; guildId: string }[]> {
  return db.selectFrom('members').select(['id', 'guildId']).where('userId', '=', userId).execute();
}

export const savedAnalyses: PersonalData['outsideServers'] = {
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
