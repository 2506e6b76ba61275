import { expect, test } from 'vitest';
import { recordOf } from '../../src/core/board/game-record.ts';
import { printGcg } from '../../src/core/board/gcg-print.ts';
import { EMPTY_GRID } from '../../src/core/board/position.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { seeded } from '../support/random.ts';
import { damaged, en, gridOf, move, must, randomGame, read } from './tables.ts';

const SEATS = '#player1 ann Ann Lee\n#player2 bo Bo\n';
const GAME = `#character-encoding UTF-8
${SEATS}#lexicon CSW21
#tile-distribution english
>ann: ABEIRZ? 8H ZEBRa +30 30
>bo: AHIQUVV 9I HA +22 22
>ann: EIILOOT -IOO +0 30
>bo: IQTUVVW K8 .VV +9 31
>bo: IQTUVVW -- -9 22
>ann: EILNRST -3 +0 30
>bo: IQTUVVW - +0 22
>ann: EILNRST 8H .....S +16 46
>ann: EILNRTT (challenge) +5 51
>ann:  (QU) +22 73
>bo: QU (QU) -11 11
>bo: QU (time) -20 -9
#rack1 AB?
`;
const recordIn = (text) => must(read(text)).record;
const replayed = (text, set) => must(read(text, set)).replay;
const withoutLines = ({ events }) => events.map(({ line, ...event }) => event);

test('every kind of line is read, and written back the same', () => {
  const record = recordIn(GAME);
  expect(record.players[0]).toEqual({ nickname: 'ann', name: 'Ann Lee', rack: [...'AB?'] });
  expect(record.events[7]).toMatchObject({ line: 13, player: 0, play: move('8H (ZEBR[A])S'), points: 16 });
  expect(printGcg(en, record)).toBe(GAME);
});

test('a replay has the position before each event, and the totals', () => {
  const { steps, totals, final } = replayed(GAME.replace('K8 .VV +9 31', 'K7 V. +5 27'));
  expect(steps[1].before).toEqual({
    grid: gridOf(['8H ZEBR[A]']),
    racks: [[...'AHIQUVV'], []],
    scores: [0, 30],
    scorelessTurns: 0,
  });
  expect(steps[7].before.scorelessTurns).toBe(4);
  expect(totals).toEqual([73, -9]);
  expect(final.scores).toEqual([-9, 73]);
});

test('totals follow the board, and a withdrawal takes back what the board gave', () => {
  const play = `${SEATS}>ann: 8H ZEBRA +99 99\n`;
  expect(replayed(play)).toMatchObject({ totals: [34, 0], differences: [{ line: 3, recorded: 99, computed: 34 }] });
  expect(replayed(`${play}>ann: -- +0 0`)).toMatchObject({ totals: [0, 0], final: { grid: EMPTY_GRID } });
});

