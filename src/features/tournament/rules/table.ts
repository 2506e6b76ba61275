// The standings, which are worked out from the matches each time, so that they follow every correction.
import { otherSide, SIDES, type Side } from '../../../core/pairs.ts';
import { bracketDepth, goesOn } from './bracket.ts';
import { isOpen, type Match, matchesOf, type TournamentState, winnerSideOf } from './state.ts';

export interface Standing {
  readonly place: number;
  readonly seed: number;
  readonly wins: number;
  readonly losses: number;
  readonly ties: number;
  /** Points for, less points against. */
  readonly spread: number;
}

type Tally = { -readonly [Name in Exclude<keyof Standing, 'place'>]: number };

/** A tie is half a win. */
export function winsOf({ wins, ties }: Pick<Standing, 'wins' | 'ties'>): number {
  return wins + ties / 2;
}

/** Whoever resigns while ahead loses by 0. */
function marginOf({ result }: Match, winner: Side): number {
  return result.kind === 'played' ? Math.max(0, result.scores[winner] - result.scores[otherSide(winner)]) : 0;
}

/** By seed. */
function talliesOf({ players, matches }: TournamentState): Tally[] {
  const tallies = players.map(({ seed }) => ({ seed, wins: 0, losses: 0, ties: 0, spread: 0 }));
  for (const match of matches.filter((match) => !isOpen(match) && match.result.kind !== 'void')) {
    const winner = winnerSideOf(match);
    for (const side of SIDES) {
      const tally = tallies[match.seeds[side] - 1];
      if (!tally) continue;
      if (winner === undefined) tally[match.result.kind === 'played' ? 'ties' : 'losses']++;
      else {
        tally[side === winner ? 'wins' : 'losses']++;
        tally.spread += (side === winner ? 1 : -1) * marginOf(match, winner);
      }
    }
  }
  return tallies;
}

function byRecord(a: Tally, b: Tally): number {
  return winsOf(b) - winsOf(a) || b.spread - a.spread;
}

/** Only for exactly two who are level, since three can have beaten each other in a circle. */
function byTheirMatch(state: TournamentState, all: readonly Tally[], a: Tally, b: Tally): number {
  if (all.filter((other) => byRecord(a, other) === 0).length > 2) return 0;
  const match = matchesOf(state, a.seed).find(({ seeds }) => seeds.includes(b.seed));
  const winner = match && winnerSideOf(match);
  if (winner === undefined) return 0;
  return match?.seeds[winner] === a.seed ? -1 : 1;
}

function leagueTable(state: TournamentState): Standing[] {
  const tallies = talliesOf(state);
  return tallies
    .toSorted((a, b) => byRecord(a, b) || byTheirMatch(state, tallies, a, b) || a.seed - b.seed)
    .map((tally, index) => ({ ...tally, place: index + 1 }));
}

/** What put a league's leader ahead, if wins did not. */
export function tieBreakAtTop(state: TournamentState): 'spread' | 'their-match' | 'seed' | undefined {
  const table = leagueTable(state);
  const [first, second] = table as [Standing, Standing];
  if (winsOf(first) > winsOf(second)) return undefined;
  if (first.spread > second.spread) return 'spread';
  return byTheirMatch(state, table, first, second) === 0 ? 'seed' : 'their-match';
}

/** Those who went out in the same stage share a place. */
function knockoutTable(state: TournamentState): Standing[] {
  const reached = state.players.map(({ seed }) => {
    const last = matchesOf(state, seed).at(-1);
    const hasWon = last?.stage === bracketDepth(state.players.length) && goesOn(last) === seed;
    return (last?.stage ?? 0) + Number(hasWon);
  });
  return talliesOf(state)
    .map((tally, index) => ({ ...tally, place: 1 + reached.filter((stage) => stage > (reached[index] ?? 0)).length }))
    .sort((a, b) => a.place - b.place);
}

/** Best first. */
export function standingsOf(state: TournamentState): Standing[] {
  return state.format === 'league' ? leagueTable(state) : knockoutTable(state);
}
