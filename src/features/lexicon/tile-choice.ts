import { TILE_SETS, type TileSet, type TileSetKey } from '../../core/tiles/tile-sets.ts';
import { settingsOf } from '../../platform/db/guilds.ts';
import type { Db } from '../../platform/db/schema.ts';
import type { Caller } from '../../platform/discord/actor.ts';
import type { Services } from '../../platform/feature.ts';

export async function ownTilesOf(db: Db, userId: string): Promise<TileSetKey | undefined> {
  return (await db.selectFrom('preferences').select('tiles').where('userId', '=', userId).executeTakeFirst())?.tiles;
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

/** For what belongs to the server, such as its rulings and its list. */
export async function serverTileSet(
  { db }: Services,
  { guildId }: Caller,
  chosen: TileSetKey | undefined,
): Promise<TileSet> {
  return TILE_SETS[chosen ?? (await settingsOf(db, guildId)).tiles];
}

/** The set that a command names, else the member's own, else the server's. */
export async function tileSetFor(services: Services, caller: Caller, chosen: TileSetKey | undefined): Promise<TileSet> {
  return serverTileSet(services, caller, chosen ?? (await ownTilesOf(services.db, caller.userId)));
}
