// What `solve`, `replay` and `review` share.
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { MAX_RECORD_BYTES } from '../core/board/gcg-lines.ts';
import { TILE_SETS } from '../core/tiles/tile-sets.ts';
import { loadWords, type Replay, type ReviewOptions, type Tiles, TripleWordError, type ValuedMove } from '../index.ts';
import { messageOf, OperatorError } from '../platform/ops/operator-error.ts';
import { decodeGame } from '../words/decode-game.ts';
import { MAX_LIST_BYTES } from '../words/upload/problems.ts';

export interface BoardOptions {
  readonly tiles?: Tiles;
  /** A path. */
  readonly wordlist?: string;
  readonly json?: boolean;
}

const BAD_INPUT = 2;

const ENDGAME = 'In the endgame, equity is the spread gained to the end.';
export const SEARCH_NOTES = {
  complete: `${ENDGAME} The search was complete.`,
  'best-only': `${ENDGAME} The search was complete for the best move, and the rest are estimates.`,
  incomplete: `${ENDGAME} The search was not complete, so these are estimates.`,
};

const ADVICE: Readonly<Record<string, string>> = {
  'not-a-tile': ' Choose another with --tiles.',
  'no-word-list': ' Name one with --wordlist.',
};

const explain = ({ code, message }: TripleWordError): string => message + (ADVICE[code] ?? '');

/** One byte past the limit is enough to be refused. */
function readUpTo(path: string, mostBytes: number): Promise<Buffer> {
  return buffer(createReadStream(path, { end: mostBytes })).catch((error) => {
    throw new TripleWordError('unreadable', `Cannot read ${path}: ${messageOf(error)}`);
  });
}

/** Where the tiles are given, a list that is missing or unusable stops the program before it reads any input. */
export async function libraryOptions({ tiles, wordlist: path }: BoardOptions): Promise<ReviewOptions> {
  try {
    const wordlist = path === undefined ? undefined : await readUpTo(path, MAX_LIST_BYTES);
    if (tiles) await loadWords(tiles, { wordlist });
    return { tiles, wordlist };
  } catch (error) {
    throw error instanceof TripleWordError ? new OperatorError(explain(error)) : error;
  }
}

/** One bad input does not stop the rest, but a bad word list does. */
export async function refusing({ json }: BoardOptions, prefix: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof TripleWordError)) throw error;
    if (error.code === 'bad-word-list') throw new OperatorError(error.message);
    if (json) console.log(JSON.stringify({ error: explain(error) }));
    else console.error((error.code === 'unreadable' ? '' : prefix) + explain(error));
    process.exitCode = BAD_INPUT;
  }
}

/** Prints what `describe` makes of each file's text. */
export async function forEachGame(
  paths: readonly string[],
  options: BoardOptions,
  describe: (text: string) => string | Promise<string>,
): Promise<void> {
  const chosen = options.tiles && TILE_SETS[options.tiles];
  for (const path of paths)
    await refusing(options, `${path}: `, async () => {
      const bytes = await readUpTo(path, MAX_RECORD_BYTES);
      if (bytes.length > MAX_RECORD_BYTES) throw new TripleWordError('too-big', 'Line 1: The file is over 1 MB.');
      const text = await describe(decodeGame(bytes, { chosen, usual: chosen ?? TILE_SETS.en }));
      console.log(options.json || paths.length === 1 ? text : `${path}\n${text}\n`);
    });
}

export function moveAsText(move: ValuedMove): string {
  if ('word' in move) return `${move.at} ${move.word}`;
  return 'exchange' in move ? `exchange ${move.exchange}`.trim() : 'pass';
}

export function nameOf({ players }: Replay, player: number): string {
  return players[player - 1] ?? '';
}

export function totalsAsText({ players, totals }: Replay): string {
  return players.map((name, seat) => `${name} ${totals[seat]}`).join(', ');
}

export function doubtsAbout({ wrongTotals, fits }: Replay): string[] {
  return [
    ...wrongTotals.map(
      ({ line, recorded, computed }) => `Line ${line}: the total is ${recorded}, but the points add up to ${computed}.`,
    ),
    ...(fits ? [`The scores fit the ${TILE_SETS[fits].name} tiles. Try --tiles ${fits}.`] : []),
  ];
}

/** Numbers stand to the right of their columns, and so do the headings over them. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const columns = headings.map((heading, column) => ({
    width: rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), heading.length),
    isNumeric: rows.every((row) => /^-?[\d.]*$/.test(row[column] ?? '')),
  }));
  const lineOf = (row: readonly string[]): string =>
    columns
      .map(({ width, isNumeric }, column) => (row[column] ?? '')[isNumeric ? 'padStart' : 'padEnd'](width))
      .join('  ')
      .trimEnd();
  return [headings, ...rows].map(lineOf).join('\n');
}
