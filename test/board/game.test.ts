import { expect, test } from 'vitest';
import { MAX_EVENTS } from '../../src/core/board/events.ts';
import { CHALLENGE_RULES, newGame, positionFor } from '../../src/core/board/game.ts';
import { applyMove } from '../../src/core/board/game-moves.ts';
import { recordOf } from '../../src/core/board/game-record.ts';
import { summarise } from '../../src/core/board/game-summary.ts';
import { printGcg } from '../../src/core/board/gcg-print.ts';
import { placeWord } from '../../src/core/board/placements.ts';
import { unseenTiles } from '../../src/core/board/play.ts';
import { EMPTY_GRID } from '../../src/core/board/position.ts';
import { fullBag, sortTiles, takeTiles } from '../../src/core/board/racks.ts';
import { readGame } from '../../src/core/board/read-game.ts';
import { plainPlay } from '../../src/core/tiles/notation.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { seeded } from '../support/random.ts';
import { at, en, listOf, move, must, randomGame, read } from './tables.ts';

const referee = { isValid: listOf('ZEBRA HA EH BA AT STAINER'), random: seeded(1) };

function dealt(challenge, hands, bag) {
  const racks = hands.split(' ').map((hand) => sortTiles([...hand]));
  const rest = bag ? [...bag] : takeTiles(fullBag(en), racks.flat()).left;
  return { tiles: 'en', players: racks.length, challenge, events: [], racks, bag: rest };
}

function attempt(game, text, player = summarise(game).toMove) {
  if (text.startsWith('-')) return applyMove(game, player, { kind: 'exchange', tiles: [...text.slice(1)] }, referee);
  return applyMove(game, player, text.includes(' ') ? { kind: 'play', play: move(text) } : { kind: text }, referee);
}

const after = (game, ...moves) => moves.reduce((state, text) => must(attempt(state, text)), game);
const passes = (count) => Array(count).fill('pass');
const opening = (challenge) => dealt(challenge, 'ZEBRAST HAQXIOU');
const endgame = (challenge, hands = 'ZEBRA QI') => dealt(challenge, hands, []);

test('a play scores, refills the rack and passes the turn', () => {
  const game = after(opening('void'), '8H ZEBRA');
  expect(summarise(game)).toMatchObject({ scores: [34, 0], toMove: 1, bag: 81, canChallenge: false, over: false });
  expect(summarise(game).lastPlay).toMatchObject({ player: 0, total: 34 });
  expect(positionFor(game, 1)).toMatchObject({ racks: [[...'AHIOQUX'], []], scores: [0, 34] });
});

test.each([
  ['8H ZEBAR', 0, { code: 'not-valid', word: [...'ZEBAR'], main: true }],
  ['8H ZOO', 0, { code: 'not-on-rack', missing: ['O', 'O'] }],
  ['8H [Z]EBRA', 0, { code: 'not-on-rack', missing: ['?'] }],
  ['1A ZEBRA', 0, { code: 'off-centre' }],
  ['-ZZ', 0, { code: 'not-on-rack', missing: ['Z'] }],
  ['-', 0, { code: 'nothing-exchanged' }],
  ['pass', 1, { code: 'not-your-turn', toMove: 0 }],
  ['resign', 2, { code: 'not-playing' }],
  ['challenge', 0, { code: 'nothing-to-challenge' }],
  ['accept', 0, { code: 'nothing-to-accept' }],
])('%s by player %i is refused', (text, player, problem) => {
  expect(attempt(opening('void'), text, player)).toMatchObject({ problem });
});

test('a cross-word that is not valid is refused under void, and found by a challenge', () => {
  const problem = { code: 'not-valid', word: [...'RH'], start: at('K8'), main: false };
  expect(attempt(after(opening('void'), '8H ZEBRA'), '9K HA').problem).toEqual(problem);
  const game = after(opening('single'), '8H ZEBRA', '9K HA', 'challenge');
  expect(game.events.at(-1)).toMatchObject({ kind: 'withdrawal', player: 1, invalid: [[...'RH'], [...'AA']] });
});

test('an exchange needs seven tiles in the bag, and draws before it returns', () => {
  expect(attempt(dealt('void', 'QZ AB', 'EEEEEE'), '-Q').problem).toEqual({ code: 'bag-too-small', bag: 6 });
  const game = after(dealt('void', 'BCDFGHJ AB', 'EEEEEEE'), '-BCDFGHJ');
  expect([game.racks[0].join(''), game.bag.join('')]).toEqual(['EEEEEEE', 'BCDFGHJ']);
});

