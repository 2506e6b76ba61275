// What follows from every change to a match: its deadlines, who waits for whom, and its result.

import type { EventOf } from '../../core/board/events.ts';
import { summarise } from '../../core/board/game-summary.ts';
import { wordOf } from '../../core/tiles/notation.ts';
import { RACK_SIZE } from '../../core/tiles/tile-sets.ts';
import type { Change } from '../../platform/feature.ts';
import { markStale } from '../../platform/posts/outbox.ts';
import { setDeadline } from '../../platform/schedule/deadlines.ts';
import { countResult, seat, todayIn } from '../ratings/index.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { awaited, type Match, type MatchIn, membersOf, seatOf, TIMES, whyUnrated } from './match.ts';
import { type Stored, updateMatch } from './store.ts';

function playsThatStood({ game: { events } }: MatchIn<'over'>, player: number): EventOf<'play'>[] {
  return events.flatMap((event, index) =>
    event.kind === 'play' && event.player === player && events[index + 1]?.kind !== 'withdrawal' ? [event] : [],
  );
}

async function countGame(change: Change, id: string, match: MatchIn<'over'>): Promise<void> {
  const { scores, ending } = summarise(match.game);
  const winners = ending?.winners ?? [];
  const results = membersOf(match).map((memberId) => {
    const player = seatOf(match, memberId);
    const plays = playsThatStood(match, player).sort((a, b) => b.points - a.points);
    const bingos = plays.filter(({ play }) => play.tiles.filter(({ onBoard }) => !onBoard).length === RACK_SIZE).length;
    const result = !winners.includes(player) ? 'loss' : winners.length > 1 ? 'tie' : 'win';
    const best = {
      tiles: match.tiles,
      bestWord: plays[0] ? wordOf(plays[0].play.tiles) : null,
      bestPoints: plays[0]?.points ?? 0,
    };
    return { bingos, score: { memberId, result, points: scores[player] ?? 0, ...best } as const };
  });
  const day = whyUnrated(match) ? null : await todayIn(change, change.guildId);
  await countResult(
    change,
    { game: 'game', sourceId: id },
    results.map(({ score }) => score),
    day,
  );
  // A game that was given up at once would only spoil an average.
  const played = results.filter(({ score }) => score.bestWord);
  if (played.length > 0)
    await change.db
      .insertInto('gameScores')
      .values(played.map(({ bingos, score: { memberId, points } }) => ({ gameId: id, memberId, points, bingos })))
      .execute();
}

function clockOf(match: Match): number | null {
  if (match.phase === 'invited') return match.dueAt;
  if (match.phase !== 'playing' || awaited(match).length === 0) return null;
  return match.dueAt - (match.reminded ? 0 : (TIMES[match.pace].reminder ?? 0));
}

export async function follow(change: Change, { id, match }: Stored, before?: Match): Promise<void> {
  const [members, waitedFor] = [membersOf(match), awaited(match)];
  await setDeadline(change, DEADLINES.clock({ id }), clockOf(match));
  await setDeadline(change, DEADLINES.thread({ id }), match.phase === 'starting' ? change.now() : null);
  await setDeadline(
    change,
    DEADLINES.computer({ id }),
    match.phase === 'playing' && waitedFor.length === 0 ? change.now() : null,
  );
  if (match.phase === 'over') return before?.phase === 'over' ? undefined : countGame(change, id, match);

  const isLive = match.phase === 'invited' || match.phase === 'starting' || match.phase === 'playing';
  const seats = (isLive ? members : []).map((memberId) => ({
    memberId,
    stage: match.phase === 'invited' ? ('invited' as const) : ('going' as const),
    waiting: waitedFor.includes(memberId) ? (1 as const) : (0 as const),
    opponentId: (match.seats.length === 2 && members.find((other) => other !== memberId)) || null,
  }));
  await seat(change, { game: 'game', sourceId: id }, seats);
}

export async function saveMatch(change: Change, id: string, before: Match, match: Match): Promise<void> {
  await updateMatch(change, { id, match });
  await follow(change, { id, match }, before);
  if (match.phase !== before.phase || match.phase === 'invited') await markStale(change, POSTS.card({ id }));
}
