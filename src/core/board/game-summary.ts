// What everybody may know of a game.
import { TILE_SETS } from '../tiles/tile-sets.ts';
import { type GameState, stateOf } from './events.ts';
import type { Game } from './game.ts';
import { type Ending, endingOf, isOpenToChallenge, whoWentOut } from './game-end.ts';
import { checkPlay, type ScoredPlay } from './play.ts';

export interface GameSummary extends Omit<GameState, 'lastPlay'> {
  /** How many tiles it holds. */
  readonly bag: number;
  /** The latest play, unless it was withdrawn. */
  readonly lastPlay: (ScoredPlay & { readonly player: number }) | null;
  /** By the player to move. */
  readonly canChallenge: boolean;
  /** The last play went out, and the player to move must challenge or accept it. */
  readonly awaitsAnswer: boolean;
  readonly over: boolean;
  readonly ending: Ending | null;
}

function scoredLastPlay(game: Game, { lastPlay }: GameState): GameSummary['lastPlay'] {
  if (!lastPlay) return null;
  const scored = checkPlay(TILE_SETS[game.tiles], lastPlay.grid, lastPlay.event.play);
  if (!scored.ok) throw new Error(`A game holds a play that is not legal: ${scored.problem.code}`);
  return { ...scored.value, player: lastPlay.event.player };
}

export function summarise(game: Game): GameSummary {
  const state = stateOf(game.players, game.events);
  const ending = endingOf(game, state);
  const canChallenge = !ending && isOpenToChallenge(game, state);
  return {
    ...state,
    bag: game.bag.length,
    lastPlay: scoredLastPlay(game, state),
    canChallenge,
    awaitsAnswer: canChallenge && whoWentOut(game, state) !== undefined,
    over: ending !== null,
    ending,
  };
}
