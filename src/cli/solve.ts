import { createInterface } from 'node:readline';
import { cleanText } from '../core/tiles/spelling.ts';
import { type Solution, type SolveOptions, solve } from '../index.ts';
import { type BoardOptions, libraryOptions, moveAsText, refusing, SEARCH_NOTES, table } from './board-io.ts';

function asText({ board, rack, bag, count, moves, search }: Solution): string {
  const rows = moves.map((move) => [moveAsText(move), `${move.score}`, move.leave, move.equity.toFixed(1)]);
  return [
    board,
    '',
    `Rack: ${rack || 'empty'}. In the bag: ${bag}. Legal plays: ${count}.`,
    ...(rows.length > 0 ? [table(['Move', 'Score', 'Leave', 'Equity'], rows)] : []),
    ...(search ? [SEARCH_NOTES[search]] : []),
    '',
  ].join('\n');
}

async function* typedLines(): AsyncGenerator<string> {
  for await (const line of createInterface({ input: process.stdin })) if (cleanText(line)) yield line;
}

/** A position that is not in quotes arrives as several fields. */
export async function solvePositions(
  fields: readonly string[],
  options: BoardOptions & Pick<SolveOptions, 'top' | 'by'>,
): Promise<void> {
  const given = { ...options, ...(await libraryOptions(options)) };
  for await (const line of fields.length > 0 ? [fields.join(' ')] : typedLines())
    await refusing(options, '', async () => {
      const solution = await solve(line, given);
      const { count, moves, search } = solution;
      console.log(options.json ? JSON.stringify({ count, moves, search }) : asText(solution));
    });
}
