// What a player does in a game that is under way.
import { rackOf } from '../../core/board/game.ts';
import type { Move, MoveProblem } from '../../core/board/game-moves.ts';
import { type GameSummary, summarise } from '../../core/board/game-summary.ts';
import { type PlacementRefusal, placeWord } from '../../core/board/placements.ts';
import type { ScoredPlay } from '../../core/board/play.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { type PlayedTile, parsePlay } from '../../core/tiles/notation.ts';
import { parseTiles } from '../../core/tiles/spelling.ts';
import { parseStart, splitSquare } from '../../core/tiles/square-notation.ts';
import type { Start } from '../../core/tiles/squares.ts';
import { BLANK, RACK_SIZE, TILE_SETS, type Tile, type TileSet } from '../../core/tiles/tile-sets.ts';
import { inGuild } from '../../platform/db/guilds.ts';
import { memberIdOf } from '../../platform/db/members.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Services } from '../../platform/feature.ts';
import type { PostAddress } from '../../platform/posts/post.ts';
import { hasRunOut } from '../../platform/schedule/deadlines.ts';
import { memberAt, seatOf } from '../contests/index.ts';
import type { WordProblem } from '../lexicon/index.ts';
import { type BoardGame, isStillAt } from './board-game.ts';
import { followPress, liveBoardOf } from './boards.ts';
import { unpackWord } from './controls.ts';
import { DEADLINES } from './kinds.ts';
import { saveMove, wordJudgeOf } from './save.ts';
import { findBoardGame } from './store.ts';

/** One player's view of a game. Only this player's rack is ever read from it. */
export interface Seated extends BoardGame {
  readonly id: string;
  readonly set: TileSet;
  readonly player: number;
  readonly rack: readonly Tile[];
  readonly summary: GameSummary;
  /** How many events there have been. A confirmation names it, so that a late one changes nothing. */
  readonly step: number;
}

export type SeatProblem =
  | { readonly code: 'not-a-player' | 'game-over' | 'not-playing' | 'challenge-or-accept' | 'too-late' }
  | { readonly code: 'no-hint' | 'no-short-words' | 'no-look-ups' }
  /** The press came from a board or a preview that is out of date. */
  | { readonly code: 'moved-on' | 'not-your-turn'; readonly board?: PostAddress };
export type WordRefusal = (PlacementRefusal | WordProblem | { readonly code: 'needs-at' }) & {
  readonly isSetAside?: boolean;
};
export type TurnProblem = SeatProblem | MoveProblem | WordRefusal;

export interface Proposal {
  readonly word: readonly PlayedTile[];
  readonly at: Start | undefined;
}

export interface Preview extends Proposal {
  readonly seated: Seated;
  /** Highest score first. */
  readonly places: readonly ScoredPlay[];
}

export async function seatIn(
  services: Services,
  actor: Actor,
  id: string,
  step?: number,
): Promise<Result<Seated, SeatProblem>> {
  const { db } = services;
  const boardGame = await findBoardGame(services, actor.guildId, id);
  if (!boardGame) return fail({ code: 'moved-on' });
  const { contest, game } = boardGame;
  const player = seatOf(contest, await memberIdOf(db, actor));
  if (player === undefined) return fail({ code: 'not-a-player' });
  if (contest.stage !== 'going') return fail({ code: 'game-over' });
  const summary = summarise(game);
  if (summary.resigned.includes(player)) return fail({ code: 'not-playing' });
  if (step !== undefined && !isStillAt(game, step)) return fail({ code: 'moved-on', board: await liveBoardOf(db, id) });
  const set = TILE_SETS[contest.tiles];
  return ok({ ...boardGame, id, player, summary, set, rack: rackOf(game, player), step: game.events.length });
}

function isLate(services: Services, { contest, summary, player }: Seated): Promise<boolean> | false {
  return summary.toMove === player && hasRunOut(services, DEADLINES.turn(contest));
}

/** The player's seat, if they may play, exchange or pass now. */
export async function turnIn(
  services: Services,
  actor: Actor,
  id: string,
  step?: number,
): Promise<Result<Seated, SeatProblem>> {
  const seated = await seatIn(services, actor, id, step);
  if (!seated.ok) return seated;
  const { summary, player } = seated.value;
  if (summary.toMove !== player) return fail({ code: 'not-your-turn', board: await liveBoardOf(services.db, id) });
  if (await isLate(services, seated.value)) return fail({ code: 'too-late' });
  return summary.awaitsAnswer ? fail({ code: 'challenge-or-accept' }) : seated;
}

