import { expect, test } from 'vitest';
import { DAY, MINUTE, openClub } from '../../support/club.ts';
import { isRefusal, publicMessages, startGame } from '../../support/games.ts';
import { answerOf, buttonId, labelsOf, menuOf, rackOf, textOf, titleOf, until } from '../../support/reading.ts';

const RACKS = ['ZEBRAST', 'QUIXOTE', 'DOGLINE', 'CHAMPUY'];
const racks = RACKS.slice(0, 2);
const rule = (club, who, word, verdict) => club.run('ruling set', { word, verdict, reason: 'house rule' }, who);

test('typing the word is enough: a preview, its other places, and one move however often it is confirmed', async () => {
  const club = await openClub();
  const table = await startGame(club, { racks });
  const [first, second] = table.seats;
  const opening = table.board;
  const rack = await club.press(second, opening, 'Rack');
  expect([rack.onlyFor, rackOf(rack).join(''), labelsOf(rack)]).toEqual([
    second.id,
    'EIOQTUX',
    ['Shuffle', 'Play', 'Unseen tiles', 'Two-letter words'],
  ]);
  expect(
    rackOf(await club.press(second, rack, 'Shuffle'))
      .sort()
      .join(''),
  ).toBe('EIOQTUX');
  expect((await club.click(second, rack, 'Play')).form).toBeUndefined();
  expect(textOf(await club.press(club.member('Sam'), opening, 'Rack'))).not.toContain('Rack:');

  const [late, preview] = [await table.preview(first, 'star'), await table.preview(first, ' zÉbra ')];
  expect([preview.onlyFor, titleOf(preview)]).toEqual([first.id, '8D ZEBRA: 52 points']);
  const scores = menuOf(preview).options.map(({ label }) => Number(/(\d+) points/.exec(label)[1]));
  expect(scores).toEqual([52, 34, 32, 32, 32]);
  await club.restart();
  await club.choose(first, preview, '8H');
  await Promise.all([club.click(first, preview, 'Confirm'), club.click(first, preview, 'Confirm')]);
  expect(textOf(table.board)).toMatch(/8H ZEBRA.*34 points.*equine/s);
  for (const text of [`${first.name}: 34`, 'Bag: 81']) expect(textOf(table.board)).toContain(text);
  expect([table.board.pinged, labelsOf(opening)]).toEqual([[second.id], []]);

  await table.confirm(second, 'Pass');
  await club.press(first, late, 'Confirm');
  expect(await table.events()).toEqual(['play', 'pass']);
  expect(textOf(await club.run('game show', { text: true }, first))).toMatch(/```.*Z ?E ?B ?R ?A.*```/s);
});

test('a refusal speaks of the board, and Try again keeps what was typed', async () => {
  const club = await openClub();
  const table = await startGame(club, { racks });
  const [first, second] = table.seats;
  expect(textOf(await table.preview(first, 'zebra', '1A'))).toContain('H8');
  await table.play(first, 'zebra', '8h');
  const crossing = await table.preview(second, 'ox', '7H');
  expect([textOf(crossing), labelsOf(crossing)]).toEqual([expect.stringMatching(/OZ.*H7/), ['Try again', 'Dispute']]);
  for (const word of ['jumbo', 'e', '*qu`o', '8Z quote', '(quote)', '(zebra)', 'zebra'])
    expect(isRefusal(await table.preview(second, word)), word).toBe(true);

  const opened = await club.click(second, crossing, 'Try again');
  expect(opened.form.components.map(({ component }) => component.value)).toEqual(['ox', '7H']);
  expect(titleOf(await club.submit(opened, { word: 'quiz', at: '' }))).toBe('H5 QUI(Z): 22 points');
});

test('a blank goes where it costs least, unless brackets insist', async () => {
  const club = await openClub();
  const table = await startGame(club, { racks: ['ZEBRA?S', 'QUIXOTE'] });
  const [first] = table.seats;
  expect(titleOf(await table.preview(first, 'zebras', '8H'))).toBe('8H ZEBRAS: 36 points');
  expect(titleOf(await table.preview(first, 'breeza', '8H'))).not.toContain('points');
  expect(titleOf(await table.preview(first, 'bazars', '8D'))).toMatch(/^8D B(\[A\]ZA|AZ\[A\])RS: 38 points$/);
  await table.play(first, '[z]ebra', '8H');
  expect(textOf(table.board)).toMatch(/8H \[Z\]EBRA.*14 points/);
});