test.each([
  ['a byte order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n\r\n')}\x1a`],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['padding and small squares', (text) => text.replaceAll(' ', ' \t ').replace('8H', '8h')],
  ['cross-words after the total', (text) => text.replace('+22 22', '+22 22 EH, BA')],
  ['letters for dots', (text) => text.replace('.....S', 'ZEBRAS').replace('.VV', '(R)VV')],
  ['a lone tile in the other direction', (text) => text.replace('8H .....S', 'M8 S')],
  ['a loss written +-11', (text) => text.replace('-11', '+-11')],
  ['unknown pragmas', (text) => text.replace('>bo', '#whatever 1\n#description Two\nlines\n>bo')],
  ['pragmas in a note', (text) => text.replace('>bo', '#note #player3 c\nand #player1 x\n #player4 y\n>bo')],
])('%s changes nothing', (_, change) => {
  expect(withoutLines(recordIn(change(GAME)))).toEqual(withoutLines(recordIn(GAME)));
  expect(recordIn(change(GAME)).players).toEqual(recordIn(GAME).players);
});

test.each(['', 'UNKNOWN', 'AB_', 'ABCDEFGH', '???????'])('the rack "%s" is not known', (rack) => {
  expect(recordIn(`${SEATS}>ann: ${rack} 8H ZEBRA +34 34`).events[0].rack).toEqual([]);
});

test.each([
  ['Dear Bo', { code: 'not-gcg', line: 1 }],
  ['', { code: 'missing-player', seat: 1 }],
  [`${SEATS}#player4 d`, { code: 'missing-player', seat: 3 }],
  [`${SEATS}#player5 e`, { code: 'bad-player', line: 3 }],
  [`${SEATS}#player1 cy`, { code: 'repeated-seat', seat: 1, line: 3 }],
  [`${SEATS}#board-layout SuperCrosswordGame`, { code: 'unknown-board', name: 'SuperCrosswordGame' }],
  [`${SEATS}\n>cy: A - +0 0`, { code: 'unknown-player', nickname: 'cy', line: 4 }],
  [`${SEATS}>bo: A 8H ZEBRA`, { code: 'no-score', line: 3 }],
  [`${SEATS}>bo: A ZEBRA +1 1`, { code: 'bad-move', line: 3 }],
  [`${SEATS}>bo: ${'A'.repeat(1000)} - +0 0`, { code: 'bad-move', line: 3 }],
  [`${SEATS}>bo: A -8 +0 0`, { code: 'bad-move', line: 3 }],
  [`${SEATS}>bo: A -- +0 0`, { code: 'nothing-to-withdraw', line: 3 }],
  [`${SEATS}>bo: A 16H AT +1 1`, { code: 'no-such-row', line: 3 }],
  [`${SEATS}>bo: A 8M ZEBRA +1 1`, { code: 'off-board', line: 3 }],
  [`${SEATS}>bo: A 8H ŁA +1 1`, { code: 'not-a-tile', text: 'Ł', line: 3 }],
  [`${SEATS}>bo: A 8H A. +1 1`, { code: 'dot-on-empty-square', square: { row: 7, column: 8 }, line: 3 }],
  [`${SEATS}>bo: 8H AT +4 4\n>ann: H8 IT +2 2`, { code: 'square-taken', line: 4 }],
  [SEATS + '>bo: - +0 0\n'.repeat(501), { code: 'too-many-events', line: 503 }],
  [`${SEATS}#note ${'я'.repeat(600_000)}`, { code: 'too-big' }],
])('refusal %#', (text, problem) => {
  expect(read(text)).toMatchObject({ problem });
});

test('500 events are read', () => {
  expect(recordIn(SEATS + '>bo: - +0 0\n'.repeat(500)).events).toHaveLength(500);
});

test('a damaged record is refused at one of its lines, or read as one that can be replayed and written', () => {
  const random = seeded(2);
  const { ca } = TILE_SETS;
  const catalan = printGcg(ca, recordOf(randomGame(ca, 3, 'five', 1)[12], []));
  const codes = new Set();
  for (let run = 0; run < 400; run++) {
    const [set, text] = run % 2 ? [en, damaged(GAME, random)] : [ca, damaged(catalan, random)];
    const { ok, value, problem } = read(text, set);
    codes.add(problem?.code);
    if (ok) expect(replayed(printGcg(set, value.record), set).totals).toEqual(value.replay.totals);
    else expect(text.split('\n')[problem.line - 1]).toBeDefined();
  }
  expect(codes).toContain(undefined);
  expect(codes.size).toBeGreaterThan(10);
});

test('two players with one nickname are told apart by the order of turns', () => {
  const game = GAME.replace('K8 .VV +9 31', 'K7 V. +5 27');
  const twins = recordIn(game.replace(/\b(ann|bo)\b/g, 'me').replace('-9 22', '-5 22'));
  expect(twins.events.map(({ player }) => player)).toEqual(recordIn(game).events.map(({ player }) => player));
});

test('a running total that contradicts the points is reported once, and is no difference', () => {
  const withTotals = (second, third) =>
    replayed(`${SEATS}>ann: 8H ZEBRA +34 34\n>ann: - +0 ${second}\n>ann: - +0 ${third}`);
  const slip = { differences: [], wrongTotals: [{ line: 4, recorded: 43, computed: 34 }] };
  expect([withTotals(43, 34), withTotals(43, 43)]).toMatchObject([slip, slip]);
  expect(replayed(GAME).wrongTotals).toEqual([]);
});

test('notes tell a lost turn and a resignation from a pass, and are written back', () => {
  const text = `#character-encoding UTF-8
${SEATS}#tile-distribution english
>ann: AB - +0 0
#note ann runs out of time.
>bo: CD - +0 0
#note bo loses the turn to a challenge.
#note ann resigns.
`;
  expect(recordIn(text).events).toMatchObject([
    { kind: 'pass', timedOut: true },
    { kind: 'lost-turn' },
    { kind: 'resignation', player: 0 },
  ]);
  expect(printGcg(en, recordIn(text))).toBe(text);
});
