import { arg } from '../../platform/discord/controls.ts';
import { postKind } from '../../platform/posts/kinds.ts';
import { clockKind, deadlineKind } from '../../platform/schedule/kinds.ts';

const onTournament = { id: arg.text };
const onStage = { ...onTournament, stage: arg.whole };
const onMatch = { ...onStage, slot: arg.whole };

export const POSTS = {
  card: postKind('tournament', onTournament),
  stage: postKind('tournament-stage', onStage, 'stage'),
  reminder: postKind('tournament-reminder', onStage, 'reminder'),
  held: postKind('tournament-held', onStage, 'held'),
  /** Pings about one match: a score to confirm, a wrong score, or a match that starts late. */
  call: postKind('tournament-call', { ...onMatch, number: arg.whole }, 'call'),
  result: postKind('tournament-result', { ...onTournament, place: arg.oneOf(['channel', 'thread']) }, 'result'),
  /** The answer to the latest `/tournament show`. */
  copy: postKind('tournament-copy', onTournament, 'copy'),
};

export const DEADLINES = {
  thread: deadlineKind('tournament-thread', onTournament),
  step: deadlineKind('tournament-step', onTournament),
  unstarted: clockKind('tournament-unstarted', onTournament),
  /** In person, from the last result. */
  idle: clockKind('tournament-idle', onTournament),
  /** From the pairing of a stage of duels, until its message is out. */
  unseen: clockKind('tournament-unseen', onTournament),
  /** Runs again and again while the pace is live, to hear of a long outage. */
  live: clockKind('tournament-live', onTournament),
  /** Only to be shown: each duel has a clock of its own, which starts with it. */
  stage: clockKind('tournament-stage', onTournament),
  reminder: clockKind('tournament-reminder', onTournament),
  hold: clockKind('tournament-hold', onTournament),
  report: clockKind('tournament-report', onMatch),
};
