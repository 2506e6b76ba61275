import type { Membership, PersonalData, Services } from '../../platform/feature.ts';
import { liveEntries } from '../ratings/index.ts';
import type { Contest, KindName } from './contest.ts';
import { leaveContest } from './lifecycle.ts';
import { contestsSeating, contestsWhere, findContest } from './store.ts';

/** Those that a member has invited to or has a seat in, oldest first. */
export async function contestsOf<Name extends KindName>(
  services: Services,
  member: Membership,
  kind: Name,
): Promise<Contest<Name>[]> {
  const hosted = (await contestsWhere(services, { hostId: member.id, kind })).filter(({ isArranged }) => !isArranged);
  const seated = await contestsSeating(services, member, kind);
  const all = new Map([...hosted, ...seated].map((contest) => [contest.id, contest]));
  return [...all.values()].sort((a, b) => a.at - b.at);
}

export const personalData: PersonalData = {
  // Each kind exports its own contests, with what the member played in them.
  read: async () => ({}),
  async forget(change, { id: hostId, guildId }) {
    const seated = (await liveEntries(change.db, hostId)).map(({ sourceId }) => sourceId);
    const hosted = (await contestsWhere(change, { hostId, stage: 'invited' })).map(({ id }) => id);
    for (const id of new Set([...seated, ...hosted])) {
      const contest = await findContest(change, guildId, id);
      if (contest) await leaveContest(change, contest, hostId);
    }
  },
};
