// What happens in a game without a press: its thread, its clock and the computer's moves.

import { positionFor } from '../../core/board/game.ts';
import type { Move } from '../../core/board/game-moves.ts';
import { summarise } from '../../core/board/game-summary.ts';
import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import { settingsOf } from '../../platform/db/guilds.ts';
import type { Change, DeadlineHandler, DeliveryFailure, ThreadAttempt } from '../../platform/feature.ts';
import { markStale, sendPost } from '../../platform/posts/outbox.ts';
import { setDeadline } from '../../platform/schedule/deadlines.ts';
import { fit } from '../../platform/text/member-text.ts';
import { everydayGraph } from '../../words/built-in.ts';
import { loadLexicon } from '../lexicon/index.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { enter } from './match.ts';
import { follow, saveMatch } from './save.ts';
import { findMatch, findNamed, updateMatch } from './store.ts';
import { begin, makeMove, placeAt, turnPostId } from './turns.ts';
import { titleOf } from './views/players.ts';

const TRIES_TO_MOVE = 3;
const WAIT_FOR_INVITATION_MS = 250;

export const thread: DeadlineHandler<{ id: string }, ThreadAttempt> = {
  async prepare({ db, openThread }, { id }, guildId) {
    const named = await findNamed(db, guildId, id);
    if (named?.match.phase !== 'starting') return 'not-yet';
    const locale = (await settingsOf(db, guildId)).language ?? named.match.place.locale;
    return openThread(POSTS.card({ id }), fit(titleOf(locale, named), 100));
  },
  async fire(change, { id }, { prepared: opened }) {
    const match = await findMatch(change.db, change.guildId, id);
    if (match?.phase !== 'starting') return;
    if (opened === 'not-yet')
      return setDeadline(change, DEADLINES.thread({ id }), change.now() + WAIT_FOR_INVITATION_MS);
    const home = opened === 'refused' ? match.place : { ...match.place, channelId: opened.id };
    await begin(change, { id, match }, home, match.place);
  },
};

export const clock: DeadlineHandler<{ id: string }> = {
  async fire(change, { id }) {
    const match = await findMatch(change.db, change.guildId, id);
    if (match?.phase === 'invited') return saveMatch(change, id, match, enter(match, { phase: 'lapsed' }));
    if (match?.phase !== 'playing') return;
    if (change.now() >= match.dueAt)
      return void (await makeMove(change, { id, match }, summarise(match.game).toMove, { kind: 'timeout' }));
    await saveMatch(change, id, match, { ...match, reminded: true });
    const { home } = match.messages;
    if (!home.canPost) return;
    await sendPost(change, POSTS.reminder({ id }), home);
  },
};

export const computer: DeadlineHandler<{ id: string }, { step: number; move: Move } | undefined> = {
  async prepare(services, { id }, guildId) {
    const match = await findMatch(services.db, guildId, id);
    if (match?.phase !== 'playing') return undefined;
    const { toMove, canChallenge, awaitsAnswer } = summarise(match.game);
    const [seat, step, set] = [match.seats[toMove], match.game.events.length, TILE_SETS[match.tiles]];
    if (!seat || !('level' in seat)) return undefined;
    if (canChallenge && match.phonies.length > 0) return { step, move: { kind: 'challenge' } };
    if (awaitsAnswer) return { step, move: { kind: 'accept' } };

    const { offered, list } = await loadLexicon(services, guildId, set);
    if (!list) return { step, move: { kind: 'pass' } };
    const request = {
      set,
      graph: offered,
      everyday: everydayGraph(set),
      position: positionFor(match.game, toMove),
      seed: services.random(2 ** 32),
    };
    const chosen = await services.engine.chooseMove(seat.level, request);
    if ('play' in chosen) return { step, move: { kind: 'play', play: chosen.play } };
    return { step, move: 'exchange' in chosen ? { kind: 'exchange', tiles: chosen.exchange } : { kind: 'pass' } };
  },
  async fire(change, { id }, { prepared, failures }) {
    const match = await findMatch(change.db, change.guildId, id);
    if (match?.phase !== 'playing') return;
    // Someone has resigned while it was thinking, so it thinks again.
    if (prepared?.step !== match.game.events.length) return follow(change, { id, match }, match);
    const { toMove } = summarise(match.game);
    const moved = await makeMove(change, { id, match }, toMove, prepared.move);
    if (moved.ok) return;
    // A ruling can have come in between, so it tries again after a pause. Not for ever: its turn has no clock.
    if (failures + 1 < TRIES_TO_MOVE) throw new Error(`The computer’s move was refused: ${moved.problem.code}`);
    await makeMove(change, { id, match }, toMove, { kind: 'pass' });
  },
};

/** When a turn or its reminder cannot be posted because its thread is gone or locked, the game moves to its spare place. */
export async function moveHouse(
  change: Change,
  id: string,
  number: number | undefined,
  { post, isFinal }: DeliveryFailure,
): Promise<void> {
  const match = await findMatch(change.db, change.guildId, id);
  if (!match || !('messages' in match) || !isFinal) return;
  const { home, spare } = match.messages;
  if (post.channelId !== home.channelId || home.channelId === spare.channelId) return;
  // A reminder would link to a board that is out of reach, so the board itself does the reminding.
  const isReminder = number === undefined;
  const pings = isReminder ? [summarise(match.game).toMove] : match.messages.pings;
  await updateMatch(change, { id, match: { ...match, messages: { ...match.messages, pings, home: placeAt(spare) } } });
  await sendPost(change, turnPostId(id, number ?? match.messages.first), spare);
  await markStale(change, POSTS.card({ id }));
}
