// All that a case's card shows.

import type { Rulebook } from '../../core/graph/lexicon.ts';
import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import { type Person, peopleById, withPerson } from '../../platform/db/members.ts';
import { type Names, namesIn } from '../../platform/db/reasons.ts';
import type { Services } from '../../platform/feature.ts';
import { sourcePost } from '../../platform/posts/kinds.ts';
import { findPost } from '../../platform/posts/outbox.ts';
import type { PostAddress } from '../../platform/posts/post.ts';
import { dueAtOf } from '../../platform/schedule/deadlines.ts';
import type { Definition } from '../../words/definitions.ts';
import {
  definitionsOf,
  lastRuling,
  loadRulebook,
  type Ruling,
  rulingByNumber,
  selectHistory,
} from '../lexicon/index.ts';
import { DEADLINES } from './kinds.ts';
import { gameOf, playsWhere } from './plays.ts';
import type { JudgedPlay } from './schema.ts';
import { type Case, type Evidence, evidenceIn } from './store.ts';

const STAKES_SHOWN = 4;

export interface AtStake {
  readonly play: JudgedPlay;
  /** Undefined for the bot. */
  readonly by: Person | undefined;
  readonly wouldTurn: boolean;
  readonly post: PostAddress | undefined;
}

export interface CaseFile {
  readonly case: Case;
  readonly isHidden: boolean;
  readonly lapsesAt: number | undefined;
  /** Without rulings: it says what the list alone says. */
  readonly rulebook: Rulebook;
  readonly definition: Definition | undefined;
  readonly stakes: readonly AtStake[];
  readonly evidence: readonly Evidence[];
  /** The ruling before this case, the one that closed it, and the word's last entry if that came later still. */
  readonly earlier: Ruling | undefined;
  readonly ruling: Ruling | undefined;
  readonly later: Ruling | undefined;
  readonly names: Names;
}

async function stakesIn(services: Services, entry: Case): Promise<AtStake[]> {
  const { db, now } = services;
  // A public card must not give away a play that is still secret.
  const plays = (await playsWhere(db, { caseId: entry.id })).filter(
    (play) => play.hiddenUntil <= now() || (entry.hiddenUntil > now() && play.memberId === entry.memberId),
  );
  // Those that wait for this case come before those that have a ruling already.
  plays.sort((a, b) => Number(b.dispute === 'open') - Number(a.dispute === 'open'));
  const people = await peopleById(
    db,
    plays.flatMap(({ memberId }) => memberId ?? []),
  );
  const stakes: AtStake[] = [];
  for (const play of plays.slice(0, STAKES_SHOWN)) {
    const together = plays.filter((other) => other !== play && other.sourceId === play.sourceId);
    const wouldTurn = entry.ending === null && (await gameOf(services, play).wouldTurn(services, [play, ...together]));
    stakes.push({
      play,
      by: people.get(play.memberId ?? ''),
      wouldTurn,
      post: await findPost(db, sourcePost(play.sourceId)),
    });
  }
  return stakes;
}

export async function caseFileOf(services: Services, entry: Case): Promise<CaseFile> {
  const { db, now } = services;
  const { guildId, rulingNumber } = entry;
  const rulebook = await loadRulebook(services, guildId, TILE_SETS[entry.tiles], []);
  const before = await selectHistory(db, guildId, entry)
    .where('verdict', '!=', 'remove')
    .where('number', '<', rulingNumber ?? 2 ** 31 - 1)
    .limit(1)
    .executeTakeFirst();
  const [ruling, last] = [await rulingByNumber(db, guildId, rulingNumber), await lastRuling(db, guildId, entry)];
  const rulings = {
    earlier: before && withPerson(before),
    ruling,
    later: ruling && last?.number !== ruling.number ? last : undefined,
  };
  const evidence = (await evidenceIn(db, entry.id)).filter(({ reason }) => reason);
  return {
    ...rulings,
    case: entry,
    isHidden: entry.hiddenUntil > now(),
    lapsesAt: await dueAtOf(db, DEADLINES.lapse(entry)),
    rulebook,
    definition: (await definitionsOf(services, rulebook, entry.word))[0],
    stakes: await stakesIn(services, entry),
    evidence,
    names: await namesIn(db, guildId, [entry, ...evidence, ...Object.values(rulings)]),
  };
}
