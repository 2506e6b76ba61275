// The child process of `packInBackground`: packs one list, answers, and ends.
import { TILE_SETS, type TileSetKey } from '../../core/tiles/tile-sets.ts';
import { packList } from './pack-list.ts';

export interface PackRequest {
  readonly tiles: TileSetKey;
  readonly file: Buffer;
}

process.once('message', ({ tiles, file }: PackRequest) => {
  process.send?.(packList(TILE_SETS[tiles], file));
});
// A listener keeps the channel, and so this process, alive until the parent has read the answer.
process.once('disconnect', () => process.exit());
