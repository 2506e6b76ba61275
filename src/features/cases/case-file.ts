// All that a case's card shows.

import type { Rulebook } from '../../core/graph/lexicon.ts';
import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import { settingsOf } from '../../platform/db/guilds.ts';
import { type Names, namesIn } from '../../platform/db/reasons.ts';
import type { Services } from '../../platform/feature.ts';
import { dueAtOf } from '../../platform/schedule/deadlines.ts';
import type { Definition } from '../../words/definitions.ts';
import {
  definitionsOf,
  lastRuling,
  loadRulebook,
  type Ruling,
  rulingBefore,
  rulingByNumber,
} from '../lexicon/index.ts';
import { noAppealUntil } from './appeals.ts';
import { type PlayWithPlayer, withPlayers } from './consequences.ts';
import { wouldTurn } from './hooks.ts';
import { DEADLINES } from './kinds.ts';
import type { JudgedPlay } from './schema.ts';
import type { Case } from './store/cases.ts';
import { type Evidence, evidenceIn } from './store/evidence.ts';
import { playsWhere } from './store/plays.ts';

const STAKES_SHOWN = 4;

export type AtStake = PlayWithPlayer & { readonly wouldTurn: boolean };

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
  /** The ruling in force on a case that is decided, if it can be appealed now. */
  readonly appealable: Ruling | undefined;
  readonly hasCasesChannel: boolean;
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
  const stakes: { play: JudgedPlay; wouldTurn: boolean }[] = [];
  for (const play of plays.slice(0, STAKES_SHOWN)) {
    const together = plays.filter((other) => other !== play && other.sourceId === play.sourceId);
    stakes.push({ play, wouldTurn: entry.ending === null && (await wouldTurn(services, [play, ...together])) });
  }
  return withPlayers(services, stakes);
}

export async function caseFileOf(services: Services, entry: Case): Promise<CaseFile> {
  const { db, now } = services;
  const { guildId, rulingNumber } = entry;
  const rulebook = await loadRulebook(services, guildId, TILE_SETS[entry.tiles], []);
  const [ruling, last] = [await rulingByNumber(db, guildId, rulingNumber), await lastRuling(db, guildId, entry)];
  const rulings = {
    earlier: await rulingBefore(db, guildId, entry, rulingNumber),
    ruling,
    later: ruling && last?.number !== ruling.number ? last : undefined,
  };
  const evidence = await evidenceIn(db, entry.id);
  const isAppealable = ruling && last?.inForce && !(await noAppealUntil(services, last));
  return {
    ...rulings,
    case: entry,
    isHidden: entry.hiddenUntil > now(),
    lapsesAt: await dueAtOf(db, DEADLINES.lapse(entry)),
    appealable: isAppealable ? last : undefined,
    hasCasesChannel: Boolean((await settingsOf(db, guildId)).casesChannelId),
    rulebook,
    definition: (await definitionsOf(services, rulebook, entry.word))[0],
    stakes: await stakesIn(services, entry),
    evidence,
    names: await namesIn(db, guildId, [entry, ...evidence, ...Object.values(rulings)]),
  };
}
