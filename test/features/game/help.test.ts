// What spares a player a mistake, or gets them going again.
import { expect, test } from 'vitest';
import { openClub } from '../../support/club.ts';
import { publicMessages, startGame } from '../../support/games.ts';
import { buttonId, labelsOf, textOf, titleOf } from '../../support/reading.ts';

const RACKS = ['ZEBRAST', 'QUIXOTE', 'DOGLINE'];
const linkOf = (message) => message.components[0]?.components[0].url;

test('Hint previews a play, against the computer alone', async () => {
  const club = await openClub();
  expect(labelsOf((await startGame(club)).board)).not.toContain('Hint');
  const amber = club.member('Amber');
  const table = await startGame(club, { members: [amber, club.discord.bot] });
  await table.deal(['AEINRST', 'AEINRST']);
  const before = (await table.events()).length;
  const hint = await club.press(amber, table.board, 'Hint');
  expect([hint.onlyFor, (await table.events()).length]).toEqual([amber.id, before]);
  await club.press(amber, hint, 'Confirm');
  expect((await table.events())[before]).toBe('play');
});

test.each([
  ['rack', 'Play'],
  ['hint', 'Type my own'],
])('a word typed from the %s takes the place of the hint, as the last message', async (from, label) => {
  const club = await openClub();
  const amber = club.member('Amber');
  const table = await startGame(club, { members: [amber, club.discord.bot] });
  await table.deal(['AEINRST', 'AEINRST']);
  const rack = await club.press(amber, table.board, 'Rack');
  await club.press(amber, table.board, 'Hint');
  const hint = await club.press(amber, table.board, 'Hint');
  expect(titleOf(hint)).toContain('Hint');
  const preview = await club.fill(amber, { rack, hint }[from], label, { word: 'at', at: '' });
  const messages = [...club.discord.messages.values()];
  expect(messages.filter((message) => labelsOf(message).includes('Confirm'))).toEqual([preview]);
  expect([messages.at(-1), titleOf(preview)]).toEqual([preview, expect.not.stringContaining('Hint')]);
});

test.each([
  [undefined, 'easy'],
  ['expert', 'expert'],
])('Practice with the level %s is at %s', async (level, played) => {
  const club = await openClub();
  const amber = club.member('Amber');
  const card = await club.press(amber, await club.run('game new', { level }, amber), 'Practice');
  expect(textOf(card)).toContain(`Triple Word (${played})`);
});

test('a preview explains its round brackets, if it has any', async () => {
  const table = await startGame(await openClub(), { racks: RACKS.slice(0, 2) });
  const [first, second] = table.seats;
  expect(textOf(await table.preview(first, 'zebra'))).not.toContain('brackets');
  await table.play(first, 'zebra');
  expect(textOf(await table.preview(second, 'quiz'))).toMatch(/QUI\(Z\).*already on the board/s);
});

test('the rack has the unseen tiles and the two-letter words behind buttons, but no upload’s words', async () => {
  const club = await openClub();
  const table = await startGame(club, { racks: RACKS.slice(0, 2) });
  const [first] = table.seats;
  const rack = await club.press(first, table.board, 'Rack');
  expect(textOf(rack)).not.toContain('×');
  expect(textOf(await club.press(first, rack, 'Unseen tiles'))).toMatch(/86 tiles left.*Q×1/s);
  expect(textOf(await club.press(first, rack, 'Two-letter words'))).toMatch(/\bAA AB .* QI /);

  await club.upload('zq\nzebra');
  expect(textOf(await club.press(first, rack, 'Two-letter words'))).not.toContain('ZQ');
  expect(labelsOf(await club.press(first, table.board, 'Rack'))).not.toContain('Two-letter words');
  const strict = await startGame(club, { challenge: 'five', tiles: 'fr' });
  expect(labelsOf(await club.press(strict.seats[0], strict.board, 'Rack'))).not.toContain('Two-letter words');
});

test('a preview names its blank, and outlasts another player’s resignation', async () => {
  const club = await openClub();
  const table = await startGame(club, { players: 3, racks: ['?EBRAST', ...RACKS.slice(1)] });
  const [first, , third] = table.seats;
  const preview = await table.preview(first, 'zebra');
  expect(textOf(preview)).toContain('your blank, as Z');
  await table.confirm(third, 'Resign');
  await club.press(first, preview, 'Confirm');
  expect(await table.events()).toEqual(['resignation', 'play']);
});

test('Dispute and the last pass ask first, and a refused exchange can be mended', async () => {
  const club = await openClub();
  const table = await startGame(club, { racks: RACKS.slice(0, 2) });
  const [first, second] = table.seats;
  const shown = publicMessages(club).length;
  const question = await club.press(first, await table.preview(first, 'zerba'), 'Dispute');
  expect([question.onlyFor, publicMessages(club).length]).toEqual([first.id, shown]);
  expect(titleOf(await club.press(first, question, 'Confirm'))).toContain('ZERBA');

  const refused = await club.fill(first, table.board, 'Exchange', { tiles: 'zq' });
  const form = await club.click(first, refused, 'Try again');
  expect([textOf(refused), form.form.components[0].component.value]).toEqual([expect.stringContaining('have Q'), 'zq']);
  await club.submit(form, { tiles: 'z' });

  const endsGame = [];
  for (const player of [second, first, second, first, second]) {
    const asked = await club.press(player, table.board, 'Pass');
    endsGame.push(titleOf(asked).includes('end the game'));
    await club.press(player, asked, 'Confirm');
  }
  expect([endsGame, (await table.summary()).over]).toEqual([[false, false, false, false, true], true]);
});

test('the thread’s board keeps its buttons, and boards that are out of date lead to the live one', async () => {
  const club = await openClub();
  const table = await startGame(club, { racks: RACKS.slice(0, 2) });
  const [[first], main] = [table.seats, table.board];
  const copies = [];
  for (let count = 0; count < 4; count++) copies.push(await club.run('game show', {}, first));
  expect([main, ...copies].map((board) => labelsOf(board).includes('Play'))).toEqual([true, false, false, true, true]);
  expect(linkOf(copies[0])).toContain(`${main.channelId}/${main.id}`);

  const exchange = buttonId(main, 'Exchange');
  await table.play(first, 'zebra');
  expect([main.components, linkOf(copies[3])]).toEqual([[], expect.stringContaining(main.channelId)]);
  const late = await club.settle(club.discord.app.press(first, main, exchange));
  expect(textOf(late.sent[0] ?? late.original)).toContain(table.board.id);
});