test('a withdrawn opening bingo leaves no bonus, and play goes on from an empty board', () => {
  const before = opening('double');
  const game = after(before, '8H ZEBRATS', 'challenge');
  expect(game).toMatchObject({ racks: before.racks, bag: before.bag });
  expect(summarise(game)).toMatchObject({ grid: EMPTY_GRID, scores: [0, 0], toMove: 1, canChallenge: false });
  expect(attempt(game, '1A HA').problem.code).toBe('off-centre');
  expect(summarise(after(game, '8H HA')).scores).toEqual([0, 10]);
});

test.each([
  ['single', [34, 0], 1],
  ['five', [39, 0], 1],
  ['double', [34, 0], 0],
])('a challenge in vain under %s', (rule, scores, toMove) => {
  const game = after(opening(rule), '8H ZEBRA', 'challenge');
  expect(summarise(game)).toMatchObject({ scores, toMove });
  expect(attempt(game, 'challenge').problem.code).toBe('nothing-to-challenge');
});

test('a withdrawal restores the count of scoreless turns, plus one', () => {
  const phony = ['8H ZEBAR', 'challenge'];
  expect(summarise(after(endgame('single'), ...phony, 'pass'))).toMatchObject({ over: false, scorelessTurns: 2 });
  expect(summarise(after(opening('single'), ...passes(4), ...phony, 'pass')).ending.how).toBe('scoreless');
});

test('a play worth 0 is not a scoreless turn', () => {
  const game = after(dealt('void', 'BCD ??A'), ...passes(5), '8H [A][T]');
  expect(summarise(game)).toMatchObject({ scores: [0, 0], scorelessTurns: 0, over: false });
});

test('after six passes with an empty bag each loses their own rack, and level scores are a tie', () => {
  expect(summarise(after(endgame('void'), ...passes(5))).over).toBe(false);
  expect(summarise(after(endgame('void'), ...passes(6)))).toMatchObject({
    scores: [-16, -11],
    ending: { winners: [1] },
  });
  const tied = after(endgame('void', 'Q Z'), ...passes(6));
  expect(summarise(tied).ending.winners).toEqual([0, 1]);
  expect(attempt(tied, 'resign').problem.code).toBe('game-over');
});

test('going out gains twice the other rack, or with more players what they lose', () => {
  expect(summarise(after(endgame('void'), '8H ZEBRA'))).toMatchObject({ scores: [56, 0], ending: { how: 'went-out' } });
  expect(summarise(after(endgame('void', 'ZEBRA QI ? K'), '8H ZEBRA')).scores).toEqual([50, -11, 0, -5]);
});

test('the play that goes out can be challenged; if it stands, the racks are settled', () => {
  const out = after(endgame('five'), '8H ZEBRA');
  expect(summarise(out)).toMatchObject({ awaitsAnswer: true, over: false, toMove: 1 });
  expect(attempt(out, 'pass').problem.code).toBe('challenge-or-accept');
  expect(summarise(after(out, 'challenge'))).toMatchObject({ scores: [61, 0], over: true });
  for (const answer of ['accept', 'timeout'])
    expect(summarise(after(out, answer))).toMatchObject({ scores: [56, 0], over: true, awaitsAnswer: false });
  expect(summarise(after(endgame('double'), '8H ZEBRA', 'challenge'))).toMatchObject({ scores: [56, 0], over: true });
  expect(summarise(after(endgame('five'), '8H ZEBAR', 'challenge'))).toMatchObject({ scores: [0, 0], over: false });
});

test('whoever resigns loses, whatever the scores and whoever is to move', () => {
  const game = must(attempt(after(opening('void'), '8H ZEBRA'), 'resign', 0));
  expect(summarise(game).ending).toEqual({ how: 'resigned', adjustments: [], winners: [1] });
});

test('when one of three resigns, their tiles go back, rounds are shorter and they cannot win', () => {
  const game = must(attempt(after(endgame('single', 'ZEBRAS QI K'), '8H ZEBRA'), 'resign', 0));
  expect(game.bag).toEqual(['S']);
  expect(summarise(game)).toMatchObject({ resigned: [0], canChallenge: false, over: false });
  expect(summarise(after(game, 'pass', 'pass')).toMove).toBe(1);
  expect(summarise(after(game, ...passes(6)))).toMatchObject({ scores: [34, -11, -5], ending: { winners: [2] } });
});

