// What a finished duel does to ratings and records.
import { dayAt } from '../core/calendar.ts';
import { type Duel, duelOutcome, earned, membersOf, playsOf } from '../core/duel.ts';
import { RATED_DUELS_A_DAY, ratingChanges } from '../core/rating.ts';
import type { Unrated } from '../core/records.ts';
import { wordOf } from '../core/tiles/notation.ts';
import { SIDES, type Side } from '../core/word-duel.ts';
import { countPairDuels, markFinished, playersOf, type StoredDuel, updatePlayer } from '../storage/duels.ts';
import { settingsOf } from '../storage/guilds.ts';
import { duelCount, findStanding, NEW_STANDING, saveStanding } from '../storage/ratings.ts';
import type { Db, DuelResult } from '../storage/schema.ts';
import type { Services } from './services.ts';

const TALLY = { win: 'wins', loss: 'losses', tie: 'ties' } as const;

function whyUnrated(duel: Duel, earlierToday: number): Unrated | null {
  if (membersOf(duel).length < 2) return 'practice';
  if (SIDES.some((side) => playsOf(duel, side).length === 0)) return 'no-word';
  return earlierToday >= RATED_DUELS_A_DAY ? 'pair-limit' : null;
}

function resultFor(duel: Duel, side: Side): DuelResult {
  const outcome = duelOutcome(duel);
  if (outcome === 'tie') return 'tie';
  return outcome === side ? 'win' : 'loss';
}

/** Takes back what the duel counted for before, if anything, and counts it as it now stands. */
export async function countResult(trx: Db, { id, guildId, duel }: StoredDuel): Promise<void> {
  const players = await playersOf(trx, id);
  const [first, second] = players.map((player) => player.ratingBefore);
  const changes = first != null && second != null ? ratingChanges([first, second], duelOutcome(duel)) : undefined;

  for (const player of players) {
    const side = player.side as Side;
    const result = resultFor(duel, side);
    const [best] = playsOf(duel, side)
      .filter((play) => play.valid)
      .sort((a, b) => b.points - a.points);
    const ratingChange = changes?.[side] ?? 0;
    await updatePlayer(trx, player, {
      result,
      ratingChange,
      bestWord: best ? wordOf(best.tiles) : null,
      bestPoints: earned(best ?? null),
    });
    if (!changes) continue;

    const standing = { ...((await findStanding(trx, player.memberId)) ?? NEW_STANDING) };
    standing.rating += ratingChange - player.ratingChange;
    if (player.result) standing[TALLY[player.result]]--;
    standing[TALLY[result]]++;
    await saveStanding(trx, guildId, player.memberId, standing);
  }
}

/** Runs once, as a duel finishes: decides whether it is rated, and fixes the ratings it was played at. */
export async function settleDuel({ db, now }: Services, stored: StoredDuel): Promise<void> {
  const day = dayAt(now(), (await settingsOf(db, stored.guildId)).timeZone);
  const pair = membersOf(stored.duel).sort().join(' ');
  const unrated = whyUnrated(stored.duel, await countPairDuels(db, pair, day));
  await markFinished(db, stored.id, { day, pair, unrated });
  for (const player of unrated ? [] : await playersOf(db, stored.id)) {
    const standing = (await findStanding(db, player.memberId)) ?? NEW_STANDING;
    await updatePlayer(db, player, { ratingBefore: standing.rating, ratedNumber: duelCount(standing) + 1 });
  }
  await countResult(db, stored);
}
