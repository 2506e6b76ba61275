// What happens to the clocks when an outage ends, and the outages of single servers.
import { DAY_MS } from '../../core/calendar.ts';
import { inGuild, presenceOf, setOutageSince } from '../db/guilds.ts';
import type { Db } from '../db/schema.ts';
import type { Services } from '../feature.ts';
import { indexByKind } from '../ids.ts';
import { hurryOwedPosts } from '../posts/store.ts';
import { afterOutage, isOnShard, type Outage, SHORTEST_OUTAGE_MS, timeLost } from './outage-rules.ts';
import {
  addOutage,
  deleteDeadline,
  deleteOutagesBefore,
  extendClocksOfHours,
  moveDeadline,
  outagesSince,
  type Scope,
  stoppedClocksOfMinutes,
} from './store.ts';

/** Few enough for one transaction not to hold up a reply. */
const CLOCKS_AT_ONCE = 10;
const KEEP_MS = 60 * DAY_MS;

async function resumeClocksOfMinutes(services: Services, scope: Scope, outage: Outage): Promise<void> {
  const handlerOf = indexByKind(Object.values(services.features).flatMap(({ deadlines = [] }) => deadlines));
  for (;;) {
    const [first] = await stoppedClocksOfMinutes(services.db, scope, outage, 1);
    if (!first) return;
    await inGuild({ ...services, owed: new Set() }, first.guildId, async (change) => {
      for (let count = 0; count < CLOCKS_AT_ONCE; count++) {
        // Read one by one, since a handler may stop other clocks.
        const [clock] = await stoppedClocksOfMinutes(change.db, { guildId: first.guildId }, outage, 1);
        if (!clock) return;
        const [{ handler, args }, { dueAt, wasLong }] = [handlerOf(clock), afterOutage(clock, outage)];
        if (wasLong && handler.onInterrupted) {
          await deleteDeadline(change.db, clock);
          await handler.onInterrupted(change, args);
        } else {
          await moveDeadline(change.db, clock, { dueAt, setAt: outage.to });
          await handler.onExtended?.(change, args);
        }
      }
    });
  }
}

/** Safe to repeat after a crash: a clock that has had its time back counts as set when the outage ended. */
export async function endOutage(
  services: Services,
  scope: Scope,
  outage: Outage,
  markEnded: (db: Db) => Promise<void>,
): Promise<void> {
  const { database, log } = services;
  const counts = outage.to - outage.from >= SHORTEST_OUTAGE_MS;
  if (counts) {
    log.info({ ...scope, ms: outage.to - outage.from }, 'An outage is over, and clocks get their time back');
    await database.write('outages', (db) => extendClocksOfHours(db, scope, outage));
    await resumeClocksOfMinutes(services, scope, outage);
  }
  await database.write('outages', async (db) => {
    if (counts) await addOutage(db, scope, outage);
    await markEnded(db);
  });
  await hurryOwedPosts(services, 'guildId' in scope ? scope.guildId : undefined);
}

/** For a server that is unavailable, or has removed the bot. */
export async function beginServerOutage({ db, database, countedUntil }: Services, guildId: string): Promise<void> {
  const since = countedUntil(guildId);
  if ((await presenceOf(db, guildId))?.outageSince === null)
    await database.write(guildId, (trx) => setOutageSince(trx, guildId, since));
}

export async function endServerOutage(services: Services, guildId: string): Promise<void> {
  const from = (await presenceOf(services.db, guildId))?.outageSince;
  if (from)
    await endOutage(services, { guildId }, { from, to: services.now() }, (db) => setOutageSince(db, guildId, null));
}

/** For how much of a span of time a server's members could not play. */
export async function downtimeIn(db: Db, guildId: string, span: Outage): Promise<number> {
  const outages = await outagesSince(db, guildId, span.from);
  return timeLost(
    outages.filter((outage) => isOnShard(guildId, outage)),
    span,
  );
}

export function forgetOldOutages({ database, now }: Services): Promise<void> {
  return database.write('outages', (db) => deleteOutagesBefore(db, now() - KEEP_MS));
}
