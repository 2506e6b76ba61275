// What every contest's messages show.
import { type People, peopleById } from '../../platform/db/members.ts';
import type { Services } from '../../platform/feature.ts';
import { type Entry, entriesOf, findVoiding, type Voiding } from '../ratings/index.ts';
import { type Contest, type KindName, membersOf } from './contest.ts';

export interface Lineup<Name extends KindName = KindName> {
  readonly contest: Contest<Name>;
  readonly people: People;
}

export interface Rated {
  /** In the order of the seats. Empty until there is a result. */
  readonly entries: readonly Entry[];
  readonly voiding: Voiding | undefined;
}

export async function readLineup<Name extends KindName>(
  { db }: Services,
  contest: Contest<Name>,
): Promise<Lineup<Name>> {
  return { contest, people: await peopleById(db, [contest.hostId, ...membersOf(contest)]) };
}

export async function readRated({ db }: Services, contest: Contest): Promise<Rated> {
  const members = membersOf(contest);
  const entries = contest.stage === 'over' ? await entriesOf(db, contest.id) : [];
  return {
    entries: entries.sort((a, b) => members.indexOf(a.memberId) - members.indexOf(b.memberId)),
    voiding: entries[0]?.stage === 'void' ? await findVoiding(db, contest.id) : undefined,
  };
}