test('the scoreless turns of a player who resigns no longer count', () => {
  const game = after(newGame(en, 3, 'void', seeded(3)), ...passes(6), 'resign');
  expect(summarise(game)).toMatchObject({ over: false, scorelessTurns: 4 });
  expect(summarise(after(game, 'pass')).over).toBe(false);
  expect(summarise(after(game, 'pass', 'pass')).ending.how).toBe('scoreless');
});

test('players with one name get different ones in a record', () => {
  const { players } = recordOf(opening('void'), ['Sam', 'Sam']);
  expect(players).toMatchObject([
    { nickname: 'Sam', name: 'Sam' },
    { nickname: 'Sam_2', name: 'Sam (2)' },
  ]);
});

test('only the second timeout in a row resigns', () => {
  const once = after(opening('void'), 'timeout', '-Q');
  expect(summarise(after(once, 'timeout')).ending).toMatchObject({ how: 'resigned', winners: [1] });
  expect(summarise(after(once, 'pass', 'pass', 'timeout')).over).toBe(false);
});

test('a record made before the end shows no rack, and any names can be read back', () => {
  const game = after(newGame(en, 4, 'void', seeded(3)), 'pass');
  const names = ['A b:\n>c', 'A_b__>c', '\u200b', '#1 😀'];
  const record = recordOf(after(game, `-${game.racks[1][0]}`), names);
  expect(printGcg(en, record)).toContain('>A_b__>c:  - +0 0\n>A_b__>c_2:  -1 +0 0\n');
  expect(record.events.flatMap(({ rack, tiles = [] }) => [...rack, ...tiles])).toEqual([]);
  expect(must(read(printGcg(en, record))).record).toMatchObject(record);
});

test('a game of passes between tiny plays ends while its record can still be read', () => {
  let game = newGame(en, 4, 'single', seeded(4));
  for (let summary = summarise(game); !summary.over; summary = summarise(game)) {
    const { grid, toMove, scorelessTurns } = summary;
    if (scorelessTurns < 11) {
      game = after(game, 'pass');
      continue;
    }
    const rack = game.racks[toMove].filter((tile) => tile !== '?');
    const [{ play }] = must(placeWord(en, grid, rack, plainPlay(rack.slice(0, 2))));
    game = must(applyMove(game, toMove, { kind: 'play', play }, referee));
  }
  expect(summarise(game).ending.how).toBe('too-long');
  expect(game.events.length).toBeLessThanOrEqual(MAX_EVENTS);
  expect(read(printGcg(en, recordOf(game, []))).ok).toBe(true);
});

test('in random games no tile is lost or doubled, and the export replays to the same scores', () => {
  const sets = Object.values(TILE_SETS);
  const seen = new Set();
  for (let seed = 0; seed < 14; seed++) {
    const set = sets[seed % sets.length];
    const states = randomGame(set, 2 + (seed % 3), CHALLENGE_RULES[seed % 4], seed);
    for (const game of states) {
      const { grid } = summarise(game);
      const offBoard = sortTiles([...game.bag, ...game.racks.flat()]);
      expect(offBoard.join()).toBe(unseenTiles(set, grid, []).join());
      expect(offBoard.length + grid.filter(Boolean).length).toBe(set.total);
    }
    const game = states.at(-1);
    const { scores, grid, ending } = summarise(game);
    const exported = must(readGame(printGcg(set, recordOf(game, [])), { chosen: undefined, usual: TILE_SETS.tr }));
    expect(exported.set).toBe(set);
    expect(exported.replay).toMatchObject({ totals: scores, differences: [], wrongTotals: [], final: { grid } });
    const racksOf = ({ events }) => events.flatMap(({ kind, rack }) => (kind === 'resignation' ? [] : rack.join()));
    expect(racksOf(exported.record)).toEqual(racksOf(game));
    expect(JSON.parse(JSON.stringify(game))).toStrictEqual(game);
    for (const what of [ending.how, ...game.events.map(({ kind }) => kind)]) seen.add(what);
  }
  expect([...seen].sort().join(' ')).toBe(
    'challenge-bonus exchange lost-turn pass play rack-adjustment resignation resigned scoreless went-out withdrawal',
  );
});
