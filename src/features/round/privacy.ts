import { withDate } from '../../platform/db/members.ts';
import type { PersonalData } from '../../platform/feature.ts';
import { notePastPlayer, wordsIn } from '../racks/index.ts';
import { playersIn, playsBy, roundsGoingIn, roundsStartedBy } from './store.ts';

export const personalData: PersonalData = {
  async read({ db }, { id }) {
    return {
      roundsStarted: (await roundsStartedBy(db, id)).map(withDate),
      roundWords: (await playsBy(db, id)).map(({ attempt, ...play }) => ({ ...withDate(play), ...wordsIn(attempt) })),
    };
  },
  // A round holds no text of a member's, and goes on without them.
  async forget(change, { id, guildId, userId }) {
    for (const round of await roundsGoingIn(change.db, guildId))
      if ((await playersIn(change.db, round.id)).includes(id)) await notePastPlayer(change, round.id, userId);
  },
};
