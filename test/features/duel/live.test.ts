import { expect, onTestFinished, test, vi } from 'vitest';
import * as dealing from '../../../src/features/racks/rules/deal.ts';
import { HOUR, MINUTE } from '../../support/club.ts';
import {
  deleteData,
  invite,
  play,
  playDuel,
  publicMessages,
  rowsOf,
  startDuel,
  tableOf,
  tryWord,
  watchChannel,
  withPlayers,
} from '../../support/duels.ts';
import { answerOf, buttonId, labelsOf, rackOf, textOf, titleOf, until } from '../../support/reading.ts';
import { pointsOn, wordsFor } from '../../support/words.ts';

test('a whole duel is one message, from invitation to rematch', async () => {
  const { club, ann, bob, cy } = await withPlayers();
  const duel = await invite(club, ann, bob);
  expect(duel.pinged).toEqual([bob.id]);
  expect(textOf(duel)).toMatch(`<t:${(club.discord.now() + 48 * HOUR) / 1000}:R>`);
  for (const actor of [ann, cy]) expect((await club.press(actor, duel, 'Accept')).onlyFor).toBe(actor.id);

  await club.restart();
  const sent = watchChannel(club);
  await club.wait(2 * MINUTE);
  await club.press(bob, duel, 'Accept');
  expect(sent()).toMatchObject([{ pinged: [ann.id] }]);
  const { best, worst } = wordsFor(rackOf(duel));
  expect((await club.click(ann, duel, 'Play word')).form.components[0].label).toBe(`Rack: ${rackOf(duel).join(' ')}`);
  expect((await club.press(cy, duel, 'Play word')).onlyFor).toBe(cy.id);
  expect((await play(club, ann, duel, 'qqqqq')).onlyFor).toBe(ann.id);
  expect(await play(club, ann, duel, best.toLowerCase())).toMatchObject({
    onlyFor: ann.id,
    embeds: [{ title: expect.stringContaining(best) }],
  });
  expect(textOf(duel)).toMatch(/Ann.*🔒.*\n.*Bob/);
  expect(textOf(duel)).not.toContain(best);
  expect((await club.press(ann, duel, 'Play word')).onlyFor).toBe(ann.id);

  await play(club, bob, duel, worst);
  expect(textOf(duel)).toMatch(
    new RegExp(`^Ann wins!.*Ann: ${best},.*Bob: ${worst},.*Par: \\d+.*1200 → 1216.*1200 → 1184`, 's'),
  );
  expect(duel.attachments).toMatchObject([{ description: expect.stringContaining('Ann wins!') }]);
  expect(await tableOf(club)).toEqual([
    '1. Ann: 1216 · 1 win, 0 losses, 0 ties',
    '2. Bob: 1184 · 0 wins, 1 loss, 0 ties',
  ]);
  expect(textOf(await club.run('stats', { member: ann }))).toMatch(new RegExp(`1216.*1 win in a row.*${best}`, 's'));
  expect(rowsOf(await club.run('leaderboard', {}, { ...ann, guild: club.away }))).toEqual([]);

  const id = buttonId(duel, 'Rematch');
  const presses = await Promise.all([bob, bob].map((actor) => club.settle(club.discord.app.press(actor, duel, id))));
  expect(presses.map(answerOf).filter(({ onlyFor }) => !onlyFor)).toMatchObject([{ pinged: [ann.id] }]);
  expect(labelsOf(duel)).not.toContain('Rematch');
});

test('practice starts at once from the member menu, and is unrated', async () => {
  const { club, ann } = await withPlayers();
  const duel = answerOf(await club.settle(club.discord.app.userMenu(ann, 'Duel', club.discord.bot)));
  for (const isLast of [false, false, true]) {
    await play(club, ann, duel, wordsFor(rackOf(duel)).worst);
    if (!isLast) await club.press(ann, duel, 'Next rack');
  }
  expect(textOf(duel)).toMatch(/^Triple Word \(medium\) wins!.*practice/s);
  expect(rackOf(await club.press(ann, duel, 'Rematch'))).toHaveLength(7);
  expect(await tableOf(club)).toEqual([]);
});

