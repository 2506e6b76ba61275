// What a game tells about what is played in it. All that writes runs inside the server's transaction.

import { type Day, dayAt } from '../../core/calendar.ts';
import { settingsOf } from '../../platform/db/guilds.ts';
import type { Db, FeatureName } from '../../platform/db/schema.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { ratingChanges, START_RATING } from './elo.ts';
import { recount } from './standings.ts';
import { deleteEntries, entriesOf, lastRatedNumber, saveEntries, UNPLAYED } from './store/entries.ts';
import { findStanding } from './store/standings.ts';
import type { Entry } from './types.ts';

type Seating = Pick<Entry, 'memberId' | 'stage' | 'waiting' | 'opponentId'>;
type Scored = Pick<Entry, 'memberId' | 'points'> & Partial<Pick<Entry, 'result' | 'tiles' | 'bestWord' | 'bestPoints'>>;

interface Source {
  readonly game: FeatureName;
  readonly sourceId: string;
}

/** Who is in a contest that has no result yet. With nobody, it leaves no trace. */
export async function noteSeats(change: Change, source: Source, seats: readonly Seating[]): Promise<void> {
  const { guildId, now } = change;
  if (seats.length === 0) await deleteEntries(change, source.sourceId);
  await saveEntries(
    change,
    seats.map((seating) => ({ ...UNPLAYED, ...source, guildId, at: now(), ...seating })),
  );
}

export async function todayIn({ db, now }: Services, guildId: string): Promise<Day> {
  return dayAt(now(), (await settingsOf(db, guildId)).timeZone);
}

export async function ratingOf(db: Db, memberId: string, game: FeatureName): Promise<number> {
  return START_RATING + ((await findStanding(db, memberId, game))?.score ?? 0);
}

async function enterRating({ db }: Change, entry: Entry): Promise<Entry> {
  const ratedNumber = (await lastRatedNumber(db, entry)) + 1;
  return { ...entry, ratedNumber, ratingBefore: await ratingOf(db, entry.memberId, entry.game) };
}

function withRatingChanges(entries: readonly Entry[]): readonly Entry[] {
  const [first, second] = entries;
  if (first?.ratingBefore == null || second?.ratingBefore == null) return entries;
  const changes = ratingChanges(
    [first.ratingBefore, second.ratingBefore],
    first.result === 'tie' ? 'tie' : first.result === 'win' ? 0 : 1,
  );
  return entries.map((entry, side) => ({ ...entry, ratingChange: changes[side] as number }));
}

/**
 * Records a result, or corrects it. `day` says whether and when it counts, and holds only the first time: a correction
 * keeps its day and starts from the ratings that it was played at. A void result stays void.
 */
export async function countResult(
  change: Change,
  source: Source,
  scores: readonly Scored[],
  day: Day | null,
): Promise<void> {
  const { db, guildId, now, features } = change;
  const before = await entriesOf(db, source.sourceId);
  if (before[0]?.stage === 'void') return;
  const isRated = day !== null && features[source.game].leaderboard?.ranking === 'rating';
  const entries: Entry[] = [];
  for (const score of scores) {
    const old = before.find(({ memberId }) => memberId === score.memberId);
    const entry: Entry = { ...UNPLAYED, ...source, guildId, at: now(), ...old, ...score, stage: 'over', waiting: 0 };
    if (old?.stage === 'over') entries.push(entry);
    else entries.push(isRated ? await enterRating(change, { ...entry, day }) : { ...entry, day });
  }
  const after = withRatingChanges(entries);
  await saveEntries(change, after);
  await recount(change, before, after);
}
