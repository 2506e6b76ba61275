// How long a /solve waits while a member of another server sends many long reviews.
import assert from 'node:assert/strict';
import type { GameEvent } from '../src/core/board/events.ts';
import { newGame, positionFor } from '../src/core/board/game.ts';
import { applyMove, type Move } from '../src/core/board/game-moves.ts';
import { summarise } from '../src/core/board/game-summary.ts';
import { numberedRecord, printGcg } from '../src/core/board/gcg-print.ts';
import { solve } from '../src/core/engine/solve.ts';
import type { WordList } from '../src/core/graph/lexicon.ts';
import { TILE_SETS } from '../src/core/tiles/tile-sets.ts';
import { builtInList } from '../src/words/built-in.ts';
import { leavesOf } from '../src/words/leaves/index.ts';
import { seeded } from '../test/support/random.ts';
import { answerOf, textOf, titleOf } from '../test/support/reading.ts';
import { type Figure, median, timed } from './figures.ts';
import { startRig } from './rig.ts';

const { en } = TILE_SETS;
const FILES = 20;
const PASSES = 400;

/** Hundreds of turns with two blanks, which are the slowest to search, and then a whole game with its endgame. */
function longGame(): Buffer {
  const { graph } = builtInList(en) as WordList;
  const context = { isValid: () => true, random: seeded(1) };
  let game = newGame(en, 2, 'void', context.random);
  for (let summary = summarise(game); !summary.over; summary = summarise(game)) {
    const [best] = solve(en, graph, leavesOf(en), positionFor(game, summary.toMove), { top: 1, by: 'score' }).moves;
    const move: Move = best && 'play' in best ? { kind: 'play', play: best.play } : { kind: 'pass' };
    const moved = applyMove(game, summary.toMove, move, context);
    assert.ok(moved.ok);
    game = moved.value;
  }
  const passes = Array.from(
    { length: PASSES },
    (_, turn): GameEvent => ({ kind: 'pass', player: turn % 2, rack: [...'AEINR??'] }),
  );
  const seats = ['ann', 'bo'].map((name) => ({ name, nickname: name, rack: [] }));
  return Buffer.from(printGcg(en, numberedRecord(en, seats, [...passes, ...game.events])));
}

export async function* analysis(): AsyncGenerator<Figure> {
  const rig = await startRig();
  const solveElsewhere = async (): Promise<number> => {
    const [reply, ms] = await timed(() => rig.run('solve', { position: 'JUKEBOX' }, { guild: rig.guilds[1] }));
    assert.match(textOf(reply), /JUKEBOX/);
    return ms / 1000;
  };
  yield { what: 'the first /solve, which starts the worker, takes', value: await solveElsewhere(), unit: 's' };

  const [sender, file] = [rig.members.add('Sender'), { name: 'long.gcg', data: longGame() }];
  const send = async (): Promise<string | undefined> =>
    titleOf(answerOf(await rig.members.answered(rig.discord.app.slash(sender, 'review', { file }))));
  let isReviewing = true;
  const reviews = Promise.all(Array.from({ length: FILES }, send)).finally(() => {
    isReviewing = false;
  });
  const waits: number[] = [];
  while (isReviewing) waits.push(await solveElsewhere());
  const reviewed = (await reviews).filter((title) => title === 'Review').length;
  yield { what: `of ${FILES} long files sent at once`, value: reviewed, unit: 'reviewed', atLeast: 2, atMost: 2 };
  yield { what: 'another server’s /solve meanwhile', value: median(waits), unit: 's' };
  yield { what: `the slowest of ${waits.length}`, value: Math.max(...waits), unit: 's', atMost: 2 };
  await rig.close();
}
