// What follows from every change to a duel: verdicts, results, clocks, its deadline and its messages.

import { mapPair, otherSide, SIDES, type Side } from '../../core/pairs.ts';
import { wordOf } from '../../core/tiles/notation.ts';
import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import type { Change } from '../../platform/feature.ts';
import { markStale, sendBeside } from '../../platform/posts/outbox.ts';
import type { NewPostKey } from '../../platform/posts/post.ts';
import { setDeadline } from '../../platform/schedule/deadlines.ts';
import { isEverydayWord } from '../../words/built-in.ts';
import { loadLexicon } from '../lexicon/index.ts';
import { earned, reveal, setClocks } from '../racks/index.ts';
import { countEntries, countResult, type Scored, type Seating, seat, todayIn } from '../ratings/index.ts';
import {
  awaited,
  type Duel,
  duelOutcome,
  memberAt,
  membersOf,
  openRackOf,
  playKey,
  playsOf,
  type Round,
  topPlayOf,
  totalsOf,
} from './duel.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { choosePlay } from './opponent.ts';
import { nextDeadline } from './rules.ts';
import { type StoredDuel, type Unrated, updateDuel } from './store.ts';

export const RATED_DUELS_A_DAY = 3;

export type Occasion = 'rack' | 'turn' | 'reminder' | 'result';

/** The private message with one of a side's racks. */
export function rackPostId(id: string, side: Side, index: number): NewPostKey {
  return POSTS.rack({ id, side, index });
}

async function judgeRound(change: Change, id: string, duel: Duel, index: number): Promise<Round> {
  const round = duel.rounds[index] as Round;
  const set = TILE_SETS[duel.tiles];
  const lexicon = await loadLexicon(change, change.guildId, set);
  const wits = { lexicon, random: change.random, isEveryday: (word: string) => isEverydayWord(set, word) };
  const plays = mapPair(duel.seats, (seat, side) =>
    seat.kind === 'bot' ? choosePlay(seat.level, round.rack, wits) : round.plays[side],
  );
  const sealed = SIDES.flatMap((side) => {
    const play = plays[side];
    return play ? [{ key: playKey(index, side), memberId: memberAt(duel, side) ?? null, play }] : [];
  });
  const { valid, best } = await reveal(
    change,
    { ...round, game: 'duel', sourceId: id, tiles: duel.tiles, players: membersOf(duel) },
    sealed,
  );
  return {
    ...round,
    best,
    plays: mapPair(plays, (play, side) => play && { ...play, valid: valid.has(playKey(index, side)) }),
  };
}

async function whyUnrated(change: Change, duel: Duel): Promise<Unrated | null> {
  const [memberId, opponentId] = membersOf(duel);
  if (!opponentId) return 'practice';
  if (SIDES.some((side) => playsOf(duel, side).length === 0)) return 'no-word';
  const rated = await countEntries(change.db, {
    memberId,
    opponentId,
    game: 'duel',
    day: await todayIn(change, change.guildId),
  });
  return rated >= RATED_DUELS_A_DAY ? 'pair-limit' : null;
}

function scoresOf(duel: Duel): Scored[] {
  const outcome = duelOutcome(duel);
  return SIDES.flatMap((side) => {
    const [memberId, best] = [memberAt(duel, side), topPlayOf(duel, side)];
    const result = outcome === 'tie' ? 'tie' : outcome === side ? 'win' : 'loss';
    const bestWord = best?.valid ? wordOf(best.tiles) : null;
    return memberId
      ? [
          {
            memberId,
            result,
            points: totalsOf(duel)[side],
            tiles: duel.tiles,
            bestWord,
            bestPoints: earned(best ?? null),
          },
        ]
      : [];
  });
}

function seatsOf(duel: Duel): Seating[] {
  return SIDES.flatMap((side) => {
    const memberId = memberAt(duel, side);
    if (!memberId || !('dueAt' in duel)) return [];
    const [stage, opponentId] = [
      duel.phase === 'invited' ? 'invited' : 'going',
      memberAt(duel, otherSide(side)) ?? null,
    ] as const;
    return [{ memberId, stage, opponentId, waiting: awaited(duel).includes(side) ? 1 : 0 }];
  });
}

/** Whom a change calls back, and why. */
function pingFor(before: Duel | undefined, duel: Duel): [Occasion, readonly Side[]] | undefined {
  if (duel.phase === 'playing' && before?.phase !== 'playing') return ['rack', SIDES];
  if (duel.phase === 'apart' && before?.phase !== 'apart') return ['turn', awaited(duel)];
  if (duel.phase === 'apart' && before?.phase === 'apart' && duel.reminded && !before.reminded)
    return ['reminder', awaited(duel)];
  const wasAway =
    before?.phase === 'apart' || (before?.phase !== 'finished' && duel.phase === 'finished' && duel.forfeit !== null);
  return duel.phase === 'finished' && wasAway ? ['result', SIDES] : undefined;
}

/** Keeps all that is derived from a duel's state in step with it. `by` made the change, and so needs no ping. */
export async function follow(
  change: Change,
  { id, duel, unrated }: StoredDuel,
  before: Duel | undefined,
  by?: string,
): Promise<void> {
  const contest = { game: 'duel', sourceId: id } as const;
  if (duel.phase === 'finished')
    await countResult(change, contest, scoresOf(duel), unrated ? null : await todayIn(change, change.guildId));
  else await seat(change, contest, seatsOf(duel));
  const clocks = SIDES.flatMap((side) => {
    const open = openRackOf(duel, side);
    return open ? [{ memberId: memberAt(duel, side) as string, until: open.dueAt }] : [];
  });
  await setClocks(change, id, clocks);
  await setDeadline(change, DEADLINES.duel({ id }), nextDeadline(duel));

  const [occasion, sides = []] = pingFor(before, duel) ?? [];
  const pinged = sides.filter((side) => ![undefined, by].includes(memberAt(duel, side)));
  if (occasion && pinged.length > 0)
    await sendBeside(
      change,
      POSTS.ping({ id, occasion, sides: pinged.join(''), rack: duel.rounds.length }),
      POSTS.card({ id }),
    );
}

export async function saveDuel(change: Change, before: StoredDuel, next: Duel, by?: string): Promise<StoredDuel> {
  if (next === before.duel) return before;
  const { id } = before;
  const rounds = [...next.rounds];
  for (const [index, { revealed }] of next.rounds.entries())
    if (revealed && !before.duel.rounds[index]?.revealed) rounds[index] = await judgeRound(change, id, next, index);
  const duel = { ...next, rounds };
  const ends = duel.phase === 'finished' && before.duel.phase !== 'finished';
  const after = { ...before, duel, unrated: ends ? await whyUnrated(change, duel) : before.unrated };
  await updateDuel(change, after);
  await follow(change, after, before.duel, by);

  await markStale(change, POSTS.card({ id }));
  for (const side of SIDES) {
    const wasOpen = 'solo' in before.duel ? openRackOf(before.duel, side) : undefined;
    if (wasOpen && wasOpen.index !== openRackOf(duel, side)?.index)
      await markStale(change, rackPostId(id, side, wasOpen.index));
  }
  return after;
}
