import { boardAsText } from '../core/board/board-text.ts';
import { printRack } from '../core/board/file-notation.ts';
import type { GameRecord, Seat } from '../core/board/record.ts';
import { rackOf } from '../core/engine/candidate.ts';
import { type Review, type ReviewedTurn, reviewGame } from '../core/engine/review.ts';
import { hasWord } from '../core/graph/word-graph.ts';
import { ok } from '../core/result.ts';
import { TILE_SETS, type TileSet } from '../core/tiles/tile-sets.ts';
import { leavesOf } from '../words/leaves/index.ts';
import {
  type BoardOptions,
  forEachRecord,
  graphFor,
  moveAsJson,
  moveAsText,
  nameOf,
  table,
  totalsAsText,
} from './board-io.ts';

function notesOn({ partialRack, missedBingo, invalidWords, withdrawn, misrecorded }: ReviewedTurn): string {
  return [
    partialRack && 'part of the rack',
    missedBingo && 'missed a bingo',
    invalidWords.length > 0 && `not in the list: ${invalidWords.map((word) => word.join('')).join(', ')}`,
    withdrawn && 'withdrawn',
    misrecorded !== null && `recorded as ${misrecorded}`,
  ]
    .filter(Boolean)
    .join('; ');
}

function asText(set: TileSet, record: GameRecord, { turns, totals, final }: Review): string {
  const rows = turns.map((turn) => {
    const { player, before, played, best, loss } = turn;
    const advice = best ? [moveAsText(set, best), `${best.score}`, loss.toFixed(1)] : ['no usable rack', '', ''];
    const who = [nameOf(record.players[player] as Seat), printRack(set, rackOf(before))];
    return [...who, moveAsText(set, played), `${played.score}`, ...advice, notesOn(turn)];
  });
  return [
    boardAsText(set, final.grid),
    '',
    table(['Player', 'Rack', 'Played', 'Score', 'Best', 'Score', 'Loss', ''], rows),
    '',
    totalsAsText(record, totals),
    'A loss is in equity: the score and the worth of the tiles kept. The judgement looks no further.',
  ].join('\n');
}

function asJson(set: TileSet, { turns }: Review): string {
  return JSON.stringify({
    turns: turns.map(({ player, played, best, loss }) => ({
      player: player + 1,
      played: moveAsJson(set, played),
      best: best && moveAsJson(set, best),
      loss,
    })),
  });
}

export async function reviewFiles(paths: readonly string[], options: BoardOptions): Promise<void> {
  const set = TILE_SETS[options.tiles];
  const graph = await graphFor(options);
  await forEachRecord(paths, options, (record) => {
    const review = reviewGame(set, graph, (word) => hasWord(graph, set, word), leavesOf(set), record);
    return review.ok ? ok(options.json ? asJson(set, review.value) : asText(set, record, review.value)) : review;
  });
}
