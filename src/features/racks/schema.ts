// The stored forms of a rack and of a play.
import { z } from 'zod';
import type { Tile } from '../../core/tiles/tile-sets.ts';
import { RACK, RACK_PLAY, type RackPlay } from './rules.ts';

/** The first release wrote no version. */
const STORED_PLAY = RACK_PLAY.extend({ version: z.literal(1).optional() });

export function encodePlay(play: RackPlay | null): string | null {
  return play && JSON.stringify({ version: 1, tiles: play.tiles, points: play.points });
}

export function decodePlay(json: string | null): RackPlay | null {
  if (json === null) return null;
  const { tiles, points } = STORED_PLAY.parse(JSON.parse(json));
  return { tiles, points };
}

export function decodeRack(json: string): readonly Tile[] {
  return RACK.parse(JSON.parse(json));
}

declare module '../../platform/db/schema.ts' {
  interface Declared {
    racks: {
      /** Whose clock runs. `sourceId` is the post that their rack belongs to. */
      openRounds: { memberId: string; sourceId: string; until: number };
      /** The racks that a whole server may be playing. */
      publicRacks: { sourceId: string; guildId: string; rack: string; until: number };
    };
  }
}