test('racks add up, the last reveal stays in view, and the picture crowns the winner of them all', async () => {
  const { club, ann, bob } = await withPlayers();
  const { duel, best, worst } = await startDuel(club, ann, bob, { rounds: 2 });
  const oldForm = await club.click(bob, duel, 'Play word');
  await play(club, ann, duel, best);
  await club.wait(3 * MINUTE);
  expect([textOf(duel), labelsOf(duel)]).toEqual([expect.stringContaining('Bob: no word'), ['Next rack', 'Dispute']]);

  const sent = watchChannel(club);
  await club.press(ann, duel, 'Next rack');
  expect(rackOf(duel)).toEqual([]);
  await club.press(bob, duel, 'Next rack');
  expect(sent()).toEqual([]);
  expect(textOf(duel)).toMatch(new RegExp(`2 of 2.*Rack: .*Rack 1.*Ann: ${best}`, 's'));
  expect(titleOf(await club.submit(oldForm, { word: worst }))).toBe('The duel has moved on');

  const second = wordsFor(rackOf(duel));
  await play(club, ann, duel, second.nonsense);
  await play(club, bob, duel, second.worst);
  expect(textOf(duel)).toMatch(/^Ann wins!.*1216/s);
  expect(duel.attachments[0].description.match(/\w+ wins!/g)).toEqual(['Ann wins!']);
});

test('a live duel pings once, leaves no trail of private notes, and ends in a new message', async () => {
  const { club, ann, bob } = await withPlayers();
  const duel = await club.run('duel', { p1: `<@${bob.id}>` }, ann);
  const notes = () => [...club.discord.messages.values()].filter(({ onlyFor }) => onlyFor).map(titleOf);
  await club.press(bob, duel, 'Accept');
  const totals = [0, 0];
  for (const isLast of [false, false, true]) {
    expect(notes()).toEqual([]);
    const rack = rackOf(duel);
    const { best, worst, nonsense } = wordsFor(rack);
    await tryWord(club, ann, await tryWord(club, ann, duel, nonsense), best, 'Try another');
    const shuffled = await club.press(bob, duel, 'Shuffle');
    expect([notes(), rackOf(shuffled).toSorted()]).toEqual([[`Your word: ${best}`, titleOf(duel)], rack.toSorted()]);
    await play(club, bob, shuffled, worst);
    expect(notes()).toEqual([`Your word: ${worst}`]);
    expect(textOf(duel)).toMatch(new RegExp(`Ann: ${best},.* = .*Bob: ${worst},.*Par: `, 's'));
    expect(textOf(duel)).not.toContain(nonsense);
    for (const [side, word] of [best, worst].entries()) totals[side] += pointsOn(rack, word);
    for (const player of isLast ? [] : [ann, bob]) await club.press(player, duel, 'Next rack');
  }
  const [, begun, ended, ...more] = publicMessages(club);
  expect([begun.pinged, begun.content, more]).toEqual([[ann.id], expect.stringContaining('duel is on'), []]);
  expect(textOf(ended)).toContain(`Ann wins!\nAnn: ${totals[0]} points\nBob: ${totals[1]} points`);

  const again = await club.press(bob, ended, 'Rematch');
  expect([again.pinged, labelsOf(ended)]).toEqual([[ann.id], []]);
  await club.press(ann, again, 'Decline');
  expect(labelsOf(ended)).toEqual(['Rematch']);
});

test('a result gives a meaning once, though two racks have the same par word', async () => {
  const { dealRack } = dealing;
  let first = null;
  const spy = vi.spyOn(dealing, 'dealRack').mockImplementation((...args) => (first ??= dealRack(...args)));
  onTestFinished(() => spy.mockRestore());
  const { club, ann, bob } = await withPlayers();
  const { duel, worst } = await startDuel(club, ann, bob, { rounds: 2 });
  for (const player of [ann, bob]) await play(club, player, duel, worst);
  for (const player of [ann, bob]) await club.press(player, duel, 'Next rack');
  for (const player of [ann, bob]) await play(club, player, duel, worst);
  expect(textOf(duel).match(/⛳|📖/gu)).toEqual(['⛳', '📖', '⛳']);
});

