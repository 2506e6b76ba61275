// From one turn to the next, and the messages that show them. All of this runs inside the server's transaction.

import { type Game, newGame } from '../../core/board/game.ts';
import { applyMove, type Move, type MoveProblem } from '../../core/board/game-moves.ts';
import { type Summary, summarise } from '../../core/board/game-summary.ts';
import { invalidWords } from '../../core/board/validity.ts';
import { shuffled } from '../../core/random.ts';
import { ok, type Result } from '../../core/result.ts';
import { TILE_SETS, type Tile } from '../../core/tiles/tile-sets.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { markStale, sendPost } from '../../platform/posts/outbox.ts';
import type { Destination, NewPostKey } from '../../platform/posts/post.ts';
import { type WordJudge, wordJudgeFor } from '../lexicon/index.ts';
import { POSTS } from './kinds.ts';
import { enter, type Match, type MatchIn, memberAt, membersOf, TIMES, type TurnMessages } from './match.ts';
import { saveMatch } from './save.ts';
import type { Stored } from './store.ts';

export type Playing = Stored<MatchIn<'playing'>>;

export const turnPostId = (id: string, number: number): NewPostKey => POSTS.board({ id, number });

/** A token is kept only where nothing else reaches the channel. */
export function placeAt(place: Destination, locale = place.locale): Destination {
  return {
    channelId: place.channelId,
    locale,
    canPost: place.canPost,
    token: place.canPost ? null : place.token,
    tokenAt: place.tokenAt,
  };
}

/** For a change that every copy of the present turn, or of the end, has to show. */
export async function redrawTurn(change: Change, id: string, { first, last }: TurnMessages): Promise<void> {
  for (let number = first; number <= last; number++) await markStale(change, turnPostId(id, number));
}

export function refereeOf(services: Services, guildId: string, match: MatchIn<'playing'>): Promise<WordJudge> {
  return wordJudgeFor(services, guildId, TILE_SETS[match.tiles], {
    players: membersOf(match),
    dealtAt: match.startedAt,
  });
}

/** Retires the messages of the last turn, and sends a new one unless the computer is about to move. `skipped` get no ping. */
async function showTurn(
  change: Change,
  id: string,
  { seats }: Match,
  game: Game,
  old: TurnMessages,
  fromEvent: number,
  skipped: readonly (number | undefined)[] = [],
): Promise<TurnMessages> {
  await redrawTurn(change, id, old);
  const { over, toMove } = summarise(game);
  const next = old.last + 1;
  if (!over && !memberAt({ seats }, toMove)) return { ...old, first: next, fromEvent };
  await sendPost(change, turnPostId(id, next), old.home);
  return {
    ...old,
    first: next,
    last: next,
    fromEvent,
    pings: (over ? [...seats.keys()] : [toMove]).filter((seat) => !skipped.includes(seat)),
  };
}

/** Draws who begins, deals the racks and shows the first turn. */
export async function begin(
  change: Change,
  { id, match }: Stored,
  home: Destination,
  spare: Destination,
): Promise<void> {
  const { now, random } = change;
  const terms = { ...match, seats: shuffled(match.seats, random) };
  const game = newGame(TILE_SETS[match.tiles], match.seats.length, match.challenge, random);
  const messages = await showTurn(
    change,
    id,
    terms,
    game,
    { first: 1, last: 0, fromEvent: 0, pings: [], home, spare },
    0,
  );
  const clock = { dueAt: now() + TIMES[match.pace].turn, reminded: false };
  await saveMatch(
    change,
    id,
    match,
    enter(terms, { phase: 'playing', game, startedAt: now(), messages, phonies: [], ...clock }),
  );
}

/** The first event that the message after this move tells of. */
function newsFrom(match: MatchIn<'playing'>, before: Summary, move: Move, isOver: boolean): number {
  const { events } = match.game;
  // Nobody has been shown what came before the computer's turn, and a resignation must not hide the last move.
  if (!memberAt(match, before.toMove) || (move.kind === 'resign' && !isOver)) return match.messages.fromEvent;
  const answersPlay = move.kind === 'challenge' || before.awaitsAnswer;
  return answersPlay ? events.findLastIndex(({ kind }) => kind === 'play') : events.length;
}

/** `from` is where a member made the move. Without it, the clock or the computer did. */
export async function makeMove(
  change: Change,
  { id, match }: Playing,
  player: number,
  move: Move,
  from?: Destination,
): Promise<Result<Game, MoveProblem>> {
  const referee = move.kind === 'play' ? await refereeOf(change, change.guildId, match) : undefined;
  const isValid = (word: readonly Tile[]): boolean =>
    referee ? referee(word, memberAt(match, player) ?? null).valid : !match.phonies.includes(word.join(' '));
  const moved = applyMove(match.game, player, move, { isValid, random: change.random });
  if (!moved.ok) return moved;
  const game = moved.value;
  const [before, after] = [summarise(match.game), summarise(game)];

  const { home } = match.messages;
  const isHome = from && (!home.canPost || from.channelId === home.channelId);
  const old = { ...match.messages, home: isHome ? placeAt(from, home.locale) : home };
  const fromEvent = newsFrom(match, before, move, after.over);
  const shown = await showTurn(change, id, match, game, old, fromEvent, [from && player, ...before.resigned]);
  const sameTurn = after.toMove === before.toMove && !after.over;
  const messages = sameTurn ? { ...shown, pings: [] } : shown;

  const phonies =
    move.kind === 'play' && after.lastPlay
      ? invalidWords(after.lastPlay, isValid).map(({ word }) => word.join(' '))
      : match.phonies;
  const clock = sameTurn ? {} : { dueAt: change.now() + TIMES[match.pace].turn, reminded: false };
  const next: Match = after.over
    ? enter(match, { phase: 'over', game, startedAt: match.startedAt, messages, rematched: false })
    : { ...match, ...clock, game, messages, phonies };
  await saveMatch(change, id, match, next);
  return ok(game);
}
