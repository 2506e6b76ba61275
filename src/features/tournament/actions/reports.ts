// Scores from real boards, which one player reports and the other answers.
import { DAY_MS } from '../../../core/calendar.ts';
import type { Pair, Side } from '../../../core/pairs.ts';
import { fail, ok } from '../../../core/result.ts';
import type { Actor } from '../../../platform/discord/actor.ts';
import type { Change, Services } from '../../../platform/feature.ts';
import { startClock } from '../../../platform/schedule/deadlines.ts';
import { DEADLINES } from '../kinds.ts';
import { IDLE_MS, saveMatch, settleMatch } from '../matches.ts';
import { byPoints, openingResult, readScores } from '../rules/results.ts';
import { isOpen, sideOf } from '../rules/state.ts';
import { type MatchName, matchAt, playerOf, type StoredMatch, type Tournament } from '../tournament.ts';
import { type Done, inTournament } from './access.ts';

const TIME_TO_ANSWER_MS = DAY_MS;

function inOwnMatch(
  services: Services,
  actor: Actor,
  name: MatchName,
  act: (change: Change, tournament: Tournament, match: StoredMatch, side: Side) => Promise<Done>,
): Promise<Done> {
  return inTournament(services, actor, name.id, async (change, tournament, memberId) => {
    const [match, player] = [matchAt(tournament, name), playerOf(tournament, memberId)];
    if (tournament.phase !== 'going') return fail({ code: 'ended' });
    if (tournament.play !== 'in-person' || !match || !isOpen(match)) return fail({ code: 'moved-on' });
    if (!player || !match.seeds.includes(player.seed)) return fail({ code: 'not-yours' });
    return act(change, tournament, match, sideOf(match, player.seed));
  });
}

/** If the opponent has reported meanwhile, the same score confirms theirs, and another is refused. */
export function reportScore(
  services: Services,
  actor: Actor,
  name: MatchName,
  mine: string,
  theirs: string,
): Promise<Done> {
  return inOwnMatch(services, actor, name, async (change, tournament, match, side): Promise<Done> => {
    const read = readScores(tournament.format, side === 0 ? [mine, theirs] : [theirs, mine]);
    if (!read.ok) return read;
    const [scores, earlier] = [read.value, match.result];
    if (earlier.kind === 'reported' && earlier.by !== side)
      return earlier.scores.join() === scores.join()
        ? ok(await settleMatch(change, tournament, { ...match, result: byPoints(scores) }))
        : fail({ code: 'moved-on' });
    await startClock(change, DEADLINES.report(name), TIME_TO_ANSWER_MS);
    await startClock(change, DEADLINES.idle(name), IDLE_MS);
    const isNews = earlier.kind !== 'reported' || earlier.scores.join() !== scores.join();
    const reported = { ...match, isStarted: true, result: { kind: 'reported', scores, by: side } } as const;
    return ok(await saveMatch(change, tournament, reported, isNews));
  });
}

/** `shown` is the score that was on the message. */
export function answerReport(
  services: Services,
  actor: Actor,
  name: MatchName,
  shown: Pair<number>,
  isRight: boolean,
): Promise<Done> {
  return inOwnMatch(services, actor, name, async (change, tournament, match, side): Promise<Done> => {
    const report = match.result;
    if (report.kind !== 'reported' || report.scores.join() !== shown.join()) return fail({ code: 'moved-on' });
    if (report.by === side) return fail({ code: 'own-report' });
    const result = isRight ? byPoints(report.scores) : openingResult(tournament, match.seeds);
    if (result.kind !== 'pending') return ok(await settleMatch(change, tournament, { ...match, result }));
    const cleared = { ...match, result: { ...result, objector: side }, objections: match.objections + 1 };
    return ok(await saveMatch(change, tournament, cleared, true));
  });
}
