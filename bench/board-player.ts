// Chooses a move in an English game from what its player is shown.
import type { Grid } from '../src/core/board/position.ts';
import { SQUARES } from '../src/core/board/words.ts';
import { solve } from '../src/core/engine/solve.ts';
import { wordOf } from '../src/core/tiles/notation.ts';
import { printStart } from '../src/core/tiles/square-notation.ts';
import { TILE_SETS } from '../src/core/tiles/tile-sets.ts';
import type { Message } from '../src/simulator/messages.ts';
import { leavesOf } from '../src/words/leaves/index.ts';
import { builtInLexicon } from '../test/support/words.ts';

const set = TILE_SETS.en;

/** From the answer to `/game show text:true`, where a blank is a small letter. */
export function gridIn({ embeds }: Message): Grid | undefined {
  const rows = /```\n(.*)\n```/s.exec(embeds[0]?.description ?? '')?.[1]?.split('\n');
  return (
    rows &&
    SQUARES.map(({ row, column }) => {
      const face = rows[row + 1]?.[3 + 2 * column] ?? '';
      return /[a-z]/i.test(face) ? { tile: face.toUpperCase(), blank: face !== face.toUpperCase() } : null;
    })
  );
}

/** As the form of Play takes it. */
export function topPlay(grid: Grid, rack: readonly string[]): { word: string; at: string } | undefined {
  const position = { grid, racks: [rack, []], scores: [0, 0], scorelessTurns: 0 };
  const [move] = solve(set, builtInLexicon().offered, leavesOf(set), position, { top: 1, by: 'score' }).moves;
  return move && 'play' in move ? { word: wordOf(move.play.tiles), at: printStart(move.play.start) } : undefined;
}