test('tiles of several letters are typed as they are spelled', async () => {
  const club = await openClub();
  const file = { name: 'list.txt', data: Buffer.from('chorro\nñu') };
  await club.run('settings wordlist', { file, name: 'Club list', tiles: 'es' }, club.manager());
  const table = await startGame(club, {
    tiles: 'es',
    racks: [
      ['CH', 'O', 'O', '?', 'A', 'E', 'S'],
      ['LL', 'L', ...'AEIOU'],
    ],
  });
  await table.play(table.seats[0], 'chorro', '8H');
  expect(textOf(table.board)).toMatch(/8H CHO\[RR\]O.*14 points/);
  await club.fill(table.seats[1], table.board, 'Exchange', { tiles: 'll l' });
  expect((await table.match()).game.events[1].tiles).toEqual(['L', 'LL']);
});

test('an exchange tells the others only how many, and no rack shows before the end', async () => {
  const club = await openClub();
  const table = await startGame(club, { racks: ['JKQVWX?', 'AEINRST'] });
  const [first, second] = table.seats;
  const forms = [await club.click(first, table.board, 'Exchange'), await club.click(first, table.board, 'Exchange')];
  for (const tiles of ['zz', '4', ' ']) await club.submit(forms[0], { tiles });
  expect(await table.events()).toEqual([]);
  await club.submit(forms[0], { tiles: 'j k,q?' });
  await table.confirm(second, 'Pass');
  await club.submit(forms[1], { tiles: 'v' });
  expect(await table.events()).toEqual(['exchange', 'pass']);

  const exported = await club.run('privacy export', {}, second);
  expect(String(exported.attachments[0].data)).toContain('A E I N R S T');
  const seen = [...publicMessages(club), exported].map(({ attachments, ...message }) => [
    message,
    attachments.map(({ description, name, data }) => [description, name.endsWith('.png') || String(data)]),
  ]);
  expect(JSON.stringify(seen)).not.toMatch(/J\W*K\W*Q|V\W*W\W*X/);
  expect(textOf(publicMessages(club).at(-2))).toContain('4 tiles');
});

test('an edit that Discord holds up or refuses delays no turn, and a stale button answers privately', async () => {
  const club = await openClub();
  club.expectFaults = true;
  const table = await startGame(club, { racks });
  const [first, second] = table.seats;
  const opening = table.board;
  club.discord.interceptOnce(/PATCH .*channels/, async () => {
    await until('the next turn', () => table.board !== opening);
    return { status: 403, body: { code: 50013, message: 'Missing Permissions' } };
  });
  await table.play(first, 'zebra');
  expect([table.board.pinged, club.logs.find(({ err }) => err)?.err.code]).toEqual([[second.id], 50013]);
  expect(isRefusal(await club.press(first, opening, 'Pass'))).toBe(true);
});

test.each([
  ['single', 34, 1],
  ['five', 39, 1],
  ['double', 34, 0],
])('under %s a valid play stands, and a phony comes off', async (challenge, score, toMove) => {
  const club = await openClub();
  const table = await startGame(club, { racks, challenge });
  const [first, second] = table.seats;
  expect(isRefusal(await table.preview(first, 'zebra'))).toBe(true);
  await table.play(first, 'zerba', '8H');
  expect(isRefusal(await club.press(first, table.board, 'Challenge'))).toBe(true);
  const isFree = challenge === 'single';
  const last = isFree ? [table.board, 'Challenge'] : [await club.press(second, table.board, 'Challenge'), 'Confirm'];
  await Promise.all([club.click(second, ...last), club.click(second, ...last)]);
  expect(publicMessages(club).findLast(({ pinged }) => pinged.includes(first.id))).toMatchObject({
    content: expect.stringContaining('challenged off'),
    components: [],
  });
  expect(await table.summary()).toMatchObject({ scores: [0, 0], toMove: 1, bag: 86 });
  expect(rackOf(await club.press(first, table.board, 'Rack')).join('')).toBe('ABERSTZ');

  await table.confirm(second, 'Pass');
  await table.play(first, 'zebra', '8H');
  expect(textOf(table.board)).not.toContain('equine');
  await (isFree ? club.press(second, table.board, 'Challenge') : table.confirm(second, 'Challenge'));
  expect(await table.summary()).toMatchObject({ scores: [score, 0], toMove });
  expect(labelsOf(table.board)).not.toContain('Challenge');
  expect(table.board.pinged).toEqual(toMove === 0 ? [first.id] : []);
});

