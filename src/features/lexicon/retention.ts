// Which of a server's changes of list are kept. Their number grows with its managers and running games, not its uploads.
import { DAY_MS } from '../../core/calendar.ts';
import type { ListChange } from './schema.ts';

const KEEP_MS = 35 * DAY_MS;
const NEWEST_KEPT = 5;

/**
 * `changes` are newest first, and `deals` are the moments at which the plays that are still running began.
 * Kept are the newest few, for Undo and for disputes; the one that each deal was made under; and each member's last
 * since the oldest deal, which is all that `judgeFairly` needs, since a member may take back their earlier ones.
 */
export function changesToKeep<Made extends Pick<ListChange, 'memberId' | 'at'>>(
  changes: readonly Made[],
  deals: readonly number[],
  now: number,
): Made[] {
  const atDeals = new Set(deals.map((dealtAt) => changes.find(({ at }) => at < dealtAt)));
  return changes.filter((change, index) => {
    const replacedAt = changes[index - 1]?.at ?? now;
    const isRecent = index < NEWEST_KEPT && replacedAt > now - KEEP_MS;
    const isMakersLast = changes.find(({ memberId }) => memberId === change.memberId) === change;
    return isRecent || atDeals.has(change) || (isMakersLast && deals.some((dealtAt) => dealtAt <= change.at));
  });
}
