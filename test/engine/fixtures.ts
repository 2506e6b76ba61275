import { parseCgp } from '../../src/core/board/cgp.ts';
import { printMove } from '../../src/core/board/play.ts';
import type { Position } from '../../src/core/board/position.ts';
import { readGame } from '../../src/core/board/read-game.ts';
import type { Candidate } from '../../src/core/engine/candidate.ts';
import { type RecordedTurn, recordedTurns } from '../../src/core/engine/recorded-turns.ts';
import type { WordList } from '../../src/core/graph/lexicon.ts';
import type { WordGraph } from '../../src/core/graph/word-graph.ts';
import { hasWord } from '../../src/core/graph/word-graph.ts';
import { graphOf } from '../../src/core/graph/word-graph-builder.ts';
import type { Result } from '../../src/core/result.ts';
import { tilesIn } from '../../src/core/tiles/spelling.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { builtInList } from '../../src/words/built-in.ts';

export const { en } = TILE_SETS;
export const english = (builtInList(en) as WordList).graph;

export const EMPTY = Array(15).fill('15').join('/');
export const ZEBRA = '15/15/15/15/15/15/15/5ZEBRA5/15/15/15/15/15/15/15';

export function valueIn<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(JSON.stringify(result.problem));
  return result.value;
}

export const positionOf = (cgp: string): Position => valueIn(parseCgp(en, cgp));

export function turnsOf(graph: WordGraph, ...moves: string[]): RecordedTurn[] {
  const game = readGame(['#player1 a Ann', '#player2 b Bo', ...moves].join('\n'), { chosen: en, usual: en });
  return recordedTurns(en, valueIn(game).replay, (word) => hasWord(graph, en, word));
}

export const listOf = (words: string): WordGraph =>
  graphOf(
    en,
    words.split(' ').map((word) => tilesIn(en, word)),
  ).graph;

export function named(move: Candidate | null | undefined): string | undefined {
  if (!move) return undefined;
  return 'play' in move ? printMove(move.play) : 'exchange' in move ? `-${move.exchange.join('')}` : 'pass';
}
