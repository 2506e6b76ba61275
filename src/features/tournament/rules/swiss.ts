// Swiss pairing, as the heaviest matching of those who have not met. Pairing down the table can run into a dead end.
import blossom from 'edmonds-blossom-fixed';
import type { Pair } from '../../../core/pairs.ts';
import { isStillIn, matchesOf, NOBODY, type TournamentState } from './state.ts';
import { standingsOf, winsOf } from './table.ts';

// Each of these outweighs all that the ones below it can add up to.
const A_MATCH = 2 ** 32;
const A_BYE = 2 ** 30;
const HALF_A_WIN_APART = 2 ** 12;

/** From the top of the table down. Whoever has no fresh opponent left gets a bye. */
export function swissPairs(state: TournamentState): Pair<number>[] {
  const players = standingsOf(state)
    .filter(({ seed }) => isStillIn(state, seed))
    .map((standing) => {
      const met = matchesOf(state, standing.seed).flatMap(({ seeds }) => seeds);
      const byes = met.filter((seed) => seed === NOBODY).length;
      return { seed: standing.seed, halves: 2 * winsOf(standing), met, byes };
    });
  const fewestByes = Math.min(...players.map(({ byes }) => byes));
  const edges: Parameters<typeof blossom>[0] = [];
  for (const [rank, { halves, met, byes }] of players.entries()) {
    // Among level records the top half meets the bottom half, which keeps the leaders apart until late.
    const bestGap = players.filter((other) => other.halves === halves).length >> 1;
    for (const [otherRank, other] of players.entries()) {
      if (otherRank <= rank || met.includes(other.seed)) continue;
      const cost = HALF_A_WIN_APART * (halves - other.halves) ** 2 + Math.abs(otherRank - rank - bestGap);
      edges.push([rank, otherRank, A_MATCH - cost]);
    }
    // The bye is one more vertex, which leans toward the foot of the table.
    if (players.length % 2 === 1 && byes === fewestByes)
      edges.push([rank, players.length, A_BYE - HALF_A_WIN_APART * halves ** 2 + players.length * rank]);
  }
  const partners = blossom(edges);
  return players.flatMap(({ seed }, rank): Pair<number>[] => {
    const partner = partners[rank] ?? -1;
    return partner >= 0 && partner < rank ? [] : [[seed, players[partner]?.seed ?? NOBODY]];
  });
}