export async function exchangeTurnIn(
  services: Services,
  actor: Actor,
  id: string,
): Promise<Result<Seated, TurnProblem>> {
  const seated = await turnIn(services, actor, id);
  return seated.ok && seated.value.summary.bag < RACK_SIZE
    ? fail({ code: 'bag-too-small', bag: seated.value.summary.bag })
    : seated;
}

export function readProposal(set: TileSet, typed: { word: string; at?: string }): Result<Proposal, WordProblem> {
  const split = splitSquare(typed.word, typed.at);
  if (!split.ok) return split;
  const word = parsePlay(set, split.value.letters);
  return word.ok ? ok({ word: word.value, at: split.value.start }) : word;
}

/** Where a word can go. Under a challenge rule nothing here depends on whether any word is valid. */
export async function preview(
  services: Services,
  seated: Seated,
  { word, at }: Proposal,
): Promise<Result<Preview, WordRefusal>> {
  const { contest, game, set, summary, rack, player } = seated;
  if (game.challenge !== 'void' && !at) return fail({ code: 'needs-at' });
  const judge = game.challenge === 'void' ? await wordJudgeOf(services, seated) : undefined;
  const verdictOn = judge && ((tiles: readonly Tile[]) => judge(tiles, memberAt(contest, player) ?? null));
  const places = placeWord(set, summary.grid, rack, word, at, verdictOn && ((tiles) => verdictOn(tiles).valid));
  if (places.ok) return ok({ seated, word, at, places: places.value });
  const { problem } = places;
  return fail({ ...problem, isSetAside: problem.code === 'not-valid' && verdictOn?.(problem.word).setAside });
}

type Choice = Exclude<Move, { kind: 'timeout' }>;

export interface Moved {
  readonly before: Seated;
  readonly made: Choice;
  /** The player's rack afterwards. */
  readonly rack: readonly Tile[];
}

/** With the seat, where the player has one, so that a refusal can speak of their tiles. */
export type Refused = TurnProblem & { readonly seated?: Seated };

interface Turn {
  readonly id: string;
  readonly step?: number;
}

/** `choose` turns what the player sent into a move, with the game as it stands under the lock. */
function move(
  services: Services,
  actor: Actor,
  { id, step }: Turn,
  choose: (seated: Seated) => Result<Choice, TurnProblem>,
): Promise<Result<Moved, Refused>> {
  return inGuild(services, actor.guildId, async (change) => {
    const seated = await seatIn(change, actor, id, step);
    if (!seated.ok) return seated;
    const before = seated.value;
    if (await isLate(change, before)) return fail({ code: 'too-late' });
    const made = choose(before);
    if (!made.ok) return fail({ ...made.problem, seated: before });
    await followPress(change, id, actor.destination);
    const game = await saveMove(change, before, before.player, made.value);
    return game.ok
      ? ok({ before, made: made.value, rack: rackOf(game.value, before.player) })
      : fail({ ...game.problem, seated: before });
  });
}

export function simpleMove(
  services: Services,
  actor: Actor,
  turn: Turn,
  kind: 'pass' | 'resign' | 'challenge' | 'accept',
): Promise<Result<Moved, Refused>> {
  return move(services, actor, turn, () => ok({ kind }));
}

export function exchange(services: Services, actor: Actor, turn: Turn, typed: string): Promise<Result<Moved, Refused>> {
  return move(services, actor, turn, ({ set }) => {
    const tiles = parseTiles(set, typed, [BLANK]);
    return tiles.ok ? ok({ kind: 'exchange', tiles: tiles.value }) : tiles;
  });
}

export function confirmPlay(
  services: Services,
  actor: Actor,
  turn: Turn,
  packedWord: string,
  at: string,
): Promise<Result<Moved, Refused>> {
  return move(services, actor, turn, ({ set, summary, rack }) => {
    const start = parseStart(at);
    const places = start.ok ? placeWord(set, summary.grid, rack, unpackWord(set, packedWord), start.value) : start;
    return places.ok ? ok({ kind: 'play', play: (places.value[0] as ScoredPlay).play }) : places;
  });
}

/** Asks first, by returning the seat, when a wrong challenge has a cost. */
export async function challengeOrAsk(
  services: Services,
  actor: Actor,
  turn: Turn,
): Promise<Result<Moved | Seated, Refused>> {
  const seated = await seatIn(services, actor, turn.id, turn.step);
  if (!seated.ok) return seated;
  const { game, summary, player } = seated.value;
  const mustAsk = game.challenge !== 'single' && summary.canChallenge && summary.toMove === player;
  return mustAsk ? seated : simpleMove(services, actor, turn, 'challenge');
}
