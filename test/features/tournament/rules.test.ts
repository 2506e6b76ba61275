import { describe, expect, it } from 'vitest';
import { bracketPairs } from '../../../src/features/tournament/rules/bracket.ts';
import { nextStep, stageCountOf } from '../../../src/features/tournament/rules/next-step.ts';
import { byPoints, readScores, resultOfContest } from '../../../src/features/tournament/rules/results.ts';
import { inSeedOrder } from '../../../src/features/tournament/rules/seeding.ts';
import { NOBODY } from '../../../src/features/tournament/rules/state.ts';
import { swissPairs } from '../../../src/features/tournament/rules/swiss.ts';
import { standingsOf } from '../../../src/features/tournament/rules/table.ts';
import { seeded } from '../../support/random.ts';

function stateOf(format, count, { stages = null, played = [] } = {}) {
  const players = Array.from({ length: count }, (_, index) => ({ seed: index + 1, withdrawn: null }));
  const matches = played.map(([first, second, ...scores], slot) => ({
    ...{ stage: 1, slot, seeds: [first, second] },
    result: byPoints(scores),
  }));
  return { format, stages, players, matches };
}

const side = (more) => ({ result: 'loss', points: 0, turnedUp: true, gaveUp: false, movedSecond: false, ...more });

/** Plays it out. Returns the winner, and what happened to each seed, noted apart from the rules under test. */
function playOut(state, random, { isTroubled }) {
  const notes = state.players.map(({ seed }) => ({ seed, halves: 0, spread: 0, beat: [], missed: 0, isOut: false }));
  const note = (winner, loser, margin) => {
    notes[winner - 1].halves += 2;
    notes[winner - 1].spread += margin;
    notes[winner - 1].beat.push(loser);
    if (loser !== NOBODY) Object.assign(notes[loser - 1], { isOut: true, spread: notes[loser - 1].spread - margin });
  };
  const isIn = (seed) => !state.players[seed - 1].withdrawn;

  function play(match) {
    const { seeds, result } = match;
    if (result.kind === 'bye') return void note(seeds[0], NOBODY, 0);
    const came = seeds.map((seed) => isIn(seed) && (result.kind !== 'pending' || !isTroubled || random(6) > 0));
    expect(result.kind === 'pending').toBe(seeds.every(isIn));
    const points = came.map((isThere) => (isThere ? 10 * (1 + random(3)) : 0));
    const ahead = Math.sign(points[0] - points[1]);
    const sides = [ahead, -ahead].map((lead, index) =>
      side({ result: ['loss', 'tie', 'win'][lead + 1], points: points[index], turnedUp: came[index] }),
    );
    if (result.kind === 'pending') match.result = resultOfContest(state, seeds, sides);
    for (const [index, seed] of seeds.entries()) notes[seed - 1].missed = came[index] ? 0 : notes[seed - 1].missed + 1;
    if (ahead !== 0)
      note(
        seeds[ahead > 0 ? 0 : 1],
        seeds[ahead > 0 ? 1 : 0],
        came.every(Boolean) ? Math.abs(points[0] - points[1]) : 0,
      );
    else if (state.format === 'knockout') note(Math.min(...seeds), Math.max(...seeds), 0);
    else if (came[0]) for (const seed of seeds) notes[seed - 1].halves++;
  }

  for (let steps = 0; steps < 200; steps++) {
    const step = nextStep(state);
    if (step.kind === 'end') return { winner: step.winner, notes };
    if (step.kind === 'withdraw') for (const seed of step.seeds) state.players[seed - 1].withdrawn = 'absent';
    else {
      expect(notes.filter(({ seed, missed }) => missed >= 2 && isIn(seed))).toEqual([]);
      const seeds = step.matches.flatMap((match) => match.seeds).filter((seed) => seed !== NOBODY);
      expect(new Set(seeds).size).toBe(seeds.length);
      const due = notes.filter(({ seed, isOut }) => isIn(seed) && !(isOut && state.format === 'knockout'));
      expect(due.filter(({ seed }) => !seeds.includes(seed))).toEqual([]);
      state.matches.push(...step.matches);
      step.matches.forEach(play);
      if (isTroubled && random(2) === 0) state.players[random(state.players.length)].withdrawn ??= 'left';
    }
  }
  throw new Error('It never ends');
}

function leagueWinner(notes) {
  const top = (all, key) => all.filter((note) => note[key] === Math.max(...all.map((other) => other[key])));
  const [first, second, third] = top(top(notes, 'halves'), 'spread');
  return (second?.beat.includes(first.seed) && !third ? second : first).seed;
}

