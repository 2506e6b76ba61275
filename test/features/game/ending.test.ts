import { expect, test } from 'vitest';
import { positionFor } from '../../../src/core/board/game.ts';
import { printMove } from '../../../src/core/board/play.ts';
import { solve } from '../../../src/core/engine/solve.ts';
import { TILE_SETS } from '../../../src/core/tiles/tile-sets.ts';
import { replay } from '../../../src/index.ts';
import { leavesOf } from '../../../src/words/leaves/index.ts';
import { HOUR, MINUTE, openClub } from '../../support/club.ts';
import { isRefusal, publicMessages, startGame, tableOf } from '../../support/games.ts';
import { labelsOf, textOf, titleOf } from '../../support/reading.ts';
import { builtInLexicon } from '../../support/words.ts';

const { en } = TILE_SETS;
const entriesIn = (club) => club.db.selectFrom('entries').selectAll().orderBy('points', 'desc').execute();

/** It is the member's turn, and both have the given racks. */
async function againstComputer(club, own, its, options = {}) {
  const amber = club.moderator('Amber');
  for (;;) {
    const table = await startGame(club, { members: [amber, club.discord.bot], ...options });
    if (table.seats[0] !== amber) continue;
    await table.deal([own, its]);
    return { amber, table };
  }
}

test('a whole game against the computer ends, and its export replays with no differences', async () => {
  const club = await openClub();
  const amber = club.member('Amber');
  const table = await startGame(club, { members: [amber, club.discord.bot], level: 'medium' });
  const { offered } = builtInLexicon();
  let turns = 0;
  for (let match = await table.match(); match.stage === 'going'; match = await table.match()) {
    expect(table.board.pinged).toEqual([amber.id]);
    const position = positionFor(match.game, table.seats.indexOf(amber));
    const [best] = solve(en, offered, leavesOf(en), position, { top: 1, by: 'score' }).moves;
    await (best?.play ? table.play(amber, printMove(best.play)) : table.confirm(amber, 'Pass'));
    if (++turns % 9 === 0) await club.restart();
    await club.wait(MINUTE);
  }
  const { scores, ending } = await table.summary();
  expect([ending.how, labelsOf(table.board)]).toEqual(['went-out', ['Rematch', 'Review', 'Export']]);
  for (const message of [table.board, table.invitation])
    expect(textOf(message)).toMatch(new RegExp(`wins!.*Game over.*Amber: ${scores[table.seats.indexOf(amber)]}`, 's'));
  expect(publicMessages(club).filter((message) => labelsOf(message).length > 0)).toEqual([table.board]);

  const [file] = (await club.press(amber, table.board, 'Export')).attachments;
  expect(replay(String(file.data))).toMatchObject({ totals: scores, differences: [] });
  const review = await club.press(amber, table.board, 'Review');
  expect(titleOf(await club.press(amber, review, 'Step through'))).toMatch(/1 of \d\d/);
  expect(await entriesIn(club)).toMatchObject([{ stage: 'over', ratingBefore: null }]);
});

test('a player who deletes their data leaves no name in another’s review', async () => {
  const club = await openClub();
  const table = await startGame(club, { racks: ['ZEBRAST', 'DOGLINE'] });
  const [first, second] = table.seats;
  await table.play(first, 'zebra', '8H');
  await table.confirm(second, 'Resign');
  await club.press(first, table.board, 'Review');
  expect(await club.db.selectFrom('studies').select('text').execute()).toEqual([
    { text: expect.stringContaining(second.name) },
  ]);
  await club.press(second, await club.run('privacy delete', {}, second), 'Delete');
  expect(await club.dump()).not.toContain(second.name);
});

test('the computer moves after a restart, challenges a phony, and lets a word stand', async () => {
  const club = await openClub();
  const { amber, table } = await againstComputer(club, 'ZEBRAST', 'DOGLINE', { challenge: 'double', level: 'expert' });
  await table.play(amber, 'zerba', '8H');
  await club.restart();
  await club.wait(0);
  expect(await table.events()).toEqual(['play', 'withdrawal', 'play']);
  expect([table.board.pinged, textOf(table.board)]).toEqual([[amber.id], expect.stringContaining('ZERBA')]);
  await table.confirm(amber, 'Challenge');
  await club.wait(0);
  expect((await table.events()).slice(3)).toEqual(['lost-turn', 'play']);

  const next = await againstComputer(club, 'ZEBRAST', 'DOGLINE', { challenge: 'five' });
  await next.table.play(next.amber, 'zebra', '8H');
  await club.wait(0);
  expect(await next.table.events()).toEqual(['play', 'play']);
});

test('the computer is shown no rack but its own, and /game show while it thinks loses no news', async () => {
  const club = await openClub();
  const { amber, table } = await againstComputer(club, 'ZEBRAST', 'DOGLINE');
  const preview = await table.preview(amber, 'zebra', '8H');
  const seen = [];
  club.bot.services.engine.chooseMove = async (_, { position }) => {
    seen.push(position.racks);
    await club.discord.app.slash(amber, 'game show');
    return { exchange: ['G', 'L'] };
  };
  await club.press(amber, preview, 'Confirm');
  await club.wait(0);
  expect(seen).toEqual([[[...'DEGILNO'], []]]);
  expect([table.board.pinged, textOf(table.board)]).toEqual([[amber.id], expect.stringMatching(/8H ZEBRA.*2 tiles/s)]);
});

