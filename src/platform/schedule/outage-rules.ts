// Time that a player could not use is not counted.
import { MINUTE_MS } from '../../core/calendar.ts';

export const SHORTEST_OUTAGE_MS = 30_000;
/** After a longer outage, whoever was playing against a clock of minutes has probably gone. */
const LONGEST_BREAK_MS = 10 * MINUTE_MS;
export const LEAST_LEFT_MS = MINUTE_MS;

export interface Outage {
  readonly from: number;
  readonly to: number;
}

export interface Shard {
  readonly shardCount: number;
  readonly shardId: number;
}

export function isOnShard(guildId: string, { shardCount, shardId }: Shard): boolean {
  return shardCount === 1 || Number((BigInt(guildId) >> 22n) % BigInt(shardCount)) === shardId;
}

/** A clock that was set during the outage, or resumed from an earlier one, has lost only the time since. */
export function afterOutage(
  { dueAt, setAt }: { readonly dueAt: number; readonly setAt: number },
  { from, to }: Outage,
): { dueAt: number; wasLong: boolean } {
  const stoppedAt = Math.max(from, setAt);
  return { dueAt: to + Math.max(dueAt - stoppedAt, LEAST_LEFT_MS), wasLong: to - stoppedAt > LONGEST_BREAK_MS };
}

/** How much of a span the outages cover. They may overlap. */
export function timeLost(outages: readonly Outage[], span: Outage): number {
  let [lost, countedTo] = [0, span.from];
  for (const { from, to } of outages.toSorted((a, b) => a.from - b.from)) {
    const end = Math.min(to, span.to);
    lost += Math.max(0, end - Math.max(from, countedTo));
    countedTo = Math.max(countedTo, end);
  }
  return lost;
}
