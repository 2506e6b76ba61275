// What follows from every change to a duel: verdicts, its result, its clocks and its messages.
import { mapPair, SIDES, type Side } from '../../core/pairs.ts';
import { wordOf } from '../../core/tiles/notation.ts';
import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import type { Change } from '../../platform/feature.ts';
import { deleteNotes, findDestination, findPost, markStale, sendPost } from '../../platform/posts/outbox.ts';
import type { NewPostKey } from '../../platform/posts/post.ts';
import {
  cardOf,
  closeContest,
  memberAt,
  membersOf,
  noteWaiting,
  recordResult,
  type SeatResult,
} from '../contests/index.ts';
import { loadLexicon } from '../lexicon/index.ts';
import { computersWord, dealerAfter, earned, reveal } from '../racks/index.ts';
import { followWithClocks } from './clocks.ts';
import {
  awaited,
  type Duel,
  type DuelRack,
  duelOutcome,
  listFixedAt,
  openRackOf,
  playKey,
  topWordOf,
  totalsOf,
} from './duel.ts';
import { notesOf, type Occasion, POSTS } from './kinds.ts';
import { breakTie, close, type Dealer, dealRest, finish } from './rules.ts';
import { type StoredDuel, writeDuel } from './store.ts';

export function dealerFor(change: Change, { contest, duel }: StoredDuel): Promise<Dealer> {
  return dealerAfter(change, contest.tiles, listFixedAt(duel));
}

/** The computer plays only now, so that its word is stored nowhere before the reveal. */
async function judgeRack(change: Change, { contest, duel }: StoredDuel, index: number): Promise<DuelRack> {
  const dealt = duel.racks[index] as DuelRack;
  const { rack } = dealt;
  const lexicon = await loadLexicon(change, change.guildId, TILE_SETS[contest.tiles]);
  const attempts = mapPair(dealt.attempts, (attempt, side) => {
    const seat = contest.seats[side];
    return seat?.kind === 'computer'
      ? { ...attempt, sealed: computersWord(lexicon, rack, seat.level, change.random) }
      : attempt;
  });
  const sealed = SIDES.flatMap((side) => {
    const word = attempts[side].sealed;
    return word ? [{ key: playKey(index, side), memberId: memberAt(contest, side) ?? null, word }] : [];
  });
  const valid = await reveal(change, { game: 'duel', sourceId: contest.id, rack, players: membersOf(contest) }, sealed);
  return { ...dealt, attempts, valid: mapPair(SIDES, (side) => valid.has(playKey(index, side))) };
}

function resultsOf(duel: Duel): SeatResult[] {
  const outcome = duelOutcome(duel);
  return SIDES.map((side) => {
    const best = topWordOf(duel, side);
    return {
      result: outcome === 'tie' ? 'tie' : outcome === side ? 'win' : 'loss',
      points: totalsOf(duel)[side],
      tookPart: duel.turnedUp[side],
      turnedUp: duel.turnedUp[side],
      gaveUp: duel.phase === 'finished' && duel.forfeit === side,
      bestWord: best ? wordOf(best.tiles) : null,
      bestPoints: earned(best),
    };
  });
}

/** Sends a new message beside the duel's card, or where an arranged duel's card will go. */
async function sendNews(change: Change, { contest }: StoredDuel, key: NewPostKey): Promise<void> {
  const destination = (await findPost(change.db, cardOf(contest))) ?? (await findDestination(change.db, contest.id));
  if (destination) await sendPost(change, key, destination);
}

function membersAmong({ computer }: Duel, sides: readonly Side[]): string {
  return sides.filter((side) => side !== computer).join('');
}

export async function ping(
  change: Change,
  stored: StoredDuel,
  occasion: Occasion,
  sides: readonly Side[],
): Promise<void> {
  const { contest, duel } = stored;
  const called = { id: contest.id, occasion, sides: membersAmong(duel, sides), index: duel.racks.length };
  if (called.sides) await sendNews(change, stored, POSTS.ping(called));
}

/** A live duel's end is always news, and pings nobody. Any other is news only for whoever was waiting. */
async function announceEnd(change: Change, before: Duel, after: StoredDuel, by?: Side): Promise<void> {
  const { contest, duel } = after;
  if (contest.isArranged || duel.phase !== 'finished') return;
  if (before.phase === 'finished') return redrawEnd(change, contest);
  const wasWatched = !('progress' in before) && duel.forfeit === null;
  const sides = membersAmong(duel, wasWatched ? [] : SIDES.filter((side) => side !== by));
  if (wasWatched || sides) await sendNews(change, after, POSTS.end({ id: contest.id, sides }));
}

