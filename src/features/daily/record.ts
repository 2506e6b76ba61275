// All that a member's own post shows.
import type { Services } from '../../platform/feature.ts';
import { dueAtOf } from '../../platform/schedule/deadlines.ts';
import { type Disputes, disputesOn } from '../cases/index.ts';
import { type OpenRack, type Rack, type Solution, solve } from '../racks/index.ts';
import { DAILY } from './controls.ts';
import { type DayRecord, readDay } from './days.ts';
import { DEADLINES } from './kinds.ts';
import { say } from './messages.ts';
import { type DailyRacks, isFinished } from './rules.ts';
import { type DailyPlay, type Ranking, racksOf, rankingOf } from './store.ts';

export interface PlayRecord {
  readonly own: DailyPlay;
  readonly dealt: DailyRacks;
  /** Of the last rack that they finished. */
  readonly solution: Solution | undefined;
  readonly disputes: Disputes;
  readonly day: DayRecord;
  /** Once their day is over. */
  readonly ranking: Ranking | undefined;
}

export async function openRackOf({ db, now }: Services, own: DailyPlay): Promise<OpenRack> {
  const { id, words, attempt } = own;
  const [{ racks }, number] = [await racksOf(db, own), words.length + 1];
  return {
    id,
    number,
    attempt,
    rack: racks[words.length] as Rack,
    dueAt: (await dueAtOf(db, DEADLINES.rack(own))) ?? now(),
    title: say('rack-title', { number, count: racks.length }),
    controls: DAILY,
  };
}

export async function readPlay(services: Services, own: DailyPlay): Promise<PlayRecord> {
  const { db, now } = services;
  const { id, guildId, words } = own;
  const dealt = await racksOf(db, own);
  const last = dealt.racks[words.length - 1];
  return {
    own,
    dealt,
    solution: last && (await solve(services, guildId, last, words.slice(-1))),
    disputes: await disputesOn(services, id, ({ valid }) => !valid),
    day: await readDay(services, guildId, own.day),
    ranking: isFinished(own, dealt, now()) ? await rankingOf(db, own) : undefined,
  };
}
