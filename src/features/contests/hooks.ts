// What a kind of contest supplies, and how other features hear of results.
import type { z } from 'zod';
import type { TileSetKey } from '../../core/tiles/tile-sets.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Button, View } from '../../platform/discord/view.ts';
import type { Change, Registry, Services } from '../../platform/feature.ts';
import type { Destination, PostAddress } from '../../platform/posts/post.ts';
import type { Locale } from '../../platform/text/locales.ts';
import type { Listing } from '../ratings/index.ts';
import type { Contest, KindName, SeatResult, TermsByKind } from './contest.ts';

/** Where play begins. */
export interface Start extends Pick<Actor, 'canThread'> {
  readonly destination: Destination;
  /** The member whose press began it. Undefined for an arranged contest. */
  readonly by?: string;
}

/** A kind's own part of the invitation. */
export type Proposal = (locale: Locale) => { readonly text: string; readonly button?: Button | false };

/** How a contest stands, for the feature that arranged it. */
export interface Progress {
  /** Whether any player has made a move. */
  readonly hasBegun: boolean;
  /** When its time ends, if it has one clock for all of it. */
  readonly dueAt?: number;
  /** The public message on which it is played, if it has one. */
  readonly post?: PostAddress;
}

export interface ContestKind<Name extends KindName> {
  /** Checks stored terms. */
  readonly terms: z.ZodType<TermsByKind[Name]>;
  /** What a member types to start one. */
  readonly command: string;
  /** For each member, in each server. */
  readonly limits: { readonly going: number; readonly invitations: number };
  /** Whether the order of the seats is drawn by lot. */
  readonly drawsLots: boolean;
  /** The refusal, if these tiles cannot be played with in this server. */
  whyUnplayable(change: Change, tiles: TileSetKey): Promise<View | undefined>;
  begin(change: Change, contest: Contest<Name>, start: Start): Promise<void>;
  /** For a kind with one clock for all its play: stops it, or starts it afresh, as whoever arranged it asks. */
  setClock?(change: Change, contest: Contest<Name>, state: 'stopped' | 'running'): Promise<void>;
  /** A player is gone for good. */
  forfeit(change: Change, contest: Contest<Name>, seat: number): Promise<void>;
  /** It has ended with no result, so whatever is running stops. */
  onClosed(change: Change, contest: Contest<Name>): Promise<void>;
  onVoided(change: Change, contest: Contest<Name>): Promise<void>;
  /** For messages, other than its card, that have a Rematch button. */
  onRematchChanged?(change: Change, contest: Contest<Name>): Promise<void>;
  proposalOf(services: Services, contest: Contest<Name>): Promise<Proposal>;
  /** The card, from the start of play. */
  drawCard(services: Services, contest: Contest<Name>, post: PostAddress): Promise<View | undefined>;
  listingOf(services: Services, contest: Contest<Name>): Promise<Listing>;
  progressOf(services: Services, contest: Contest<Name>): Promise<Progress>;
}

export type ResultEvent =
  /** In the order of the seats. */
  | { readonly type: 'made' | 'corrected'; readonly results: readonly SeatResult[] }
  /** `closed` is for a contest that had begun, and ended with no result. */
  | { readonly type: 'voided' | 'closed' };

declare module '../../platform/feature.ts' {
  interface Feature {
    /** For the feature that has this kind's name. */
    readonly contestKind?: { [Name in KindName]: ContestKind<Name> }[KindName];
    onContestResult?(change: Change, contest: Contest, event: ResultEvent): Promise<void>;
  }
}

export function kindOf(features: Registry, { kind }: Pick<Contest, 'kind'>): ContestKind<KindName> {
  return features[kind].contestKind as ContestKind<KindName>;
}

export async function tellFeatures(change: Change, contest: Contest, event: ResultEvent): Promise<void> {
  for (const { onContestResult } of Object.values(change.features)) await onContestResult?.(change, contest, event);
}