test.each(['Accept', 'Challenge', 'the clock'])('the play that goes out is answered by %s', async (answer) => {
  const club = await openClub();
  const table = await startGame(club, { racks: ['ZEBRA', 'QI'], bag: '', challenge: 'double' });
  const [first, second] = table.seats;
  await table.play(first, 'zebra', '8H');
  expect(labelsOf(table.board)).toEqual(['Rack', 'Accept', 'Challenge', 'Resign']);
  if (answer === 'Challenge') await table.confirm(second, answer);
  else await (answer === 'the clock' ? club.wait(3 * DAY) : club.press(second, table.board, answer));
  for (const text of ['Game over', '8H ZEBRA', '+22', `${first.name}: 56`, `${first.name} wins!`])
    expect(textOf(table.board)).toContain(text);
});

test('with four players, one who resigns is passed over, and the play in question stays in view', async () => {
  const club = await openClub();
  const table = await startGame(club, { players: 4, racks: RACKS, challenge: 'five' });
  const [first, second, third, fourth] = table.seats;
  await table.play(first, 'zerba', '8H');
  expect(isRefusal(await club.press(third, table.board, 'Challenge'))).toBe(true);
  const deadline = () => /<t:\d+/.exec(textOf(table.board))[0];
  const dueAt = deadline();
  club.skip(MINUTE);
  await table.confirm(third, 'Resign');
  expect([table.board.pinged, deadline()]).toEqual([[], dueAt]);
  expect(textOf(table.board)).toContain('8H ZERBA');
  await table.confirm(second, 'Challenge');
  expect(textOf(table.board)).toContain('8H ZERBA');
  expect(await table.summary()).toMatchObject({ scores: [0, 0, 0, 0], bag: 79 });

  await table.confirm(second, 'Pass');
  expect(table.board.pinged).toEqual([fourth.id]);
  await table.confirm(fourth, 'Resign');
  await table.confirm(first, 'Resign');
  expect([titleOf(table.board), table.board.pinged]).toEqual([`${second.name} wins!`, [second.id]]);
});

test('a ruling counts from the next play on, and never for its maker', async () => {
  const club = await openClub();
  const members = [club.moderator('Amber'), club.moderator('Ben')];
  const table = await startGame(club, { racks, members });
  const [first] = table.seats;
  await rule(club, first, 'zerba', 'allow');
  expect(isRefusal(await table.preview(first, 'zerba'))).toBe(true);
  await rule(club, table.seats[1], 'zebra', 'reject');
  const preview = await table.preview(first, 'zebra');
  expect(labelsOf(preview)).toContain('Confirm');
  await rule(club, club.moderator(), 'zerba', 'allow');
  await table.play(first, 'zerba');
  expect(await table.events()).toEqual(['play']);

  club.skip(MINUTE);
  const next = await startGame(club, { racks, members, challenge: 'single' });
  await next.play(next.seats[0], 'zarbe', '8H');
  await rule(club, club.moderator(), 'zarbe', 'allow');
  await club.press(next.seats[1], next.board, 'Challenge');
  expect(await next.events()).toEqual(['play', 'withdrawal']);
});

test('a slur is scored, and masked wherever others look', async () => {
  const club = await openClub();
  const table = await startGame(club, { racks: ['WOPAEIT', 'QUIXOTE'] });
  const [first, second] = table.seats;
  await table.play(first, 'wop', '8H');
  expect(textOf(table.board)).toContain(`${first.name}: 16`);
  const text = await club.run('game show', { text: true }, second);
  await table.confirm(second, 'Pass');
  await table.confirm(first, 'Resign');
  await club.run('stats', {}, first);
  await club.run('history', {}, first);
  await club.run('leaderboard', { of: 'games' }, first);
  const review = answerOf(
    await club.settle(club.discord.app.press(second, table.board, buttonId(table.board, 'Review'))),
  );
  for (const { embeds, components, attachments } of [...publicMessages(club), text, review])
    expect(JSON.stringify([embeds, components, attachments.map(({ description }) => description)])).not.toMatch(
      /W ?O ?P/,
    );
});
