// A turn's clock starts when its player is first shown the board.
import { summarise } from '../../core/board/game-summary.ts';
import { DAY_MS } from '../../core/calendar.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { dueAtOf, setDeadline, startClock, stopClock } from '../../platform/schedule/deadlines.ts';
import type { Contest } from '../contests/index.ts';
import { type BoardGame, isComputerAt, TIMES } from './board-game.ts';
import { DEADLINES } from './kinds.ts';

const UNSEEN_MS = 30 * DAY_MS;

export async function stopTurn(change: Change, contest: Contest<'game'>): Promise<void> {
  for (const clock of [DEADLINES.turn, DEADLINES.reminder, DEADLINES.unseen]) await stopClock(change, clock(contest));
  await setDeadline(change, DEADLINES.computer(contest), null);
}

export async function beginTurn(change: Change, { contest, game }: BoardGame): Promise<void> {
  await stopTurn(change, contest);
  if (isComputerAt(contest, summarise(game).toMove))
    await setDeadline(change, DEADLINES.computer(contest), change.now());
  else await startClock(change, DEADLINES.unseen(contest), UNSEEN_MS);
}

/** Only the first showing counts. */
export async function noteTurnShown(change: Change, contest: Contest<'game'>): Promise<void> {
  if (!(await dueAtOf(change.db, DEADLINES.unseen(contest)))) return;
  const { turn, reminder } = TIMES[contest.terms.pace];
  await stopClock(change, DEADLINES.unseen(contest));
  await startClock(change, DEADLINES.turn(contest), turn);
  if (reminder) await startClock(change, DEADLINES.reminder(contest), turn - reminder);
}

/** A turn that has not been shown yet is about to be. */
export async function turnEndsAt({ db, now }: Services, contest: Contest<'game'>): Promise<number> {
  return (await dueAtOf(db, DEADLINES.turn(contest))) ?? now() + TIMES[contest.terms.pace].turn;
}
