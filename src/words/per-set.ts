import type { TileSet } from '../core/tiles/tile-sets.ts';

/** Works a value out once for each set, when it is first needed. */
export function perSet<T>(make: (set: TileSet) => T): (set: TileSet) => T {
  const values = new Map<string, T>();
  return (set) => {
    if (!values.has(set.key)) values.set(set.key, make(set));
    return values.get(set.key) as T;
  };
}