/** The post's key names the sides that it pinged, which may have been any. */
export async function redrawEnd(change: Change, { id }: { id: string }): Promise<void> {
  for (const sides of ['', '0', '1', '01']) await markStale(change, POSTS.end({ id, sides }));
}

/** Whom a change calls back, and why. An arranged duel is silent but for what its players could not know. */
function occasionOf({ contest, duel: before }: StoredDuel, duel: Duel): [Occasion, readonly Side[]] | undefined {
  if (duel.tieBreaksLeft < before.tieBreaksLeft) return ['tie-break', SIDES];
  if (before.phase === 'finished') return duelOutcome(duel) === duelOutcome(before) ? undefined : ['turned', SIDES];
  if (contest.isArranged || duel.phase === before.phase) return undefined;
  if (duel.phase === 'live') return before.phase === 'early' ? ['rack', SIDES] : undefined;
  return duel.phase === 'own-time' && before.phase !== 'overtime' ? ['turn', awaited(duel)] : undefined;
}

async function followWithMessages(change: Change, before: StoredDuel, after: StoredDuel, by?: Side): Promise<void> {
  const { contest, duel } = after;
  const isFirstCard = contest.isArranged && duel.phase === 'finished' && before.duel.phase !== 'finished';
  const destination = isFirstCard && (await findDestination(change.db, contest.id));
  await (destination ? sendPost(change, cardOf(contest), destination) : markStale(change, cardOf(contest)));
  for (const side of SIDES) {
    const index = 'progress' in before.duel ? openRackOf(before.duel, side) : undefined;
    if (index !== undefined && index !== openRackOf(duel, side))
      await markStale(change, POSTS.rack({ id: contest.id, side, index }));
  }
  // A live duel leaves no trail of private notes. The one that answers the last word of a rack lasts until the next.
  if (duel.phase !== before.duel.phase && (before.duel.phase === 'live' || before.duel.phase === 'between'))
    for (const side of SIDES)
      if (side !== by || before.duel.phase === 'between') await deleteNotes(change, notesOf(contest.id, side));
  const [occasion, sides = []] = occasionOf(before, duel) ?? [];
  const others = sides.filter((side) => side !== by);
  if (occasion) await ping(change, after, occasion, others);
  await announceEnd(change, before.duel, after, by);
}

/** `by` made the change, and so needs no ping. */
export async function saveDuel(change: Change, before: StoredDuel, next: Duel, by?: Side): Promise<StoredDuel> {
  if (next === before.duel) return before;
  const { contest } = before;
  const ends = next.phase === 'finished' && before.duel.phase !== 'finished';
  const absent =
    ends && contest.isArranged && next.forfeit === null ? SIDES.filter((side) => !next.turnedUp[side]) : [];
  // In an arranged duel, staying away is a forfeit whatever the other scored. If both do, there is no result.
  if (absent.length === SIDES.length) {
    await closeContest(change, contest, 'cancelled');
    return { contest, duel: close(next) };
  }
  if (absent.length === 1) return saveDuel(change, before, finish(next, absent[0]), by);
  const dealt =
    ends && next.computer !== null ? dealRest(next, await dealerFor(change, { contest, duel: next })) : next;
  const racks = [...dealt.racks];
  for (const [index, { revealed }] of dealt.racks.entries())
    if (revealed && !before.duel.racks[index]?.revealed)
      racks[index] = await judgeRack(change, { contest, duel: dealt }, index);
  const beginsUndealt = before.duel.phase === 'early' && next.phase === 'own-time' && racks.length === 0;
  const judged = { ...dealt, racks, beganAt: beginsUndealt ? change.now() : dealt.beganAt };
  const duel = ends ? breakTie(judged) : judged;

  const after = { contest, duel };
  await writeDuel(change, after);
  await followWithClocks(change, before, after);
  await followWithMessages(change, before, after, by);
  if (duel.phase === 'finished') await recordResult(change, contest, resultsOf(duel));
  else if (contest.stage === 'going') await noteWaiting(change, contest, awaited(duel));
  return after;
}

export async function alterDuel(
  change: Change,
  stored: StoredDuel | undefined,
  next: (duel: Duel) => Duel,
): Promise<void> {
  if (stored) await saveDuel(change, stored, next(stored.duel));
}
