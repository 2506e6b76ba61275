// What cases ask of other features, and tell them, without knowing any.
import type { Caller } from '../../platform/discord/actor.ts';
import type { Change, Services } from '../../platform/feature.ts';
import type { Subject } from '../lexicon/index.ts';
import type { JudgedPlay } from './schema.ts';

/** What a game whose plays can be disputed has to tell. */
export interface Plays {
  /** The members who play the rack that this play is from. */
  playersOf(services: Services, play: JudgedPlay): Promise<readonly string[]>;
  /** Whether the winner would change if these plays, all of one source, went the other way. */
  wouldTurn(services: Services, plays: readonly [JudgedPlay, ...JudgedPlay[]]): Promise<boolean>;
  /** Whether the play's source has more racks to come, so that it has a leader and no winner yet. */
  isUnderWay?(services: Services, play: JudgedPlay): Promise<boolean>;
  /** Brings the result, the ratings and the tables in line with the play's `valid`. */
  rescore(change: Change, play: JudgedPlay): Promise<void>;
}

declare module '../../platform/feature.ts' {
  interface Feature {
    readonly plays?: Plays;
    /** Whether the caller may not look words up just now. */
    barsLookUps?(services: Services, caller: Caller): Promise<boolean>;
    /** Until when a case that this member opens on this word would give something away. 0 if it would not. */
    hiddenUntil?(change: Change, memberId: string, subject: Subject): Promise<number>;
    /** A case was ruled on, withdrawn or has lapsed. Its word was played in these sources, which are rescored by now. */
    onCaseEnded?(change: Change, sourceIds: readonly string[]): Promise<void>;
  }
}

export function gameOf({ features }: Services, { game }: JudgedPlay): Plays {
  return features[game].plays as Plays;
}

/** Of one source's plays, of which there may be none. */
export async function wouldTurn(services: Services, [first, ...others]: readonly JudgedPlay[]): Promise<boolean> {
  return first !== undefined && gameOf(services, first).wouldTurn(services, [first, ...others]);
}

export async function areLookUpsBarred(services: Services, caller: Caller): Promise<boolean> {
  for (const { barsLookUps } of Object.values(services.features))
    if (await barsLookUps?.(services, caller)) return true;
  return false;
}