describe('whole tournaments of 3 to 64 players', () => {
  const counts = Array.from({ length: 62 }, (_, index) => index + 3);

  it('a knockout ends, and is won by the one player who never went out', () => {
    for (const count of counts) {
      const { winner, notes } = playOut(stateOf('knockout', count), seeded(count), { isTroubled: true });
      expect(notes.filter(({ isOut }) => !isOut).map(({ seed }) => seed)).toEqual([winner]);
    }
  });

  it.each([true, false])('a league ends, has the right winner and pairs nobody twice (troubled: %s)', (isTroubled) => {
    for (const count of counts) {
      const random = seeded(count + 100 * Number(isTroubled));
      const most = count > 24 && count < 64 ? 8 : count + 2;
      const state = stateOf('league', count, {
        stages: [null, 1 + random(most), Math.min(count >> 1, most)][count % 3],
      });
      const { winner, notes } = playOut(state, random, { isTroubled });
      expect(winner).toBe(leagueWinner(notes));
      const [byes, pairs] = [true, false].map((isBye) =>
        state.matches
          .filter(({ seeds }) => seeds.includes(NOBODY) === isBye)
          .map(({ seeds }) => seeds.toSorted().join()),
      );
      expect(new Set(pairs).size).toBe(pairs.length);
      if (isTroubled) continue;
      expect(pairs).toHaveLength(stageCountOf(state) * (count >> 1));
      expect(new Set(byes).size).toBe(byes.length);
    }
  });

  it('byes go to the top seeds, and the top two start in opposite halves', () => {
    for (const count of counts) {
      const pairs = bracketPairs(stateOf('knockout', count), 1);
      const byes = pairs.flatMap(([first, second]) => (second === NOBODY ? first : [])).sort((a, b) => a - b);
      expect(byes).toEqual(Array.from({ length: 2 * pairs.length - count }, (_, index) => index + 1));
      expect([1, 2].map((seed) => pairs.findIndex((pair) => pair.includes(seed)) < pairs.length / 2)).toEqual([
        true,
        false,
      ]);
    }
  });
});

it.each([
  [5, null, 5],
  [16, null, 15],
  [17, null, 7],
  [6, 4, 4],
  [6, 40, 5],
])('a league of %i, asked for %s stages, has %i', (count, stages, expected) => {
  expect(stageCountOf(stateOf('league', count, { stages }))).toBe(expected);
});

it('seeds follow ratings, and then lots', () => {
  const entrants = [1500, 1500, 1600].map((rating, id) => ({ id, rating }));
  const orders = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) =>
    inSeedOrder(entrants, seeded(seed))
      .map(({ id }) => id)
      .join(),
  );
  expect(new Set(orders)).toEqual(new Set(['2,0,1', '2,1,0']));
});

describe('Swiss pairing', () => {
  it('has the top half meet the bottom half, and gives the bye to the last', () => {
    expect(swissPairs(stateOf('league', 7)).join(' ')).toBe('1,4 2,5 3,6 7,0');
  });

  it('has level records meet', () => {
    const played = [1, 2, 3, 4].map((seed) => [seed, seed + 4, seed % 2 ? 9 : 1, 5]);
    const winners = [1, 3, 6, 8];
    const pairs = swissPairs(stateOf('league', 8, { played }));
    expect(pairs.map((pair) => pair.filter((seed) => winners.includes(seed)).length)).toEqual([2, 2, 0, 0]);
  });

  it('gives byes to those whom withdrawals leave with no fresh opponent', () => {
    const state = stateOf('league', 4, { played: [[1, 2, 9, 1]] });
    for (const player of state.players.slice(2)) player.withdrawn = 'left';
    expect(swissPairs(state).join(' ')).toBe('1,0 2,0');
  });
});

describe('the table', () => {
  const orderOf = (count, ...played) => standingsOf(stateOf('league', count, { played })).map(({ seed }) => seed);

  it('puts wins before spread, and a tie at half a win', () => {
    expect(orderOf(4, [4, 1, 2, 1], [2, 3, 5, 5], [1, 3, 1, 1])).toEqual([4, 3, 2, 1]);
  });

  it('parts two who are level by their match, and three by seed', () => {
    expect(orderOf(4, [2, 1, 20, 10], [1, 3, 20, 10], [4, 2, 20, 10])).toEqual([4, 2, 1, 3]);
    expect(orderOf(3, [2, 1, 20, 10], [3, 2, 20, 10], [1, 3, 20, 10])).toEqual([1, 2, 3]);
  });

  it.each([
    [100, 150, 50],
    [150, 100, 0],
  ])('counts a resignation at %i to %i as a win by %i', (quitter, winner, spread) => {
    const state = stateOf('league', 3);
    const sides = [side({ points: quitter, gaveUp: true }), side({ points: winner, result: 'win' })];
    state.matches.push({ stage: 1, slot: 0, seeds: [1, 2], result: resultOfContest(state, [1, 2], sides) });
    expect(standingsOf(state)[0]).toMatchObject({ seed: 2, wins: 1, spread });
  });
});

it('a knockout’s tie goes by seed in a duel, and to whoever moved second in a game', () => {
  const [state, tie] = [stateOf('knockout', 4), side({ result: 'tie' })];
  expect(resultOfContest(state, [3, 2], [tie, tie])).toMatchObject({ outcome: 1, decidedBy: 'seed' });
  const game = resultOfContest(state, [3, 2], [{ ...tie, movedSecond: true }, tie]);
  expect(game).toMatchObject({ outcome: 0, decidedBy: 'second-move' });
});

it('reads scores as a phone types them', () => {
  expect(readScores('league', [' ４１２\u200b', '−8']).value).toEqual([412, -8]);
  expect(readScores('league', ['300', '300']).value).toEqual([300, 300]);
  expect(readScores('knockout', ['300', '300']).problem.code).toBe('level-scores');
  for (const typed of ['', 'lots', '4.5', '1e3', '12345', '4 12'])
    expect(readScores('league', [typed, '1']).problem.code).toBe('not-a-score');
});
