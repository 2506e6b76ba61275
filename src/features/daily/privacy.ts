import { wordOf } from '../../core/tiles/notation.ts';
import { withDate } from '../../platform/db/members.ts';
import type { PersonalData } from '../../platform/feature.ts';
import { setDeadline } from '../../platform/schedule/deadlines.ts';
import { NO_ATTEMPT, notePastPlayer, wordsIn } from '../racks/index.ts';
import { sourceOfDay } from './actions.ts';
import { currentPlay, today } from './days.ts';
import { DEADLINES } from './kinds.ts';
import { finishRack } from './progress.ts';
import { playsBy } from './store.ts';

export const personalData: PersonalData = {
  async read({ db }, { id }) {
    const plays = (await playsBy(db, id)).map(({ day, at, points, streak, words, attempt }) => ({
      ...withDate({ day, at, points, streak }),
      words: words.map((word) => word && wordOf(word.tiles)),
      tried: wordsIn(attempt).tried,
    }));
    return { dailyRacks: plays };
  },
  async forget(change, { id, guildId, userId }) {
    const own = await currentPlay(change, guildId, id);
    if (own?.phase === 'playing') await finishRack(change, { ...own, attempt: NO_ATTEMPT });
    const { day, endsAt } = await today(change, guildId);
    if (own?.day !== day) return;
    const sourceId = sourceOfDay(guildId, day);
    await notePastPlayer(change, sourceId, userId);
    await setDeadline(change, DEADLINES.forgetPastPlayers({ sourceId }), endsAt);
  },
};
