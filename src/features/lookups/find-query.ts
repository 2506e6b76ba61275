import type { Query } from '../../core/graph/graph-search.ts';
import type { Tile, TileSet } from '../../core/tiles/tile-sets.ts';

const FIRST_CODE = 'A'.charCodeAt(0);

/** One character a tile, which always fits in a button's id. */
export function packQuery(set: TileSet, { rack, pattern }: Required<Query>): string {
  const pack = (parts: readonly Tile[]): string =>
    parts
      .map((part) => {
        const position = set.positions.get(part);
        return position === undefined ? part : String.fromCharCode(FIRST_CODE + position);
      })
      .join('');
  return `${pack(rack)}/${pack(pattern)}`;
}

export function unpackQuery(set: TileSet, packed: string): Required<Query> {
  const [rack = [], pattern = []] = packed
    .split('/')
    .map((parts) => [...parts].map((part) => set.alphabet[part.charCodeAt(0) - FIRST_CODE] ?? part));
  return { rack, pattern };
}
