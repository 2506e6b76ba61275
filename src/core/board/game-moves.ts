// What a player may do, and what comes of it.
import type { Random } from '../random.ts';
import { fail, ok, type Result } from '../result.ts';
import { RACK_SIZE, TILE_SETS, type Tile } from '../tiles/tile-sets.ts';
import { isTurn, stateOf } from './events.ts';
import { type Game, rackOf, withDraw, withEvent, withReturned } from './game.ts';
import { settleGoingOut, settleIfOver } from './game-end.ts';
import { type GameSummary, summarise } from './game-summary.ts';
import { checkPlay, type PlayProblem } from './play.ts';
import type { BoardPlay, Grid } from './position.ts';
import { type MissingTiles, sortTiles, takeTiles, tilesPlaced } from './racks.ts';
import { type InvalidWord, type IsValid, invalidWords } from './validity.ts';

const CHALLENGE_BONUS = 5;

export type Move =
  | { readonly kind: 'play'; readonly play: BoardPlay }
  | { readonly kind: 'exchange'; readonly tiles: readonly Tile[] }
  | { readonly kind: 'pass' | 'resign' | 'challenge' | 'accept' }
  | { readonly kind: 'timeout' };

export type MoveProblem =
  | PlayProblem
  | InvalidWord
  | MissingTiles
  | { readonly code: 'game-over' | 'not-playing' | 'nothing-exchanged' }
  | { readonly code: 'nothing-to-challenge' | 'nothing-to-accept' | 'challenge-or-accept' }
  | { readonly code: 'not-your-turn'; readonly toMove: number }
  | { readonly code: 'bag-too-small'; readonly bag: number };

export interface MoveContext {
  readonly isValid: IsValid;
  readonly random: Random;
}

type Moved = Result<Game, MoveProblem>;

function play(game: Game, player: number, grid: Grid, proposed: BoardPlay, { isValid, random }: MoveContext): Moved {
  const scored = checkPlay(TILE_SETS[game.tiles], grid, proposed);
  if (!scored.ok) return scored;
  const { left, missing } = takeTiles(rackOf(game, player), tilesPlaced(scored.value.play.tiles));
  if (missing.length > 0) return fail({ code: 'not-on-rack', missing });
  const [invalid] = game.challenge === 'void' ? invalidWords(scored.value, isValid) : [];
  if (invalid) return fail(invalid);
  const played = withEvent(game, player, { kind: 'play', play: scored.value.play, points: scored.value.total });
  return ok(withDraw(played, player, left, RACK_SIZE - left.length, random));
}

function exchange(game: Game, player: number, tiles: readonly Tile[], random: Random): Moved {
  if (game.bag.length < RACK_SIZE) return fail({ code: 'bag-too-small', bag: game.bag.length });
  if (tiles.length === 0) return fail({ code: 'nothing-exchanged' });
  const { left, missing } = takeTiles(rackOf(game, player), tiles);
  if (missing.length > 0) return fail({ code: 'not-on-rack', missing });
  const exchanged = withEvent(game, player, { kind: 'exchange', tiles: sortTiles(tiles), count: tiles.length });
  return ok(withReturned(withDraw(exchanged, player, left, tiles.length, random), tiles));
}

function resign(game: Game, player: number, how: { timedOut?: true }): Game {
  const resigned = withEvent(game, player, { kind: 'resignation', ...how });
  if (game.players === 2) return resigned;
  return withReturned({ ...resigned, racks: game.racks.with(player, []) }, rackOf(game, player));
}

function timeOut(game: Game, player: number): Game {
  const lastTurn = game.events.findLast((event) => event.player === player && isTurn(event));
  return lastTurn?.kind === 'pass' && lastTurn.timedOut
    ? resign(game, player, { timedOut: true })
    : withEvent(game, player, { kind: 'pass', timedOut: true });
}

function challenge(game: Game, challenger: number, last: NonNullable<GameSummary['lastPlay']>, isValid: IsValid): Game {
  const { player } = last;
  const invalid = invalidWords(last, isValid).map(({ word }) => word);
  if (invalid.length === 0) {
    if (game.challenge === 'double') return withEvent(game, challenger, { kind: 'lost-turn' });
    // A bonus of 0 is recorded too, so that the play cannot be challenged again.
    const points = game.challenge === 'five' ? CHALLENGE_BONUS : 0;
    return withEvent(game, player, { kind: 'challenge-bonus', points });
  }
  const before = game.events.findLast(({ kind }) => kind === 'play')?.rack ?? [];
  const drawn = takeTiles([...rackOf(game, player), ...tilesPlaced(last.play.tiles)], before).left;
  const restored = withReturned({ ...game, racks: game.racks.with(player, before) }, drawn);
  return withEvent(restored, player, { kind: 'withdrawal', invalid });
}

function makeMove(game: Game, summary: GameSummary, player: number, move: Move, context: MoveContext): Moved {
  switch (move.kind) {
    case 'play':
      return play(game, player, summary.grid, move.play, context);
    case 'exchange':
      return exchange(game, player, move.tiles, context.random);
    case 'pass':
      return ok(withEvent(game, player, { kind: 'pass' }));
    case 'timeout':
      return ok(timeOut(game, player));
    case 'resign':
      return ok(resign(game, player, {}));
    case 'challenge':
      if (!summary.canChallenge || !summary.lastPlay) return fail({ code: 'nothing-to-challenge' });
      return ok(challenge(game, player, summary.lastPlay, context.isValid));
    case 'accept':
      return fail({ code: 'nothing-to-accept' });
  }
}

export function applyMove(game: Game, player: number, move: Move, context: MoveContext): Moved {
  const summary = summarise(game);
  const { toMove, lastPlay } = summary;
  if (summary.over) return fail({ code: 'game-over' });
  if (!game.racks[player] || summary.resigned.includes(player)) return fail({ code: 'not-playing' });
  if (player !== toMove && move.kind !== 'resign') return fail({ code: 'not-your-turn', toMove });
  if (summary.awaitsAnswer && lastPlay) {
    if (move.kind === 'accept' || move.kind === 'timeout')
      return ok(settleGoingOut(game, stateOf(game.players, game.events), lastPlay.player));
    if (move.kind !== 'challenge' && move.kind !== 'resign') return fail({ code: 'challenge-or-accept' });
  }
  const moved = makeMove(game, summary, player, move, context);
  return moved.ok ? ok(settleIfOver(moved.value)) : moved;
}
