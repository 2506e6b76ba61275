// A member's own tile set, and all else that this feature holds on them.

import type { TileSetKey } from '../../../core/tiles/tile-sets.ts';
import { compileOnce } from '../../../platform/db/compile-once.ts';
import { withDate } from '../../../platform/db/members.ts';
import type { Db } from '../../../platform/db/schema.ts';
import type { PersonalData, Services } from '../../../platform/feature.ts';

const preferenceRows = compileOnce((db, userId: string) =>
  db.selectFrom('preferences').select('tiles').where('userId', '=', userId),
);

export async function ownTilesOf(db: Db, userId: string): Promise<TileSetKey | undefined> {
  return (await preferenceRows(db, userId))[0]?.tiles;
}

export async function setOwnTiles(
  { database }: Services,
  userId: string,
  tiles: TileSetKey | undefined,
): Promise<void> {
  await database.write(userId, async (db) => {
    await (tiles
      ? db
          .insertInto('preferences')
          .values({ userId, tiles })
          .onConflict((conflict) => conflict.column('userId').doUpdateSet({ tiles }))
      : db.deleteFrom('preferences').where('userId', '=', userId)
    ).execute();
  });
}

export const personalData: PersonalData = {
  outsideServers: {
    read: async ({ db }, userId) => ({ ownTiles: (await ownTilesOf(db, userId)) ?? null }),
    forget: (services, userId) => setOwnTiles(services, userId, undefined),
  },
  async read({ db }, { id }) {
    const rulings = db.selectFrom('rulings').select(['tiles', 'word', 'verdict', 'reason', 'at']).orderBy('number');
    const uploads = db.selectFrom('uploads').select(['tiles', 'name', 'wordCount', 'at']);
    const changes = db.selectFrom('listChanges').select(['tiles', 'at']);
    return {
      rulings: (await rulings.where('memberId', '=', id).execute()).map(withDate),
      uploadedLists: (await uploads.where('memberId', '=', id).execute()).map(withDate),
      changesOfList: (await changes.where('memberId', '=', id).execute()).map(withDate),
    };
  },
  async forget({ db }, { id }) {
    await db.updateTable('rulings').set({ reason: null }).where('memberId', '=', id).execute();
    await db.updateTable('uploads').set({ name: '' }).where('memberId', '=', id).execute();
  },
};
