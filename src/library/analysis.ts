import { boardAsText } from '../core/board/board-text.ts';
import { printRack } from '../core/board/file-notation.ts';
import { readPosition } from '../core/board/read-position.ts';
import { bagSize, type Candidate, rackOf } from '../core/engine/candidate.ts';
import { PlayFinder } from '../core/engine/play-finder.ts';
import { recordedTurns } from '../core/engine/recorded-turns.ts';
import { highlightsOf, judgeTurn, nodesPerTurn, type ReviewedTurn } from '../core/engine/review.ts';
import { solve as solvePosition } from '../core/engine/solve.ts';
import { hasWord } from '../core/graph/word-graph.ts';
import { printPlay } from '../core/tiles/notation.ts';
import { printStart } from '../core/tiles/square-notation.ts';
import type { TileSet } from '../core/tiles/tile-sets.ts';
import { leavesOf } from '../words/leaves/index.ts';
import { TripleWordError } from './error.ts';
import { explainPosition } from './explain-board.ts';
import { countOf, orThrow, textOf, tileChoiceOf } from './input.ts';
import { gameIn, plainReplay } from './replay.ts';
import type { Review, ReviewOptions, Solution, SolveOptions, Turn, ValuedMove } from './types.ts';
import { graphFor } from './words.ts';

function plainMove(set: TileSet, move: Candidate): ValuedMove {
  const worth = { score: move.score, leave: printRack(set, move.leave), equity: move.equity };
  if ('play' in move) return { at: printStart(move.play.start), word: printPlay(move.play.tiles), ...worth };
  return 'exchange' in move ? { exchange: printRack(set, move.exchange), ...worth } : { pass: true, ...worth };
}

function plainTurn(set: TileSet, turn: ReviewedTurn): Turn {
  const { line, partialRack, loss, missedBingo, withdrawn, search } = turn;
  return {
    player: turn.player + 1,
    line,
    rack: printRack(set, rackOf(turn.before)),
    partialRack,
    played: plainMove(set, turn.played),
    best: turn.best && plainMove(set, turn.best),
    loss,
    missedBingo,
    invalidWords: turn.invalidWords.map((word) => word.join('')),
    withdrawn,
    lostTo: turn.lostTo ?? undefined,
    search,
  };
}

export async function solve(text: string, options: SolveOptions = {}): Promise<Solution> {
  const { tiles, top = 10, by = 'equity' } = options;
  if (by !== 'equity' && by !== 'score') throw new TripleWordError('bad-argument', '`by` must be equity or score.');
  const { set, position } = orThrow(readPosition(textOf(text, 'position'), tileChoiceOf(tiles)), explainPosition);
  const graph = await graphFor(set, options);
  const { count, moves, search } = solvePosition(set, graph, leavesOf(set), position, { top: countOf(top), by });
  return {
    tiles: set.key,
    board: boardAsText(set, position.grid),
    rack: printRack(set, rackOf(position)),
    bag: bagSize(set, position),
    count,
    moves: moves.map((move) => plainMove(set, move)),
    search,
  };
}

export async function review(text: string, options: ReviewOptions = {}): Promise<Review> {
  const game = gameIn(text, options);
  const { set } = game;
  const graph = await graphFor(set, options);
  const recorded = recordedTurns(set, game.replay, (word) => hasWord(graph, set, word));
  const [finder, nodes] = [new PlayFinder(set, graph), nodesPerTurn(set, recorded)];
  const turns = recorded.map((turn) => ({ ...turn, ...judgeTurn(finder, leavesOf(set), turn, nodes) }));
  const highlights = game.record.players.map((_, player) => {
    const { bestPlay, costliest } = highlightsOf(turns, player);
    return {
      bestPlay: bestPlay && plainMove(set, bestPlay.played),
      costliestMiss: costliest?.best ? { ...plainMove(set, costliest.best), loss: costliest.loss } : undefined,
    };
  });
  return { ...plainReplay(game), turns: turns.map((turn) => plainTurn(set, turn)), highlights };
}
