// Who may answer an invitation, who may ask for a rematch, and which results are rated.
import { HOUR_MS } from '../../core/calendar.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { type Contest, type Seat, type SeatResult, seatOf, type Unrated } from './contest.ts';

export const INVITATION_MS = 48 * HOUR_MS;
export const RATED_A_DAY = 3;

export type Answer = 'accept' | 'decline' | 'withdraw';
export type RuleProblem = {
  readonly code: 'moved-on' | 'not-invited' | 'not-host' | 'not-a-player' | 'committed' | 'already-accepted';
};

type Invitation = Pick<Contest, 'hostId' | 'seats' | 'stage'>;

/** The seats that have yet to be accepted. */
export function awaitedSeats({ seats }: Pick<Contest, 'seats'>): number[] {
  return seats.flatMap((seat, index) =>
    seat.kind === 'open' || (seat.kind === 'member' && seat.answer === 'none') ? index : [],
  );
}

export function isCommitted(seat: Seat | undefined): boolean {
  return seat?.kind === 'member' && seat.answer === 'committed';
}

/** Otherwise a host could look at racks until they like one. */
export function canBeWithdrawn({ seats }: Pick<Contest, 'seats'>): boolean {
  return !seats.some(isCommitted);
}

/** The host has accepted by inviting. */
export function seatsFor(hostId: string, seats: readonly Seat[]): Seat[] {
  return seats.map((seat) =>
    seat.kind === 'member' ? { ...seat, answer: seat.memberId === hostId ? 'accepted' : 'none' } : seat,
  );
}

export function applyAnswer(
  invitation: Invitation,
  memberId: string,
  answer: Answer,
): Result<Pick<Contest, 'seats' | 'stage'>, RuleProblem> {
  const { hostId, seats, stage } = invitation;
  if (stage !== 'invited') return fail({ code: 'moved-on' });
  const own = seatOf(invitation, memberId);
  if (answer !== 'accept') {
    const isPlayer = own !== undefined && answer === 'decline';
    const isWithdrawal = memberId === hostId;
    if (!isWithdrawal && !isPlayer) return fail({ code: answer === 'withdraw' ? 'not-host' : 'not-invited' });
    if (isWithdrawal ? !canBeWithdrawn(invitation) : isCommitted(seats[own as number]))
      return fail({ code: 'committed' });
    return ok({ seats, stage: isWithdrawal ? 'withdrawn' : 'declined' });
  }
  const seat = own ?? seats.findIndex(({ kind }) => kind === 'open');
  if (seat < 0) return fail({ code: 'not-invited' });
  if (!awaitedSeats(invitation).includes(seat)) return fail({ code: 'already-accepted' });
  const taken = seats.with(seat, { kind: 'member', memberId, answer: 'accepted' });
  return ok({ seats: taken, stage: awaitedSeats({ seats: taken }).length > 0 ? 'invited' : 'going' });
}

export function offersRematch({ stage, rematchId, isArranged }: Contest): boolean {
  return (stage === 'over' || stage === 'lapsed') && rematchId === null && !isArranged;
}

export function whyNoRematch(contest: Contest, memberId: string): RuleProblem | undefined {
  const mayAsk = seatOf(contest, memberId) !== undefined || (contest.stage === 'lapsed' && memberId === contest.hostId);
  if (!mayAsk) return { code: 'not-a-player' };
  return offersRematch(contest) ? undefined : { code: 'moved-on' };
}

/** `ratedToday` counts the pair's rated results of this kind. */
export function whyUnrated(
  seats: readonly Seat[],
  results: readonly Pick<SeatResult, 'tookPart'>[],
  ratedToday: number,
): Unrated | null {
  if (seats.length > 2) return 'not-a-pair';
  if (seats.some(({ kind }) => kind !== 'member')) return 'practice';
  if (!results.every(({ tookPart }) => tookPart)) return 'not-played';
  return ratedToday >= RATED_A_DAY ? 'pair-limit' : null;
}
