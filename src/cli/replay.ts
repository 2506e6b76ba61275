import { boardAsText } from '../core/board/board-text.ts';
import type { GameRecord } from '../core/board/record.ts';
import { type Replay, replay } from '../core/board/replay.ts';
import { ok } from '../core/result.ts';
import { TILE_SETS, type TileSet } from '../core/tiles/tile-sets.ts';
import { type BoardOptions, forEachRecord, totalsAsText } from './board-io.ts';

const SCORES_DIFFER = 1;

function asText(set: TileSet, record: GameRecord, { final, totals, differences }: Replay): string {
  const findings = differences.map(
    ({ line, recorded, computed }) => `Line ${line}: recorded as ${recorded}, but scores ${computed}.`,
  );
  return [
    boardAsText(set, final.grid),
    '',
    totalsAsText(record, totals),
    findings.join('\n') || 'Every play is scored right.',
  ].join('\n');
}

export function replayFiles(paths: readonly string[], options: BoardOptions): Promise<void> {
  const set = TILE_SETS[options.tiles];
  return forEachRecord(paths, options, (record) => {
    const replayed = replay(set, record);
    if (!replayed.ok) return replayed;
    const { totals, differences } = replayed.value;
    if (differences.length > 0) process.exitCode ??= SCORES_DIFFER;
    return ok(options.json ? JSON.stringify({ totals, differences }) : asText(set, record, replayed.value));
  });
}
