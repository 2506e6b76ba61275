// Fills a server with copies of one game: some played to the end, and the rest waiting for a move.
import assert from 'node:assert/strict';
import { type Game, newGame, positionFor } from '../src/core/board/game.ts';
import { applyMove } from '../src/core/board/game-moves.ts';
import { summarise } from '../src/core/board/game-summary.ts';
import { solve } from '../src/core/engine/solve.ts';
import { TILE_SETS } from '../src/core/tiles/tile-sets.ts';
import { arrangeContest, type Contest, findContest, recordResult } from '../src/features/contests/index.ts';
import { type GameTerms, resultsOf } from '../src/features/game/board-game.ts';
import { noteTurnShown, stopTurn } from '../src/features/game/clock.ts';
import { writeGame } from '../src/features/game/store.ts';
import { saveMember } from '../src/platform/db/members.ts';
import { batchesOf } from '../src/platform/db/pages.ts';
import { newId } from '../src/simulator/people.ts';
import { leavesOf } from '../src/words/leaves/index.ts';
import { seeded } from '../test/support/random.ts';
import { builtInLexicon } from '../test/support/words.ts';
import type { Rig } from './rig.ts';

const set = TILE_SETS.en;

function playedFor(turns: number): Game {
  const random = seeded(1);
  let game = newGame(set, 2, 'void', random);
  while (game.events.length < turns && !summarise(game).over) {
    const { toMove } = summarise(game);
    const [best] = solve(set, builtInLexicon().offered, leavesOf(set), positionFor(game, toMove), {
      top: 1,
      by: 'score',
    }).moves;
    const move = best && 'play' in best ? ({ kind: 'play', play: best.play } as const) : ({ kind: 'pass' } as const);
    const moved = applyMove(game, toMove, move, { isValid: () => true, random });
    assert.ok(moved.ok);
    game = moved.value;
  }
  return game;
}

/** One in `oneIn` is still going. */
export async function storeGames(rig: Rig, count: number, oneIn = 10, pace: GameTerms['pace'] = '3d'): Promise<void> {
  const [guild] = rig.guilds;
  const [begun, ended] = [playedFor(10), playedFor(Number.POSITIVE_INFINITY)];
  const destination = { channelId: guild.channelId, locale: 'en', canPost: 1, token: null, tokenAt: 0 } as const;
  for (const batch of batchesOf([...Array(count).keys()], 100)) {
    await rig.change(guild, async (change) => {
      const newMember = (): Promise<string> =>
        saveMember(change, { guildId: guild.id, userId: newId(), name: 'Someone' });
      const players = [await newMember(), await newMember()] as const;
      const plan = { kind: 'game', tiles: 'en', hostId: players[0], terms: { pace, challenge: 'void' } } as const;
      for (const index of batch) {
        const id = await arrangeContest(change, plan, players, { destination, spare: destination, canThread: false });
        const contest = (await findContest(change, guild.id, id, 'game')) as Contest<'game'>;
        const isGoing = index % oneIn === 0;
        await writeGame(change, { contest, game: isGoing ? begun : ended, startedAt: change.now(), phonies: [] });
        if (isGoing) await noteTurnShown(change, contest);
        else await stopTurn(change, contest).then(() => recordResult(change, contest, resultsOf(ended)));
      }
      const shown = { messageId: newId(), delivery: 'current', retryAt: null } as const;
      await change.db.updateTable('posts').set(shown).where('retryAt', 'is not', null).execute();
    });
  }
}
