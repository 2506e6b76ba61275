// What happens in a tournament without a press.
import { settingsOf } from '../../platform/db/guilds.ts';
import type { DeadlineHandler, ThreadAttempt } from '../../platform/feature.ts';
import { markStale, saveDestination, sendPost } from '../../platform/posts/outbox.ts';
import { setDeadline } from '../../platform/schedule/deadlines.ts';
import { handleDeadlines } from '../../platform/schedule/kinds.ts';
import { fit } from '../../platform/text/member-text.ts';
import { advance, homeOf } from './advance.ts';
import { slowDown, startStageClocks, watchForOutage } from './clocks.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { settleMatch } from './matches.ts';
import { byPoints } from './rules/results.ts';
import { endTournament, takeStep } from './steps.ts';
import { findTournament, tournamentOf, updateTournament } from './store.ts';
import { matchAt } from './tournament.ts';
import { plainTitle } from './views/parts.ts';

const WAIT_FOR_CARD_MS = 250;

const thread: DeadlineHandler<{ id: string }, ThreadAttempt> = {
  async prepare(services, { id }, guildId) {
    const tournament = await findTournament(services.db, guildId, id);
    if (tournament?.phase !== 'going') return 'refused';
    const locale = (await settingsOf(services.db, guildId)).language ?? (await homeOf(services.db, { id })).locale;
    return services.openThread(POSTS.card({ id }), fit(plainTitle(locale, tournament), 100));
  },
  async fire(change, { id }, { prepared: opened }) {
    if (opened === 'not-yet') return setDeadline(change, DEADLINES.thread({ id }), change.now() + WAIT_FOR_CARD_MS);
    if (opened !== 'refused') {
      await saveDestination(change, id, { ...(await homeOf(change.db, { id })), channelId: opened.id });
      await updateTournament(change, id, { hasThread: 1 });
      await markStale(change, POSTS.card({ id }));
    }
    await advance(change, { id });
  },
};

export const deadlines = handleDeadlines(DEADLINES, {
  thread,
  step: { fire: takeStep },
  unstarted: { fire: async (change, { id }) => endTournament(change, await tournamentOf(change, id), 'lapsed') },
  idle: { fire: async (change, { id }) => endTournament(change, await tournamentOf(change, id), 'abandoned') },
  unseen: { fire: async (change, { id }) => endTournament(change, await tournamentOf(change, id), 'unseen') },
  live: { fire: watchForOutage, onInterrupted: slowDown },
  stage: {
    fire: advance,
    onExtended: advance,
    // Each duel gets a day too, and tells its own players so.
    async onInterrupted(change, args) {
      await startStageClocks(change, args, '1d');
      await advance(change, args);
    },
  },
  reminder: {
    async fire(change, { id }) {
      const { postedStage: stage } = await tournamentOf(change, id);
      await sendPost(change, POSTS.reminder({ id, stage }), await homeOf(change.db, { id }));
    },
    onInterrupted: advance,
  },
  hold: { fire: advance, onExtended: advance },
  report: {
    async fire(change, name) {
      const tournament = await tournamentOf(change, name.id);
      const match = matchAt(tournament, name);
      if (match?.result.kind === 'reported')
        await settleMatch(change, tournament, { ...match, result: byPoints(match.result.scores) });
    },
  },
});