test('the computer passes rather than hold a game up with a word that the referee keeps refusing', async () => {
  const club = await openClub();
  club.expectFaults = true;
  const { amber, table } = await againstComputer(club, 'ZEBRAST', 'DOGLINE');
  const tiles = [...'DGL'].map((tile) => ({ tile, blank: false, onBoard: false }));
  club.bot.services.engine.chooseMove = async () => ({
    play: { start: { row: 7, column: 7, direction: 'across' }, tiles },
  });
  await table.confirm(amber, 'Pass');
  for (let sweeps = 0; sweeps < 4; sweeps++) await club.wait(MINUTE);
  expect([await table.events(), table.board.pinged]).toEqual([['pass', 'pass'], [amber.id]]);
});

test('a game between two members is rated, until a moderator voids it', async () => {
  const club = await openClub();
  const table = await startGame(club, { racks: ['RETAINS', 'QI'], bag: 'X' });
  const [first, second] = table.seats;
  await table.play(first, 'retains', '8H');
  await table.confirm(second, 'Pass');
  await table.play(first, 'ax', 'K8');
  expect(textOf(table.board)).toContain(`${first.name}: 97`);
  const [won, lost] = await entriesIn(club);
  expect([won.result, won.ratingChange > 0, lost.ratingChange]).toEqual(['win', true, -won.ratingChange]);
  const rating = String(won.ratingBefore + won.ratingChange);
  const looks = async () => [
    textOf(await club.run('leaderboard', { of: 'games' })),
    textOf(await club.run('stats', {}, first)),
  ];
  const [board, stats] = await looks();
  expect(board).toContain(rating);
  for (const text of [rating, 'RETAINS', '97', '1 bingo']) expect(stats).toContain(text);
  expect(textOf(await club.run('leaderboard', { of: 'duels' }))).not.toContain(first.name);
  expect(textOf(await club.run('history', {}, second))).toContain('97–0');

  await club.wait(HOUR);
  await club.run('ruling void', { result: table.id, reason: 'collusion' }, club.moderator());
  for (const text of await looks()) expect(text).not.toMatch(new RegExp(`${rating}|RETAINS|bingo`));
  for (const message of [table.board, table.invitation]) expect(textOf(message)).not.toContain('wins!');
});

test('six passes can end in a tie, and a game resigned before both have moved is unrated', async () => {
  const club = await openClub();
  const table = await startGame(club, { racks: ['AEINRST', 'AEILNOU'] });
  for (let turn = 0; turn < 6; turn++) await table.confirm(table.seats[turn % 2], 'Pass');
  expect([titleOf(table.board), textOf(table.board)]).toEqual(['Tie!', expect.stringMatching(/Amber: [-−]7/)]);

  const short = await startGame(club, { racks: ['ZEBRAST', 'QUIXOTE'] });
  await short.play(short.seats[0], 'zebra');
  await short.confirm(short.seats[0], 'Resign');
  expect(titleOf(short.board)).toBe(`${short.seats[1].name} wins!`);
  const entries = (await entriesIn(club)).filter(({ sourceId }) => sourceId === short.id);
  expect(entries).toMatchObject([
    { result: 'loss', ratingBefore: null },
    { result: 'win', ratingBefore: null },
  ]);
});

test('Rematch invites the same players on the same terms, once, in the same thread', async () => {
  const club = await openClub();
  const table = await startGame(club, { pace: '1d', challenge: 'five' });
  const [first, second] = table.seats;
  await table.confirm(first, 'Resign');
  const end = table.board;
  await club.run('game show', {}, first);
  expect(isRefusal(await club.press(club.member('Sam'), end, 'Rematch'))).toBe(true);
  const answers = await Promise.all([first, first].map((who) => club.press(who, end, 'Rematch')));
  const invitations = answers.filter(({ onlyFor }) => !onlyFor);
  expect(invitations).toMatchObject([{ pinged: [second.id] }]);
  expect(publicMessages(club).flatMap(labelsOf)).not.toContain('Rematch');

  await club.press(second, invitations[0], 'Accept');
  const next = await tableOf(club, table.seats);
  expect(await next.match()).toMatchObject({
    stage: 'going',
    terms: JSON.stringify({ pace: '1d', challenge: 'five' }),
  });
  expect([next.board.channelId, club.discord.threads.size]).toEqual([table.invitation.id, 1]);
});

test('a player who deletes their data resigns, and their name is gone', async () => {
  const club = await openClub();
  const table = await startGame(club, { players: 3, racks: ['ZEBRAST', 'QUIXOTE', 'DOGLINE'] });
  const [first, second, third] = table.seats;
  await table.play(first, 'zebra');
  await club.press(second, await club.run('privacy delete', {}, second), 'Delete');
  expect(table.board.pinged).toEqual([third.id]);
  await table.confirm(third, 'Resign');
  const [file] = (await club.press(first, table.board, 'Export')).attachments;
  expect(replay(String(file.data))).toMatchObject({ totals: [52, 0, 0] });
  expect(isRefusal(await club.press(first, table.board, 'Rematch'))).toBe(true);
  for (const text of [textOf(table.board), String(file.data), await club.dump()])
    expect(text).not.toMatch(new RegExp(`\\b${second.name}\\b|${second.id}`));
});
