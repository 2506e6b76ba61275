import { otherSide } from '../../core/pairs.ts';
import { withDate } from '../../platform/db/members.ts';
import type { PersonalData } from '../../platform/feature.ts';
import { markStale } from '../../platform/posts/outbox.ts';
import { advance } from './advance.ts';
import { POSTS } from './kinds.ts';
import { withdraw } from './matches.ts';
import { type Match, matchesOf, sideOf, winnerSideOf } from './rules/state.ts';
import { findTournament, tournamentOf, tournamentsWith, updateTournament } from './store.ts';
import { isLive, playerOf, type Tournament } from './tournament.ts';

function ownPartOf(match: Match, seed: number): object {
  const [{ stage, result }, side] = [match, sideOf(match, seed)];
  const scores = 'scores' in result && { points: result.scores[side], opponentPoints: result.scores[otherSide(side)] };
  return { stage, result: result.kind, won: winnerSideOf(match) === side, ...scores };
}

export const personalData: PersonalData = {
  async read({ db }, { id: memberId, guildId }) {
    const tournaments = [];
    for (const { id, at, name, format, play, phase, organiserId, winnerId } of await tournamentsWith(db, memberId)) {
      const tournament = (await findTournament(db, guildId, id)) as Tournament;
      const player = playerOf(tournament, memberId);
      const played = player && {
        seed: player.seed,
        withdrawn: player.withdrawn,
        won: winnerId === memberId,
        matches: matchesOf(tournament, player.seed).map((match) => ownPartOf(match, player.seed)),
      };
      tournaments.push(withDate({ at, name, format, play, phase, organised: organiserId === memberId, ...played }));
    }
    return { tournaments };
  },
  async forget(change, { id: memberId }) {
    for (const row of await tournamentsWith(change.db, memberId)) {
      if (row.organiserId === memberId) await updateTournament(change, row.id, { name: null });
      if (!isLive(row)) continue;
      const tournament = await tournamentOf(change, row.id);
      const player = playerOf(tournament, memberId);
      if (player && !player.withdrawn) await withdraw(change, tournament, player, 'left');
      await markStale(change, POSTS.card(row));
      await advance(change, row);
    }
  },
};
