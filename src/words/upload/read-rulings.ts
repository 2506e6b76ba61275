import { fail, ok, type Result } from '../../core/result.ts';
import { cleanText, MAX_REASON_LENGTH, MAX_WORD_LENGTH } from '../../core/tiles/spelling.ts';
import { TILE_SETS, type TileSet, type TileSetKey } from '../../core/tiles/tile-sets.ts';
import { columnIn, REASON_COLUMN, WORD_COLUMN } from './columns.ts';
import { decodeFile } from './decode.ts';
import { unguardCell } from './guard-cell.ts';
import { MAX_IMPORT_BYTES, MAX_IMPORT_RULINGS, type ReadProblem } from './problems.ts';
import { readList } from './read-list.ts';
import { type Skips, Tally } from './tally.ts';

export interface ImportedRuling {
  readonly tiles: TileSetKey;
  readonly word: string;
  readonly verdict: 'allow' | 'reject';
  readonly reason: string | null;
}

export interface RulingImport extends Skips {
  readonly rulings: readonly ImportedRuling[];
}

export interface ImportDefaults {
  readonly set: TileSet;
  readonly verdict?: ImportedRuling['verdict'];
}

type CellProblem = 'bad-verdict' | 'bad-tiles' | 'bad-in-force' | 'reason-too-long';

export type ImportProblem =
  | { readonly code: ReadProblem | 'no-word-column' | 'needs-verdict' | 'too-many-rulings' }
  | { readonly code: CellProblem; readonly line: number; readonly value: string };

const VERDICT_COLUMN = /^verdict$/i;
const COLUMNS = [/^tiles?( set)?$/i, VERDICT_COLUMN, REASON_COLUMN, /^in.?force$/i];
const VERDICTS = new Map<string, ImportedRuling['verdict'] | 'remove'>([
  ['allow', 'allow'],
  ['allowed', 'allow'],
  ['reject', 'reject'],
  ['rejected', 'reject'],
  ['remove', 'remove'],
  ['removed', 'remove'],
]);
const SETS = new Map(
  Object.values(TILE_SETS).flatMap((set) => [set.key, set.name].map((name) => [name.toLowerCase(), set])),
);
/** A row that was added by hand leaves the column empty. */
const IN_FORCE = /^(yes|y|true|1|)$/;
const NOT_IN_FORCE = /^(no|n|false|0)$/;

function reasonIn(cell: string): string | null {
  const reason = unguardCell(cell)
    .replace(/[\t\v\f]/g, ' ')
    .replace(/[^\P{Cc}\n]/gu, '')
    .toWellFormed()
    .trim();
  return cleanText(reason) ? reason : null;
}

/** Reads an export of rulings, or a word list that gets one verdict. */
export function readRulings(file: Buffer, defaults: ImportDefaults): Result<RulingImport, ImportProblem> {
  const text = decodeFile(file, defaults.set.key, MAX_IMPORT_BYTES);
  const list = text.ok ? readList(text.value) : text;
  if (!list.ok) return fail({ code: list.problem });
  const { header, entries } = list.value;
  const columns = COLUMNS.map((name) => columnIn(header, name));
  const hasVerdicts = columnIn(header, VERDICT_COLUMN) >= 0;
  if (hasVerdicts && columnIn(header, WORD_COLUMN) < 0) return fail({ code: 'no-word-column' });
  if (!hasVerdicts && !defaults.verdict) return fail({ code: 'needs-verdict' });

  const rulings = new Map<string, ImportedRuling>();
  const tally = new Tally();
  for (const entry of entries) {
    if (tally.isHopeless) break;
    const { line, heading, cells = [] } = entry;
    // A table's own header is no news.
    if (heading && header.length > 1 && cells.join() === header.join()) continue;
    const [setCell = '', verdictCell = '', reasonCell = '', inForceCell = ''] = heading
      ? []
      : columns.map((column) => cells[column]);
    const refuse = (code: CellProblem, value: string): Result<never, ImportProblem> =>
      fail({ code, line, value: value.slice(0, 60) });
    const [setName, verdictName, inForce] = [setCell, verdictCell, inForceCell].map((cell) =>
      cleanText(cell).toLowerCase(),
    ) as [string, string, string];

    if (NOT_IN_FORCE.test(inForce)) continue;
    if (!IN_FORCE.test(inForce)) return refuse('bad-in-force', inForceCell);
    const set = setName ? SETS.get(setName) : defaults.set;
    if (!set) return refuse('bad-tiles', setCell);
    const word = tally.take(set, entry, 1, MAX_WORD_LENGTH)?.join('');
    if (!word) continue;
    const verdict = verdictName ? VERDICTS.get(verdictName) : defaults.verdict;
    if (!verdict) return refuse('bad-verdict', verdictCell);
    const reason = reasonIn(reasonCell);
    if (reason && reason.length > MAX_REASON_LENGTH && [...reason].length > MAX_REASON_LENGTH)
      return refuse('reason-too-long', reason);

    const key = `${set.key} ${word}`;
    if (verdict === 'remove') rulings.delete(key);
    else rulings.set(key, { tiles: set.key, word, verdict, reason });
    if (rulings.size > MAX_IMPORT_RULINGS) return fail({ code: 'too-many-rulings' });
  }
  const code = tally.problem ?? (rulings.size === 0 ? 'empty' : undefined);
  return code ? fail({ code }) : ok({ rulings: [...rulings.values()], ...tally.skips });
}
