import type { SelectQueryBuilder } from 'kysely';

export interface PageRequest {
  /** From 0. */
  readonly index: number;
  readonly size: number;
}

export interface Page<Item> extends PageRequest {
  readonly items: readonly Item[];
  readonly hasNext: boolean;
}

/** Reads one row more than it needs, to learn whether a next page exists without counting them all. */
export async function readPage<Tables, From extends keyof Tables, Row, Item>(
  query: SelectQueryBuilder<Tables, From, Row>,
  { index, size }: PageRequest,
  toItem: (row: Row) => Item,
): Promise<Page<Item>> {
  const rows = (await query
    .limit(size + 1)
    .offset(index * size)
    .execute()) as Row[];
  // The list has shrunk since the button was made.
  if (rows.length === 0 && index > 0) return readPage(query, { index: 0, size }, toItem);
  return { index, size, items: rows.slice(0, size).map(toItem), hasNext: rows.length > size };
}

/** A page of a list that is in memory. Past its end, the last. */
export function pageOf<Item>(all: readonly Item[], { index: wanted, size }: PageRequest): Page<Item> {
  const index = Math.max(0, Math.min(wanted, Math.ceil(all.length / size) - 1));
  return { index, size, items: all.slice(index * size, (index + 1) * size), hasNext: all.length > (index + 1) * size };
}

/** Few enough rows for one statement's parameters. */
export function batchesOf<Item>(all: readonly Item[], size = 500): Item[][] {
  return Array.from({ length: Math.ceil(all.length / size) }, (_, index) =>
    all.slice(index * size, (index + 1) * size),
  );
}
