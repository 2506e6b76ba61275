import { createInterface } from 'node:readline';
import { boardAsText } from '../core/board/board-text.ts';
import { parseCgp } from '../core/board/cgp.ts';
import { printRack } from '../core/board/file-notation.ts';
import type { Position } from '../core/board/position.ts';
import { bagSize, rackOf } from '../core/engine/candidate.ts';
import { type Solution, type SolveOptions, solve } from '../core/engine/solve.ts';
import { cleanText } from '../core/tiles/spelling.ts';
import { TILE_SETS, type TileSet } from '../core/tiles/tile-sets.ts';
import { leavesOf } from '../words/leaves/index.ts';
import { type BoardOptions, graphFor, moveAsJson, moveAsText, refuse, table } from './board-io.ts';
import { positionProblem } from './board-problems.ts';

function asText(set: TileSet, position: Position, { count, moves }: Solution): string {
  const rack = printRack(set, rackOf(position)) || 'empty';
  const rows = moves.map((move) => [
    moveAsText(set, move),
    `${move.score}`,
    printRack(set, move.leave),
    move.equity.toFixed(1),
  ]);
  return [
    boardAsText(set, position.grid),
    '',
    `Rack: ${rack}. In the bag: ${bagSize(set, position)}. Legal plays: ${count}.`,
    ...(rows.length > 0 ? [table(['Move', 'Score', 'Leave', 'Equity'], rows)] : []),
    '',
  ].join('\n');
}

async function* typedLines(): AsyncGenerator<string> {
  for await (const line of createInterface({ input: process.stdin })) if (cleanText(line)) yield line;
}

/** A position that is not in quotes arrives as several fields. */
export async function solvePositions(fields: readonly string[], options: BoardOptions & SolveOptions): Promise<void> {
  const set = TILE_SETS[options.tiles];
  const graph = await graphFor(options);
  for await (const line of fields.length > 0 ? [fields.join(' ')] : typedLines()) {
    const position = parseCgp(set, line);
    if (!position.ok) {
      refuse(options, positionProblem(set, position.problem));
      continue;
    }
    const solution = solve(set, graph, leavesOf(set), position.value, options);
    console.log(
      options.json
        ? JSON.stringify({ count: solution.count, moves: solution.moves.map((move) => moveAsJson(set, move)) })
        : asText(set, position.value, solution),
    );
  }
}
