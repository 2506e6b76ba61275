// What happens in a game without a press: its thread, its clock and the computer's moves.
import { positionFor } from '../../core/board/game.ts';
import type { Move } from '../../core/board/game-moves.ts';
import { summarise } from '../../core/board/game-summary.ts';
import { DAY_MS } from '../../core/calendar.ts';
import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import { settingsOf } from '../../platform/db/guilds.ts';
import type { Change, DeadlineHandler, ThreadAttempt } from '../../platform/feature.ts';
import { saveDestination } from '../../platform/posts/outbox.ts';
import { setDeadline, startClock } from '../../platform/schedule/deadlines.ts';
import { handleDeadlines } from '../../platform/schedule/kinds.ts';
import { fit } from '../../platform/text/member-text.ts';
import { everydayGraph } from '../../words/built-in.ts';
import { cardOf, closeContest, findContest, readLineup, titleOf } from '../contests/index.ts';
import { loadLexicon } from '../lexicon/index.ts';
import type { BoardGame } from './board-game.ts';
import { homeOf, redrawBoards, sendNotice } from './boards.ts';
import { DEADLINES } from './kinds.ts';
import { dealGame, saveMove } from './save.ts';
import { findBoardGame } from './store.ts';

const TRIES_TO_MOVE = 3;
const WAIT_FOR_CARD_MS = 250;

interface OnGame {
  readonly id: string;
}

/** For a handler of a clock, which runs only while the game does. */
function onTurn(handle: (change: Change, boardGame: BoardGame, toMove: number) => Promise<unknown>) {
  return async (change: Change, { id }: OnGame): Promise<void> => {
    const boardGame = (await findBoardGame(change, change.guildId, id)) as BoardGame;
    await handle(change, boardGame, summarise(boardGame.game).toMove);
  };
}

const thread: DeadlineHandler<OnGame, ThreadAttempt> = {
  async prepare(services, { id }, guildId) {
    const contest = await findContest(services, guildId, id, 'game');
    if (contest?.stage !== 'going') return 'refused';
    const locale = (await settingsOf(services.db, guildId)).language ?? (await homeOf(services.db, id)).locale;
    return services.openThread(cardOf(contest), fit(titleOf(locale, await readLineup(services, contest)), 100));
  },
  async fire(change, { id }, { prepared: opened }) {
    const contest = await findContest(change, change.guildId, id, 'game');
    if (contest?.stage !== 'going') return;
    if (opened === 'not-yet') return setDeadline(change, DEADLINES.thread(contest), change.now() + WAIT_FOR_CARD_MS);
    // A token would lead back to the channel, and not into the thread.
    if (opened !== 'refused')
      await saveDestination(change, id, { ...(await homeOf(change.db, id)), channelId: opened.id, token: null });
    await dealGame(change, contest);
  },
};

const computer: DeadlineHandler<OnGame, { step: number; move: Move } | undefined> = {
  async prepare(services, { id }, guildId) {
    const found = await findBoardGame(services, guildId, id);
    if (!found) return undefined;
    const { contest, game, phonies } = found;
    const { toMove, canChallenge, awaitsAnswer, over } = summarise(game);
    const [seat, step, set] = [contest.seats[toMove], game.events.length, TILE_SETS[contest.tiles]];
    if (over || seat?.kind !== 'computer') return undefined;
    if (canChallenge && phonies.length > 0) return { step, move: { kind: 'challenge' } };
    if (awaitsAnswer) return { step, move: { kind: 'accept' } };

    const { offered: graph, list } = await loadLexicon(services, guildId, set);
    if (!list) return { step, move: { kind: 'pass' } };
    const [position, seed] = [positionFor(game, toMove), services.random(2 ** 32)];
    const chosen = await services.engine.chooseMove(seat.level, {
      set,
      graph,
      everyday: everydayGraph(set),
      position,
      seed,
    });
    if ('play' in chosen) return { step, move: { kind: 'play', play: chosen.play } };
    return { step, move: 'exchange' in chosen ? { kind: 'exchange', tiles: chosen.exchange } : { kind: 'pass' } };
  },
  fire: (change, args, { prepared, failures }) =>
    onTurn(async (_, boardGame, toMove) => {
      // Someone has resigned while it was thinking, so it thinks again.
      if (prepared?.step !== boardGame.game.events.length)
        return setDeadline(change, DEADLINES.computer(args), change.now());
      const moved = await saveMove(change, boardGame, toMove, prepared.move);
      if (moved.ok) return;
      // A ruling can have come in between, so it tries again after a pause. Not for ever: its turn has no clock.
      if (failures + 1 < TRIES_TO_MOVE) throw new Error(`The computer’s move was refused: ${moved.problem.code}`);
      await saveMove(change, boardGame, toMove, { kind: 'pass' });
    })(change, args),
};

export const deadlines = handleDeadlines(DEADLINES, {
  thread,
  computer,
  turn: {
    fire: onTurn((change, boardGame, toMove) => saveMove(change, boardGame, toMove, { kind: 'timeout' })),
    onExtended: (change, { id }) => redrawBoards(change, id),
    onInterrupted: onTurn(async (change, boardGame, toMove) => {
      await startClock(change, DEADLINES.turn(boardGame.contest), DAY_MS);
      await redrawBoards(change, boardGame.contest.id);
      await sendNotice(change, boardGame, 'resumed', toMove);
    }),
  },
  reminder: { fire: onTurn((change, boardGame, toMove) => sendNotice(change, boardGame, 'reminder', toMove)) },
  unseen: { fire: onTurn((change, { contest }) => closeContest(change, contest, 'cancelled')) },
});
