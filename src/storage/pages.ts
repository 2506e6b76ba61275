import type { SelectQueryBuilder } from 'kysely';
import type { Page } from '../core/records.ts';

export interface PageRequest {
  readonly index: number;
  readonly size: number;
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
