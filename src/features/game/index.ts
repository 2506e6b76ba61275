// The whole board game, between members or against the computer.

import { rackOf } from '../../core/board/game.ts';
import { summarise } from '../../core/board/game-summary.ts';
import { printMove } from '../../core/board/play.ts';
import type { Feature, PersonalData, Services } from '../../platform/feature.ts';
import { handlePosts } from '../../platform/posts/kinds.ts';
import { findPost } from '../../platform/posts/outbox.ts';
import { handleDeadlines } from '../../platform/schedule/kinds.ts';
import { dropStudiesOf } from '../analysis/index.ts';
import { liveEntries, sourcesOf } from '../ratings/index.ts';
import { callOff } from './invitations.ts';
import { clock, computer, moveHouse, thread } from './jobs.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { type Match, seatOf } from './match.ts';
import { say } from './messages/index.ts';
import { readBoard } from './record.ts';
import { averagesOf, findMatch, findNamed, type Named, type Stored } from './store.ts';
import { makeMove, redrawTurn, turnPostId } from './turns.ts';
import { boardView } from './views/board.ts';
import { invitationView, reminderView } from './views/lobby.ts';
import { summaryOf } from './views/players.ts';

export { GAME, unpackWord } from './controls.ts';
export { answerInvitation, inviteToGame, inviteToRematch } from './invitations.ts';
export { POSTS as GAME_POSTS } from './kinds.ts';
export * from './lists.ts';
export { PACES } from './match.ts';
export * from './moves.ts';
export { readBoard } from './record.ts';
export { boardView } from './views/board.ts';
export { exportView, gameListView } from './views/lobby.ts';
export * from './views/own.ts';
export * from './views/refusals.ts';

async function matchesIn({ db }: Services, guildId: string, ids: readonly string[]): Promise<Stored[]> {
  const matches: Stored[] = [];
  for (const id of ids) matches.push({ id, match: (await findMatch(db, guildId, id)) as Match });
  return matches;
}

async function liveMatches(services: Services, { id, guildId }: { id: string; guildId: string }): Promise<Stored[]> {
  return matchesIn(
    services,
    guildId,
    (await liveEntries(services.db, id, 'game')).map(({ sourceId }) => sourceId),
  );
}

const personalData: PersonalData = {
  /** The member's own moves and racks. Nothing of another's rack, or of the bag. */
  async read(services, { id, guildId }) {
    const games = (await matchesIn(services, guildId, await sourcesOf(services.db, id, 'game'))).map(({ match }) => {
      const { phase, tiles, pace, challenge, host } = match;
      const [game, seat] = ['game' in match ? match.game : undefined, seatOf(match, id)];
      const moves = game?.events
        .filter(({ player }) => player === seat)
        .map((event) => ({
          kind: event.kind,
          rack: event.rack.join(' '),
          ...(event.kind === 'play' && { move: printMove(event.play), points: event.points }),
        }));
      return {
        phase,
        tiles,
        pace,
        challenge,
        invitedByYou: host === id,
        moves,
        rack: game && rackOf(game, seat).join(' '),
      };
    });
    return { games };
  },
  async forget(change, member) {
    for (const { id, match } of await liveMatches(change, member))
      await (match.phase === 'playing'
        ? makeMove(change, { id, match }, seatOf(match, member.id), { kind: 'resign' })
        : callOff(change, id, match));
    await dropStudiesOf(change, await sourcesOf(change.db, member.id, 'game'));
  },
};

export const game: Feature = {
  posts: handlePosts(POSTS, {
    card: {
      async draw(services, { id }, post) {
        const named = await findNamed(services.db, post.guildId, id);
        return named && invitationView(named, await readBoard(services, post.guildId, named), post);
      },
      onDeliveryFailed: async (change, { id }) =>
        callOff(change, id, (await findMatch(change.db, change.guildId, id)) as Match),
    },
    board: {
      async draw(services, { id, number }, { guildId }) {
        const named = await findNamed(services.db, guildId, id);
        if (!named || !('messages' in named.match) || number < named.match.messages.first)
          return { buttonsLeft: () => [] };
        const record = await readBoard(services, guildId, named);
        return record && boardView(record, number === named.match.messages.first ? 'pinging' : 'plain');
      },
      onDeliveryFailed: (change, { id, number }, failure) => moveHouse(change, id, number, failure),
    },
    reminder: {
      isNotice: true,
      async draw({ db }, { id }, { guildId }) {
        const named = await findNamed(db, guildId, id);
        if (named?.match.phase !== 'playing' || !named.match.reminded) return undefined;
        return reminderView(named, named.match.dueAt, await findPost(db, turnPostId(id, named.match.messages.last)));
      },
      onDeliveryFailed: (change, { id }, failure) => moveHouse(change, id, undefined, failure),
    },
  }),
  deadlines: handleDeadlines(DEADLINES, { clock, thread, computer }),
  // A word that is not valid never scores here, so there is no play to score again.
  contests: {
    table: 'games',
    name: say('name'),
    ranking: 'rating',
    async statsOf({ db }, { id }) {
      const { played, points, bingos } = await averagesOf(db, id);
      return played > 0 ? say('stats', { played, bingos, average: Math.round(points / played) }) : undefined;
    },
    history: {
      summarise: async ({ db }, guildId, id) => summaryOf((await findNamed(db, guildId, id)) as Named),
      async voided(change, id) {
        await change.db.deleteFrom('gameScores').where('gameId', '=', id).execute();
        const match = await findMatch(change.db, change.guildId, id);
        if (match?.phase === 'over') await redrawTurn(change, id, match.messages);
      },
    },
  },
  boardsInPlay: async (services, member) =>
    (await liveMatches(services, member)).flatMap(({ match }) =>
      match.phase === 'playing'
        ? [{ grid: summarise(match.game).grid, rack: rackOf(match.game, seatOf(match, member.id)) }]
        : [],
    ),
  personalData,
};
