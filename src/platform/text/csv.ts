import { stringify } from 'csv-stringify/sync';
import { guardCell } from '../../words/upload/guard-cell.ts';
import { withoutOverrides } from './member-text.ts';

/** For spreadsheets: the byte order mark makes Excel read UTF-8, and a cell that would be a formula is guarded. */
export function csvOf(columns: readonly string[], rows: readonly (readonly unknown[])[]): Buffer {
  const cast = { string: (cell: string) => guardCell(withoutOverrides(cell)) };
  return Buffer.from(stringify([...rows], { header: true, columns, bom: true, cast, quoted_match: /[;\t\r\n]/ }));
}
