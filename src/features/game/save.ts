// Making a move, and what follows from it: the clock, the messages and the result. All of this runs inside the server's transaction.
import { type Game, newGame } from '../../core/board/game.ts';
import { applyMove, type Move, type MoveProblem } from '../../core/board/game-moves.ts';
import { summarise } from '../../core/board/game-summary.ts';
import { invalidWords } from '../../core/board/validity.ts';
import { ok, type Result } from '../../core/result.ts';
import { TILE_SETS, type Tile } from '../../core/tiles/tile-sets.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { markStale } from '../../platform/posts/outbox.ts';
import {
  type Contest,
  cardOf,
  closeContest,
  memberAt,
  membersOf,
  noteWaiting,
  recordResult,
} from '../contests/index.ts';
import { type WordJudge, wordJudgeFor } from '../lexicon/index.ts';
import { type BoardGame, bingosOf, isComputerAt, resultsOf } from './board-game.ts';
import { sendBoard, sendNotice } from './boards.ts';
import { beginTurn, stopTurn } from './clock.ts';
import { addScores, boardsOf, writeGame } from './store.ts';

export function wordJudgeOf(services: Services, { contest, startedAt }: BoardGame): Promise<WordJudge> {
  const deal = { players: membersOf(contest), dealtAt: startedAt };
  return wordJudgeFor(services, contest.guildId, TILE_SETS[contest.tiles], deal);
}

export async function dealGame(change: Change, contest: Contest<'game'>): Promise<void> {
  const game = newGame(TILE_SETS[contest.tiles], contest.seats.length, contest.terms.challenge, change.random);
  const dealt = { contest, game, startedAt: change.now(), phonies: [] };
  await writeGame(change, dealt);
  await beginTurn(change, dealt);
  await noteWaiting(change, contest, [0]);
  await sendBoard(change, dealt, { fromEvent: 0, pings: [0] });
  await markStale(change, cardOf(contest));
}

/** The game after a move. It stores and sends nothing. */
async function makeMove(
  services: Services,
  before: BoardGame,
  player: number,
  move: Move,
): Promise<Result<BoardGame, MoveProblem>> {
  const judge = move.kind === 'play' ? await wordJudgeOf(services, before) : undefined;
  const isValid = (word: readonly Tile[]): boolean =>
    judge ? judge(word, memberAt(before.contest, player) ?? null).valid : !before.phonies.includes(word.join(' '));
  const moved = applyMove(before.game, player, move, { isValid, random: services.random });
  if (!moved.ok) return moved;
  const play = judge && summarise(moved.value).lastPlay;
  const phonies = play ? invalidWords(play, isValid).map(({ word }) => word.join(' ')) : before.phonies;
  return ok({ ...before, game: moved.value, phonies });
}

async function countGame(change: Change, { contest, game }: BoardGame): Promise<void> {
  const results = resultsOf(game);
  // A game that was given up at once would only spoil an average.
  const scores = results.flatMap(({ points, bestWord }, seat) => {
    const memberId = memberAt(contest, seat);
    return memberId && bestWord ? [{ gameId: contest.id, memberId, points, bingos: bingosOf(game, seat) }] : [];
  });
  await stopTurn(change, contest);
  await addScores(change, scores);
  await recordResult(change, contest, results);
}

/** The first event that the board after this move tells of. `shownFrom` is that of the board before. */
function newsFrom({ contest, game }: BoardGame, move: Move, isOver: boolean, shownFrom: number): number {
  const { toMove, awaitsAnswer } = summarise(game);
  // Nobody has been shown what came before the computer's turn, and a resignation must not hide the last move.
  if (isComputerAt(contest, toMove) || (move.kind === 'resign' && !isOver)) return shownFrom;
  const answersPlay = move.kind === 'challenge' || awaitsAnswer;
  return answersPlay ? game.events.findLastIndex(({ kind }) => kind === 'play') : game.events.length;
}

async function announce(
  change: Change,
  before: BoardGame,
  after: BoardGame,
  player: number,
  move: Move,
): Promise<void> {
  const [was, is] = [summarise(before.game), summarise(after.game)];
  for (const event of after.game.events.slice(before.game.events.length)) {
    if (isComputerAt(after.contest, event.player)) continue;
    if (event.kind === 'withdrawal') await sendNotice(change, after, 'challenged-off', event.player);
    if (event.kind === 'resignation' && event.timedOut) await sendNotice(change, after, 'timed-out', event.player);
  }
  const isNewsTo = (seat: number): boolean =>
    !is.resigned.includes(seat) && (seat !== player || move.kind === 'timeout');
  const pings = is.over ? [...is.scores.keys()].filter(isNewsTo) : is.toMove === was.toMove ? [] : [is.toMove];
  const { fromEvent: shownFrom } = await boardsOf(change.db, after.contest.id);
  await sendBoard(change, after, { pings, fromEvent: newsFrom(before, move, is.over, shownFrom) });
}

export async function saveMove(
  change: Change,
  before: BoardGame,
  player: number,
  move: Move,
): Promise<Result<Game, MoveProblem>> {
  const moved = await makeMove(change, before, player, move);
  if (!moved.ok) return moved;
  const after = moved.value;
  const { over, toMove, resigned } = summarise(after.game);
  // Nobody chose an arranged game, so the clock alone gives it no winner.
  if (over && after.contest.isArranged && !resultsOf(after.game).some(({ turnedUp }) => turnedUp)) {
    await closeContest(change, after.contest, 'cancelled');
    return ok(before.game);
  }
  await writeGame(change, after);
  await announce(change, before, after, player, move);
  if (over) await countGame(change, after);
  else {
    // A member who is still to move keeps their clock. The computer thinks again.
    if (toMove !== summarise(before.game).toMove || isComputerAt(after.contest, toMove)) await beginTurn(change, after);
    await noteWaiting(change, after.contest, [toMove], resigned);
  }
  return ok(after.game);
}
