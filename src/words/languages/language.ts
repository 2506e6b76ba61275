import type { ListOrigin } from '../../core/graph/lexicon.ts';
import type { TileSetKey } from '../../core/tiles/tile-sets.ts';

/** How one built-in list is made. Its corrections are in ../data/patches. */
export interface Language {
  /** In English. It also names the list's files. */
  readonly name: string;
  /** BCP 47. */
  readonly code: string;
  /** The sets that use the list, which all have one alphabet. */
  readonly sets: readonly [TileSetKey, ...TileSetKey[]];
  readonly origin: ListOrigin;
  /** The packages of a list that is packed on first use cannot be development packages. */
  readonly packed: 'at-build' | 'on-first-use';
  /** The files, as `package/file`, that state the terms of its sources. */
  readonly licences: readonly string[];
  /** Its sources' words, without names. */
  entries(): Iterable<string>;
  /** Words that most speakers know. */
  everyday(): readonly string[];
}