test('an invitation warns that a quick Accept starts both clocks, until the host has played first', async () => {
  const { club, ann, bob } = await withPlayers();
  const duel = await invite(club, ann, bob);
  expect(textOf(duel)).toContain('within 2 minutes, you both start right away');
  await club.press(ann, duel, 'Play first');
  expect(textOf(duel)).toContain('each. Play whenever suits you');
});

test('when time runs out the last word tried is sealed, but a forfeit keeps it private and says what it was', async () => {
  const { club, ann, bob, cy } = await withPlayers();
  const timed = await startDuel(club, ann, bob);
  await tryWord(club, ann, timed.duel, timed.nonsense);
  await club.wait(3 * MINUTE);
  expect(textOf(timed.duel)).toContain(`Ann: ${timed.nonsense} ❌`);

  const { duel, nonsense } = await startDuel(club, bob, cy);
  await tryWord(club, bob, duel, nonsense);
  await deleteData(club, cy);
  const told = publicMessages(club).at(-1);
  for (const text of [textOf(duel), told.content, textOf(await club.run('history', {}, bob))])
    expect(text).toContain('forfeit');
  expect([told.pinged, (await club.dump()).includes(nonsense)]).toEqual([[bob.id], false]);
});

test('the reveal says what the winning word and the par word mean', async () => {
  const { club, ann, bob } = await withPlayers();
  const { duel, worst } = await playDuel(club, ann, bob, ['worst', 'nonsense']);
  const [, par] = /Par: \d+ for ([A-Z]+)/.exec(textOf(duel));
  for (const word of [worst, par]) expect(textOf(duel)).toMatch(new RegExp(`^📖 ${word}: .*[a-z]{3}`, 'mu'));
});

test('a deadline that fell due while the bot was down fires, even if its message cannot be edited', async () => {
  const { club, ann, bob } = await withPlayers();
  club.expectFaults = true;
  const { duel, best, worst } = await startDuel(club, ann, bob, { rounds: 2 });
  await play(club, ann, duel, best);
  await play(club, bob, duel, worst);
  club.discord.channelAccess = false;
  await club.restart(() => club.skip(HOUR));
  await club.wait(0);
  await club.wait(48 * HOUR);
  expect((await tableOf(club))[0]).toMatch(/Ann: 1216 · 1 win/);

  // The next press brings a token, and with it the message catches up.
  await club.press(ann, duel, 'Next rack');
  expect(titleOf(duel)).toBe('Ann wins!');
});

test('an edit that failed is sent again, and its sealed word stays out of the log', async () => {
  const { club, ann, bob } = await withPlayers();
  club.expectFaults = true;
  const { duel, best } = await startDuel(club, ann, bob);
  club.discord.interceptOnce(/POST \/webhooks/, () => ({
    status: 400,
    body: { code: 50035, message: 'Invalid Form Body' },
  }));
  await play(club, ann, duel, best);
  // Four tries with the token, and four in the channel.
  for (let tries = 0; tries < 8; tries++) club.discord.interceptOnce(/PATCH/, () => ({ status: 503 }));
  await club.wait(3 * MINUTE);
  expect(labelsOf(duel)).toContain('Play word');
  await club.wait(5000);
  expect(titleOf(duel)).toBe('Ann wins!');
  expect(club.logs.filter(({ err }) => err)).toHaveLength(3);
  expect(JSON.stringify(club.logs)).not.toContain(best);
});

