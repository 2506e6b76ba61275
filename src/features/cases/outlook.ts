// Whether a result is final yet, for a feature that builds on it.
import type { Services } from '../../platform/feature.ts';
import { wouldTurn } from './hooks.ts';
import { disputableUntil, followsRulings, isUnclaimed, wouldGain } from './plays.ts';
import type { JudgedPlay } from './schema.ts';
import { findOpenCase } from './store/cases.ts';
import { playsWhere } from './store/plays.ts';

export interface DisputeOutlook {
  /** Until when the member can dispute words of their own that were not valid, if allowing them would turn the result. */
  readonly canDisputeUntil: number | undefined;
  /** The numbers of the open cases whose rulings could turn the result the member's way. */
  readonly openCases: readonly number[];
}

/** `sourceId` is a duel's id, and the member is one of its players. `onCaseEnded` says when to ask again. */
export async function disputeOutlook(services: Services, sourceId: string, memberId: string): Promise<DisputeOutlook> {
  const { db, now } = services;
  const until = await disputableUntil(services, sourceId);
  const gains = (await playsWhere(db, { sourceId })).filter((play) => wouldGain(memberId, play));
  const disputable = gains.filter((play) => until && !play.valid && isUnclaimed(play));

  const inCases = new Map<JudgedPlay, number>();
  for (const play of gains.filter((play) => disputable.includes(play) || followsRulings(play, now()))) {
    const open = await findOpenCase(db, play.guildId, play);
    if (open) inCases.set(play, open.number);
  }
  const atStake = [...new Set([...disputable, ...inCases.keys()])];
  const couldTurn = await wouldTurn(services, atStake);
  return {
    canDisputeUntil: couldTurn && disputable.length > 0 ? until : undefined,
    openCases: couldTurn ? [...new Set(inCases.values())] : [],
  };
}
