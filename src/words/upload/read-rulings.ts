import { fail, ok, type Result } from '../../core/result.ts';
import { cleanText, MAX_REASON_LENGTH, MAX_WORD_LENGTH } from '../../core/tiles/spelling.ts';
import { TILE_SETS, type TileSet, type TileSetKey } from '../../core/tiles/tile-sets.ts';
import { answerIn, columnIn, isAnswer, isName } from './columns.ts';
import { unguardCell } from './guard-cell.ts';
import { MAX_IMPORT_BYTES, MAX_IMPORT_RULINGS, type ReadProblem } from './problems.ts';
import { type ListLayout, readList } from './read-list.ts';
import { type Skips, Tally } from './tally.ts';

export interface ImportedRuling {
  readonly tiles: TileSetKey;
  readonly word: string;
  readonly verdict: 'allow' | 'reject';
  readonly reason: string | null;
}

export interface RulingImport extends Skips {
  readonly rulings: readonly ImportedRuling[];
  readonly layout: ListLayout;
  /** Columns go by their header, else by their first cell. */
  readonly verdictColumn?: string;
  readonly unread: readonly string[];
}

export type ImportDefaults = { readonly set: TileSet; readonly verdict?: ImportedRuling['verdict'] };

type CellProblem = 'bad-verdict' | 'bad-tiles' | 'bad-in-force' | 'reason-too-long';

export type ImportProblem =
  | { readonly code: ReadProblem | 'no-word-column' | 'needs-verdict' | 'too-many-rulings' }
  | { readonly code: CellProblem; readonly line: number; readonly value: string };

const SETS = new Map(
  Object.values(TILE_SETS).flatMap((set) => [set.key, set.name].map((name) => [name.toLowerCase(), set])),
);

function reasonIn(cell: string): string | null {
  const reason = unguardCell(cell)
    .replace(/[\t\v\f]/g, ' ')
    .replace(/[^\P{Cc}\n]/gu, '')
    .toWellFormed()
    .trim();
  return cleanText(reason) ? reason : null;
}

/** Under the name Rejected, yes rejects. */
function verdictIn(cell: string, name: string | undefined): ImportedRuling['verdict'] | 'remove' | undefined {
  const answer = answerIn(cell);
  if (answer !== 'yes' && answer !== 'no') return answer;
  return (answer === 'yes') === (answerIn(name) === 'reject') ? 'reject' : 'allow';
}

/** Reads a table of rulings, or a word list that gets one verdict. */
export function readRulings(file: Buffer, defaults: ImportDefaults): Result<RulingImport, ImportProblem> {
  const list = readList(file, defaults.set, MAX_IMPORT_BYTES);
  if (!list.ok) return fail({ code: list.problem });
  const { layout, header, wordColumn, verdictColumn, entries } = list.value;
  const columns = [verdictColumn, columnIn(header, 'tiles'), columnIn(header, 'reason'), columnIn(header, 'inForce')];
  if (columns.includes(wordColumn) && verdictColumn >= 0) return fail({ code: 'no-word-column' });

  const [rulings, tally] = [new Map<string, ImportedRuling>(), new Tally()];
  const names: string[] = [];
  for (const entry of entries) {
    if (tally.isHopeless) break;
    const { line, heading, cells = [] } = entry;
    // A table's own header is no news.
    if (heading && header.length > 1 && cells.join() === header.join()) continue;
    const refuse = (code: CellProblem, value: string) => fail({ code, line, value: value.slice(0, 60) });
    // Outside a table, a verdict may stand where a definition would: "quonk: reject".
    const beside = header.length > 1 ? undefined : [entry.verdict, entry.definition].find(isAnswer);
    const [said = beside ?? '', tiles = '', why = '', inForce = ''] = heading ? [] : columns.map((at) => cells[at]);

    if (answerIn(inForce) === 'no') continue;
    if (cleanText(inForce) && answerIn(inForce) !== 'yes') return refuse('bad-in-force', inForce);
    const set = cleanText(tiles) ? SETS.get(cleanText(tiles).toLowerCase()) : defaults.set;
    if (!set) return refuse('bad-tiles', tiles);
    const word = tally.take(set, entry, 1, MAX_WORD_LENGTH)?.join('');
    if (!word) continue;
    for (const [at, cell] of cells.entries()) names[at] ||= cell && (header[at] || cell).slice(0, 60);
    const verdict = cleanText(said) ? verdictIn(said, header[verdictColumn]) : defaults.verdict;
    if (!verdict) return verdictColumn < 0 ? fail({ code: 'needs-verdict' }) : refuse('bad-verdict', said);
    const reason = reasonIn(why);
    if (reason && [...reason].length > MAX_REASON_LENGTH) return refuse('reason-too-long', reason);

    if (verdict === 'remove') rulings.delete(`${set.key} ${word}`);
    else rulings.set(`${set.key} ${word}`, { tiles: set.key, word, verdict, reason });
    if (rulings.size > MAX_IMPORT_RULINGS) return fail({ code: 'too-many-rulings' });
  }
  const code = tally.problem ?? (rulings.size === 0 ? 'empty' : undefined);
  if (code) return fail({ code });
  const unread = names.filter(
    (name, at) => name && ![wordColumn, ...columns].includes(at) && !isName(name, 'exportOnly'),
  );
  return ok({ rulings: [...rulings.values()], layout, verdictColumn: names[verdictColumn], unread, ...tally.skips });
}