test('a late edit never replaces a newer state', async () => {
  const { club, ann, bob } = await withPlayers();
  const { duel, best, worst } = await startDuel(club, ann, bob);
  const forms = [await club.click(ann, duel, 'Play word'), await club.click(bob, duel, 'Play word')];
  let release: () => void;
  club.discord.interceptOnce(
    /callback/,
    () =>
      new Promise((resolve) => {
        release = () => resolve(undefined);
      }),
  );
  const first = club.discord.app.submit(forms[0], { word: best });
  await until('the first edit', () => release);
  const second = club.discord.app.submit(forms[1], { word: worst });
  await until('the result', () =>
    club.db.selectFrom('contests').select('id').where('stage', '=', 'over').executeTakeFirst(),
  );
  const titles = [];
  club.discord.on('request', () => titles.push(titleOf(duel)));
  release();
  await club.settle(Promise.all([first, second]));
  expect(titles.join()).toMatch(/^(Duel,)*Ann wins!(,Ann wins!)*$/);
});

test('a duel is unrated if one never turned up, and after a pair’s third rated one of the day', async () => {
  const { club, ann, bob } = await withPlayers();
  const { duel, best } = await startDuel(club, ann, bob);
  await play(club, bob, duel, best);
  await club.wait(3 * MINUTE);
  expect([titleOf(duel), await tableOf(club)]).toEqual(['Bob wins!', []]);

  for (const pair of [
    [ann, bob],
    [bob, ann],
    [ann, bob],
  ])
    await playDuel(club, ...pair);
  const afterThree = await tableOf(club);
  expect(afterThree[0]).toContain('2 wins, 1 loss');
  expect(textOf((await playDuel(club, ann, bob)).duel)).toContain('Unrated');
  expect(await tableOf(club)).toEqual(afterThree);
  await club.wait(12 * HOUR);
  await playDuel(club, ann, bob);
  expect(textOf(await club.run('stats', {}, ann))).toMatch(/3 wins, 1 loss, 0 ties.*2 wins in a row/s);
});

test('the waiting player is pinged even if the answer to Accept is refused', async () => {
  const { club, ann, bob } = await withPlayers();
  club.expectFaults = true;
  const duel = await invite(club, ann, bob);
  club.discord.interceptOnce(/callback/, () => ({
    status: 404,
    body: { code: 10062, message: 'Unknown interaction' },
  }));
  club.discord.responseDeadlineMs = 1;
  await expect(club.press(bob, duel, 'Accept')).rejects.toThrow(/did not respond/);
  await until('the ping', () => [...club.discord.messages.values()].at(-1).pinged.includes(ann.id));
  await club.wait(5000);
  expect(rackOf(duel)).toHaveLength(7);
});

test('an open rack bars look-ups everywhere, without naming the server', async () => {
  const { club, ann, bob } = await withPlayers();
  const found = await club.run('find', { letters: 'retain?' }, ann);
  await startDuel(club, ann, bob);
  const elsewhere = { ...ann, guild: club.away };
  const refusals = [
    await club.run('find', { letters: 'abc' }, { ...ann, guild: null }),
    await club.run('judge', { words: 'qi' }, elsewhere),
    await club.run('define', { word: 'qi' }, elsewhere),
    await club.run('dispute', { word: 'qi' }, elsewhere),
    await club.press(ann, found, 'Next'),
  ];
  for (const refusal of refusals) expect(textOf(refusal)).toMatch(/^(No look-ups|Play your word first)(?!.*Home)/s);
  expect((await club.discord.app.autocomplete(elsewhere, 'define', { word: 'q' }, 'word')).choices).toEqual([]);
  const chat = answerOf(await club.discord.app.messageMenu(elsewhere, 'Score words', 'qi glomf'));
  for (const reply of [
    chat,
    await club.run('score', { word: 'qi' }, elsewhere),
    await club.run('duel', { p1: 'qi', p2: 'glomf' }, elsewhere),
  ]) {
    expect(textOf(reply)).not.toMatch(/valid|✅|❌/i);
  }
  club.skip(3 * MINUTE);
  expect(titleOf(await club.run('judge', { words: 'qi' }, elsewhere))).toBe('✅ ACCEPTABLE');
});
