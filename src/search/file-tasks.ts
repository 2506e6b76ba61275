// What the workers of attachments.ts run.
import { TILE_SETS, type TileSetKey } from '../core/tiles/tile-sets.ts';
import { packList } from '../words/upload/pack-list.ts';
import { type ImportDefaults, readRulings } from '../words/upload/read-rulings.ts';
import { serve } from './serve.ts';

interface FileRequest {
  readonly tiles: TileSetKey;
  readonly bytes: Buffer;
}

const tasks = {
  packList: ({ tiles, bytes }: FileRequest) => packList(TILE_SETS[tiles], bytes),
  readRulings: ({ tiles, bytes, ...defaults }: FileRequest & Omit<ImportDefaults, 'set'>) =>
    readRulings(bytes, { ...defaults, set: TILE_SETS[tiles] }),
};

export type FileTasks = typeof tasks;

serve(tasks);
