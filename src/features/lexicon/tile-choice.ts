import { TILE_SETS, type TileSet, type TileSetKey } from '../../core/tiles/tile-sets.ts';
import { settingsOf } from '../../platform/db/guilds.ts';
import type { Caller } from '../../platform/discord/actor.ts';
import type { Services } from '../../platform/feature.ts';
import { ownTilesOf } from './store/members.ts';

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
