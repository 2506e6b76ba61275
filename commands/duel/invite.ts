import type { Level } from '../../src/core/engine/levels.ts';
import type { TileSetKey } from '../../src/core/tiles/tile-sets.ts';
import type { Player } from '../../src/features/contests/index.ts';
import { DEFAULT_RACKS } from '../../src/features/duel/index.ts';
import { tileSetFor } from '../../src/features/lexicon/index.ts';
import type { Call } from '../../src/platform/discord/call.ts';
import { NEEDS_SERVER } from '../../src/platform/discord/router.ts';
import { caller, sendInvitation } from '../shared/contests.ts';

export interface Terms {
  readonly tiles?: TileSetKey;
  readonly rounds?: number;
  readonly level?: Level;
}

/** One player alone is challenged by whoever asked. */
export async function invite(
  call: Call,
  named: readonly Player[],
  { tiles, rounds = DEFAULT_RACKS, level }: Terms,
): Promise<void> {
  if (!call.member) return call.reply(NEEDS_SERVER);
  const { key } = await tileSetFor(call.services, call.caller, tiles);
  const players = named.length === 1 ? [caller(call), ...named] : named;
  await sendInvitation(call, { kind: 'duel', tiles: key, terms: { rackCount: rounds }, players, level });
}
