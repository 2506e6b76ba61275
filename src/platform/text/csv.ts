import { stringify } from 'csv-stringify/sync';

/** For spreadsheets: the byte order mark makes Excel read UTF-8, and a cell that would be a formula is guarded. */
export function csvOf(columns: readonly string[], rows: readonly (readonly unknown[])[]): Buffer {
  return Buffer.from(stringify([...rows], { header: true, columns, bom: true, escape_formulas: true, quoted_match: /[;\t\r\n]/ }));
}
