// All that a round's messages show.

import type { Services } from '../../platform/feature.ts';
import { findPost } from '../../platform/posts/outbox.ts';
import type { PostKey } from '../../platform/posts/post.ts';
import { dueAtOf } from '../../platform/schedule/deadlines.ts';
import { type Disputes, disputesOn } from '../cases/index.ts';
import { type Rack, type RackRef, type Solution, solve } from '../racks/index.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { currentRack } from './progress.ts';
import {
  countSealed,
  findRack,
  findRound,
  isGoing,
  playsOn,
  type Round,
  type RoundPlay,
  type Total,
  totalsAfter,
} from './store.ts';

interface OfRack {
  readonly round: Round;
  readonly number: number;
  /** When the rack closes, or the next one comes. */
  readonly dueAt: number;
}

export interface RackInPlay extends OfRack {
  readonly kind: 'open';
  readonly rack: Rack;
  readonly played: number;
}

export interface RevealedRack extends OfRack {
  readonly kind: 'revealed';
  readonly solution: Solution;
  readonly plays: readonly RoundPlay[];
  readonly totals: readonly Total[];
  readonly disputes: Disputes;
}

export interface Podium {
  readonly kind: 'podium';
  readonly round: Round;
  readonly totals: readonly Total[];
}

export type RoundRecord = RackInPlay | RevealedRack | Podium | (OfRack & { readonly kind: 'called-off' });

/** Rack 0 stands for the podium. */
export async function readRound(services: Services, guildId: string, ref: RackRef): Promise<RoundRecord | undefined> {
  const { db, now } = services;
  const { id, number } = ref;
  const round = await findRound(db, guildId, id);
  if (round && number === 0)
    return isGoing(round) ? undefined : { kind: 'podium', round, totals: await totalsAfter(db, currentRack(round)) };
  const rack = round && (await findRack(db, ref));
  if (!rack) return undefined;
  const basics = { round, number, dueAt: (await dueAtOf(db, DEADLINES.round(round))) ?? now() };
  if (number > round.current) return { kind: 'called-off', ...basics };
  if (round.phase === 'open' && round.current === number)
    return { kind: 'open', ...basics, rack, played: await countSealed(db, ref) };

  const plays = await playsOn(db, ref);
  const words = plays.map(({ word }) => word);
  return {
    kind: 'revealed',
    ...basics,
    plays,
    solution: await solve(services, guildId, rack, words),
    disputes: await disputesOn(services, POSTS.rack(ref).postId),
    totals: await totalsAfter(db, ref),
  };
}

/** A rack's post, if a crash lost its message's id. Only a press on that message can then bring it up to date. */
export async function lostPostOf({ db }: Services, ref: RackRef): Promise<PostKey | undefined> {
  const post = await findPost(db, POSTS.rack(ref));
  return post && !post.messageId ? POSTS.rack(ref) : undefined;
}
