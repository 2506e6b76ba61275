// Nobody gains by their own ruling: once a rack is dealt, a change that would raise its maker's play, or lower
// another's on a rack that they play, is as if not made for that play.

export interface Stake {
  /** Whose play it is. Null for the bot's. */
  readonly player: string | null;
  /** Everyone who plays the rack. */
  readonly players: readonly string[];
  readonly dealtAt: number;
  /** When the duel or round began, if that was with an earlier rack. Changes of list are judged from then. */
  readonly beganAt?: number;
}

interface Made {
  readonly memberId: string;
  readonly at: number;
}

/** A change of list, after which the list has the word or not. */
type ListEvent = Made & { readonly listed: boolean };

/** What happened to one word: an entry in its rulings, or a change of list. */
export type WordEvent = ListEvent | (Made & { readonly verdict: 'allow' | 'reject' | 'remove' });

export interface FairVerdict {
  readonly valid: boolean;
  /** Whether a ruling decides it, rather than the list. */
  readonly ruled: boolean;
  /** Whether the word's last ruling is one that does not count for this play. */
  readonly setAside: boolean;
}

export function servesMaker({ memberId, at }: Made, makesValid: boolean, { player, players, dealtAt }: Stake): boolean {
  if (at < dealtAt) return false;
  return makesValid ? memberId === player : memberId !== player && players.includes(memberId);
}

/** Taking back one's own change of list gains nothing. Otherwise Undo would leave its maker with no valid word. */
function listedAfter(atDeal: boolean, changes: readonly ListEvent[], stake: Stake): boolean {
  const fair: ListEvent[] = [];
  let listed = atDeal;
  for (const change of changes) {
    const withoutMaker = fair.findLast(({ memberId }) => memberId !== change.memberId)?.listed ?? atDeal;
    const serves = servesMaker(change, change.listed, { ...stake, dealtAt: stake.beganAt ?? stake.dealtAt });
    if (!serves) fair.push(change);
    if (!serves || change.listed === withoutMaker) listed = change.listed;
  }
  return listed;
}

/** `events` are oldest first, and `listed` is what the list said before them. */
export function judgeFairly(listed: boolean, events: readonly WordEvent[], stake: Stake): FairVerdict {
  const now = { listed, ruled: undefined as boolean | undefined, setAside: false };
  const changes: ListEvent[] = [];
  for (const event of events) {
    if ('listed' in event) {
      changes.push(event);
      now.listed = listedAfter(listed, changes, stake);
      continue;
    }
    const ruled = event.verdict === 'remove' ? undefined : event.verdict === 'allow';
    now.setAside = servesMaker(event, ruled ?? now.listed, stake);
    if (!now.setAside) now.ruled = ruled;
  }
  return { valid: now.ruled ?? now.listed, ruled: now.ruled !== undefined, setAside: now.setAside };
}
