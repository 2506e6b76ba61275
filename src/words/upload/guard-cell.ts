// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first. A text that has such
// apostrophes already gets one more, so that taking one off always gives the text back.
const FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;

export function guardCell(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function unguardCell(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
