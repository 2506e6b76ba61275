// Fills a server with copies of one game: nine in ten played to the end, and the rest waiting for a move.
import assert from 'node:assert/strict';
import { type Game, newGame, positionFor } from '../src/core/board/game.ts';
import { applyMove } from '../src/core/board/game-moves.ts';
import { summarise } from '../src/core/board/game-summary.ts';
import { DAY_MS } from '../src/core/calendar.ts';
import { solve } from '../src/core/engine/solve.ts';
import { TILE_SETS } from '../src/core/tiles/tile-sets.ts';
import { POSTS } from '../src/features/game/kinds.ts';
import type { Match } from '../src/features/game/match.ts';
import { follow } from '../src/features/game/save.ts';
import { addMatch } from '../src/features/game/store.ts';
import { turnPostId } from '../src/features/game/turns.ts';
import { saveMember } from '../src/platform/db/members.ts';
import { batchesOf } from '../src/platform/db/pages.ts';
import { sendPost } from '../src/platform/posts/outbox.ts';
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

export async function storeGames(rig: Rig, count: number): Promise<void> {
  const [guild] = rig.guilds;
  const [begun, ended] = [playedFor(10), playedFor(Number.POSITIVE_INFINITY)];
  const place = { channelId: guild.channelId, locale: 'en', canPost: 1, token: null, tokenAt: 0 } as const;
  const messages = { first: 1, last: 1, fromEvent: 0, pings: [], home: place, spare: place };
  for (const batch of batchesOf([...Array(count).keys()], 100)) {
    await rig.change(guild, async (change) => {
      const newMember = (): Promise<string> =>
        saveMember(change, { guildId: guild.id, userId: newId(), name: 'Someone' });
      const [host, guest] = [await newMember(), await newMember()];
      const seats = [{ member: host }, { member: guest }];
      const terms = {
        tiles: 'en',
        host,
        seats,
        pace: '3d',
        challenge: 'void',
        startedAt: change.now(),
        messages,
      } as const;
      for (const index of batch) {
        const match: Match =
          index % 10 === 0
            ? {
                ...terms,
                phase: 'playing',
                game: begun,
                dueAt: change.now() + 3 * DAY_MS,
                reminded: false,
                phonies: [],
              }
            : { ...terms, phase: 'over', game: ended, rematched: false };
        const id = await addMatch(change, match);
        await follow(change, { id, match });
        await sendPost(change, POSTS.card({ id }), place);
        await sendPost(change, turnPostId(id, 1), place);
      }
      const shown = { messageId: newId(), delivery: 'current', retryAt: null } as const;
      await change.db.updateTable('posts').set(shown).where('retryAt', 'is not', null).execute();
    });
  }
}
