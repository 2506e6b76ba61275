// The child process of pack-in-background.ts: reads one file, answers, and ends.
import { TILE_SETS, type TileSetKey } from '../../core/tiles/tile-sets.ts';
import { packList } from './pack-list.ts';
import { type ImportDefaults, readRulings } from './read-rulings.ts';

export interface PackRequest {
  readonly job: 'list' | 'rulings';
  readonly tiles: TileSetKey;
  readonly file: Buffer;
  readonly verdict?: ImportDefaults['verdict'];
}

process.once('message', ({ job, tiles, file, verdict }: PackRequest) => {
  const set = TILE_SETS[tiles];
  process.send?.(job === 'list' ? packList(set, file) : readRulings(file, { set, verdict }));
});
// A listener keeps the channel, and so this process, alive until the parent has read the answer.
process.once('disconnect', () => process.exit());
