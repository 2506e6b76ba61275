import { z } from 'zod';
import type { Tile } from '../../core/tiles/tile-sets.ts';
import { compileOnce } from '../../platform/db/compile-once.ts';
import type { Db } from '../../platform/db/schema.ts';
import type { Change } from '../../platform/feature.ts';
import type { ClockKey } from '../../platform/schedule/kinds.ts';

interface OpenRackRow {
  memberId: string;
  /** The post that the rack belongs to. */
  sourceId: string;
  clockKind: string;
  clockId: string;
}

interface PastPlayerRow {
  sourceId: string;
  hash: string;
}

declare module '../../platform/db/schema.ts' {
  interface Declared {
    racks: {
      /** Whose clock is running on a rack. */
      openRacks: OpenRackRow;
      /** The tiles that a whole server may be playing. */
      publicRacks: { sourceId: string; guildId: string; tiles: string };
      /** Members who played something that is still on, and have since deleted their data. */
      pastPlayers: PastPlayerRow & { guildId: string };
    };
  }
}

export interface RackClock {
  readonly memberId: string;
  readonly clock: ClockKey;
}

/** These are now all the racks that a source has open. */
export async function setOpenRacks({ db }: Change, sourceId: string, open: readonly RackClock[]): Promise<void> {
  await db.deleteFrom('openRacks').where('sourceId', '=', sourceId).execute();
  const rows = open.map(({ memberId, clock }) => ({ memberId, sourceId, clockKind: clock.kind, clockId: clock.id }));
  if (rows.length > 0) await db.insertInto('openRacks').values(rows).execute();
}

const openRacks = (db: Db) =>
  db
    .selectFrom('openRacks')
    .innerJoin('members', 'members.id', 'openRacks.memberId')
    .select(['sourceId', 'clockKind', 'clockId']);
const openRacksOfUser = compileOnce((db, userId: string) => openRacks(db).where('userId', '=', userId));

export async function openRacksOf(
  db: Db,
  of: { memberIds: readonly string[] } | { userId: string },
): Promise<{ sourceId: string; clock: ClockKey }[]> {
  const rows = await ('userId' in of
    ? openRacksOfUser(db, of.userId)
    : openRacks(db).where('memberId', 'in', of.memberIds).execute());
  return rows.map(({ sourceId, clockKind: kind, clockId: id }) => ({ sourceId, clock: { kind, id, isClock: true } }));
}

export async function deleteOpenRacksOf({ db }: Change, memberId: string): Promise<void> {
  await db.deleteFrom('openRacks').where('memberId', '=', memberId).execute();
}

/** Null when the source has no rack open any more. */
export async function setPublicRack(
  { db, guildId }: Change,
  sourceId: string,
  tiles: readonly Tile[] | null,
): Promise<void> {
  await db.deleteFrom('publicRacks').where('sourceId', '=', sourceId).execute();
  if (tiles)
    await db
      .insertInto('publicRacks')
      .values({ sourceId, guildId, tiles: JSON.stringify(tiles) })
      .execute();
}

export async function publicRacksIn(db: Db, guildId: string): Promise<Tile[][]> {
  const rows = await db.selectFrom('publicRacks').select('tiles').where('guildId', '=', guildId).execute();
  return rows.map(({ tiles }) => z.array(z.string()).parse(JSON.parse(tiles)));
}

export async function addPastPlayer({ db, guildId }: Change, row: PastPlayerRow): Promise<void> {
  await db
    .insertInto('pastPlayers')
    .values({ ...row, guildId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function hasPastPlayer(db: Db, match: PastPlayerRow): Promise<boolean> {
  const rows = await db
    .selectFrom('pastPlayers')
    .select('hash')
    .where((row) => row.and(match))
    .execute();
  return rows.length > 0;
}

export async function forgetPastPlayers({ db }: Change, sourceId: string): Promise<void> {
  await db.deleteFrom('pastPlayers').where('sourceId', '=', sourceId).execute();
}
