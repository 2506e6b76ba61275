import { expect, test } from 'vitest';
import { newId } from '../../../src/simulator/people.ts';
import { HOUR, MINUTE, openClub } from '../../support/club.ts';
import { invite, mention, play, playDuel, startDuel } from '../../support/duels.ts';
import { answerOf, buttonId, labelsOf, rackOf, textOf, titleOf, until } from '../../support/reading.ts';
import { wordsFor } from '../../support/words.ts';

async function withPlayers() {
  const club = await openClub();
  return { club, ann: club.member('Ann'), bob: club.member('Bob'), cy: club.member('Cy') };
}

const board = async (club) => (await club.run('leaderboard')).embeds[0].description.replaceAll('*', '');

test('a whole duel is one message, from invitation to rematch', async () => {
  const { club, ann, bob, cy } = await withPlayers();
  const duel = await invite(club, ann, bob);
  expect(duel.pinged).toEqual([bob.id]);
  expect(textOf(duel)).toMatch(/Waiting for .* to accept, until <t:/);
  for (const actor of [ann, cy]) expect((await club.press(actor, duel, 'Accept')).onlyFor).toBe(actor.id);

  await club.restart();
  expect((await club.press(bob, duel, 'Accept')).pinged).toEqual([ann.id]);
  const { best, worst } = wordsFor(rackOf(duel));
  expect((await club.click(ann, duel, 'Play word')).form.components[0].label).toBe(`Rack: ${rackOf(duel).join(' ')}`);
  expect(titleOf(await club.press(cy, duel, 'Play word'))).toBe('You are not in this duel');
  expect(textOf(await play(club, ann, duel, 'qqqqq'))).toContain('The rack cannot make that word');
  expect(await play(club, ann, duel, best.toLowerCase())).toMatchObject({
    onlyFor: ann.id,
    embeds: [{ title: `Sealed: ${best}` }],
  });
  expect(textOf(duel)).toMatch(/Ann has sealed.*Waiting for Bob to play/s);
  expect(titleOf(await club.press(ann, duel, 'Play word'))).toBe('Your word is sealed');

  await play(club, bob, duel, worst);
  expect(textOf(duel)).toMatch(
    new RegExp(`^Player 1 wins!.*Ann: ${best},.*Bob: ${worst},.*Best word: ${best}.*1200 → 1216.*1200 → 1184`, 's'),
  );
  expect(duel.attachments).toHaveLength(1);
  expect(await board(club)).toBe('1. Ann: 1216 · 1 win, 0 losses, 0 ties\n2. Bob: 1184 · 0 wins, 1 loss, 0 ties');
  expect(textOf(await club.run('stats', { member: ann }))).toMatch(new RegExp(`1216.*1 win in a row.*${best}`, 's'));
  expect(textOf(await club.run('leaderboard', {}, { ...ann, guild: club.away }))).not.toContain('Ann');

  const id = buttonId(duel, 'Rematch');
  const presses = await Promise.all([bob, bob].map((actor) => club.settle(club.discord.app.press(actor, duel, id))));
  expect(presses.map(answerOf).filter(({ onlyFor }) => !onlyFor)).toMatchObject([{ pinged: [ann.id] }]);
  expect(labelsOf(duel)).toEqual([]);
});

test('wrong seatings are refused with examples', async () => {
  const { club, ann, bob } = await withPlayers();
  for (const p2 of ['zebra', `<@!${ann.id}>`, `<@&${newId()}>`, '@bob', `${mention(bob)} please`]) {
    const refusal = await club.run('duel', { p1: mention(ann), p2 }, ann);
    expect([refusal.onlyFor, textOf(refusal)]).toEqual([
      ann.id,
      expect.stringMatching(/p1:quiz p2:zebra.*p2:@friend.*@here/s),
    ]);
  }
  expect(textOf(await invite(club, ann, bob, { tiles: 'de' }))).toContain('no word list for German');
  await club.upload('cat\ndog');
  expect(textOf(await invite(club, ann, bob))).toContain('200 draws');
});

test('an invitation can be declined or withdrawn, or lapse, and a member has one out', async () => {
  const { club, ann, bob, cy } = await withPlayers();
  const first = await invite(club, ann, bob);
  expect(titleOf(await invite(club, ann, cy))).toBe('You have an invitation out');
  for (const label of ['Decline', 'Withdraw']) expect((await club.press(cy, first, label)).onlyFor).toBe(cy.id);
  expect(textOf(await club.press(bob, first, 'Decline'))).toContain('declined');
  expect(textOf(await club.press(ann, await invite(club, ann, bob), 'Withdraw'))).toContain('withdrawn');

  const last = await invite(club, ann, bob);
  await club.wait(10 * MINUTE - 1);
  const accept = buttonId(last, 'Accept');
  club.skip(1);
  expect(titleOf(answerOf(await club.settle(club.discord.app.press(bob, last, accept))))).toBe('The duel has moved on');
  expect([textOf(last), labelsOf(last)]).toEqual([expect.stringContaining('lapsed'), []]);
});

test('an open seat goes to one member, and a member plays one duel at a time', async () => {
  const { club, ann, bob, cy } = await withPlayers();
  const dee = club.member('Dee');
  const [toBob, toCy] = [await invite(club, dee, bob), await invite(club, club.member('Eve'), cy)];
  const duel = await club.run('duel', { p1: mention(ann), p2: '@here' }, ann);
  expect(duel.pinged).toEqual([]);
  await Promise.all([bob, cy].map((actor) => club.press(actor, duel, 'Accept')));
  const [seated, other] = textOf(duel).includes('Player 2: Bob') ? [bob, toBob] : [cy, toCy];
  expect(textOf(duel)).toContain(`Player 2: ${seated.name}`);
  expect(titleOf(await club.press(seated, other, 'Accept'))).toBe('You are in a duel already');
  expect(titleOf(await invite(club, club.member('Fay'), ann))).toBe('A player is in another duel');
});

test('a third member’s invitation needs both players', async () => {
  const { club, ann, bob, cy } = await withPlayers();
  const duel = await club.run('duel', { p1: mention(ann), p2: mention(bob) }, cy);
  expect(duel.pinged).toEqual([ann.id, bob.id]);
  await club.press(ann, duel, 'Accept');
  expect(rackOf(duel)).toEqual([]);
  await club.press(bob, duel, 'Accept');
  expect(rackOf(duel)).toHaveLength(7);
});

test('practice starts at once from the member menu, and is unrated', async () => {
  const { club, ann } = await withPlayers();
  const duel = answerOf(await club.settle(club.discord.app.userMenu(ann, 'Duel', club.discord.bot)));
  await play(club, ann, duel, wordsFor(rackOf(duel)).worst);
  expect(textOf(duel)).toMatch(/^Player 2 wins!.*Triple Word \(medium\).*practice/s);
  expect(rackOf(await club.press(ann, duel, 'Rematch'))).toHaveLength(7);
  expect(await board(club)).toContain('Nobody');
});

test('rounds add up, the last reveal stays in view, and a duel left alone ends as it stands', async () => {
  const { club, ann, bob } = await withPlayers();
  const { duel, best, worst } = await startDuel(club, ann, bob, { rounds: 3 });
  const oldForm = await club.click(bob, duel, 'Play word');
  await play(club, ann, duel, best);
  await club.wait(3 * MINUTE);
  expect(textOf(duel)).toMatch(/Waiting for Ann and Bob to press Next rack.*Bob: no word/s);

  await club.press(ann, duel, 'Next rack');
  expect(rackOf(duel)).toEqual([]);
  expect((await club.press(bob, duel, 'Next rack')).pinged).toEqual([ann.id]);
  expect(textOf(duel)).toMatch(new RegExp(`round 2 of 3.*Rack: .*Round 1.*Ann: ${best}`, 's'));
  expect(titleOf(await club.submit(oldForm, { word: worst }))).toBe('The duel has moved on');

  const second = wordsFor(rackOf(duel));
  for (const actor of [ann, bob]) await play(club, actor, duel, second.worst);
  await club.wait(10 * MINUTE);
  expect(textOf(duel)).toMatch(/^Player 1 wins!.*after 2 of 3 rounds.*1216/s);
});

test('a deadline that fell due while the bot was down fires, even if its message cannot be edited', async () => {
  const { club, ann, bob } = await withPlayers();
  club.expectFaults = true;
  const { duel, best, worst } = await startDuel(club, ann, bob, { rounds: 2 });
  await play(club, ann, duel, best);
  await play(club, bob, duel, worst);
  club.discord.channelAccess = false;
  await club.restart(() => club.skip(HOUR));
  await club.wait(HOUR);
  expect(await board(club)).toMatch(/Ann: 1216 · 1 win/);

  // The next press brings a token, and with it the message catches up.
  await club.press(ann, duel, 'Next rack');
  expect(titleOf(duel)).toBe('Player 1 wins!');
});

test('an edit that failed is sent again, and its sealed word stays out of the log', async () => {
  const { club, ann, bob } = await withPlayers();
  club.expectFaults = true;
  const { duel, best, worst } = await startDuel(club, ann, bob);
  club.discord.interceptOnce(/POST \/webhooks/, () => ({
    status: 400,
    body: { code: 50035, message: 'Invalid Form Body' },
  }));
  await play(club, ann, duel, best);
  for (let tries = 0; tries < 4; tries++) club.discord.interceptOnce(/PATCH/, () => ({ status: 503 }));
  await play(club, bob, duel, worst);
  expect(titleOf(duel)).toBe('Duel');
  await club.wait(5000);
  expect(titleOf(duel)).toBe('Player 1 wins!');
  expect(club.logs.filter(({ err }) => err)).toHaveLength(2);
  expect(JSON.stringify(club.logs)).not.toContain(best);
});

test('a late edit never replaces a newer state', async () => {
  const { club, ann, bob } = await withPlayers();
  const { duel, best, worst } = await startDuel(club, ann, bob);
  const forms = [await club.click(ann, duel, 'Play word'), await club.click(bob, duel, 'Play word')];
  let release: () => void;
  club.discord.interceptOnce(
    /PATCH/,
    () =>
      new Promise((resolve) => {
        release = () => resolve(undefined);
      }),
  );
  await club.discord.app.submit(forms[0], { word: best });
  await until('the first edit', () => release);
  await club.discord.app.submit(forms[1], { word: worst });
  const titles = [];
  club.discord.on('request', ({ route }) => route.startsWith('PATCH') && titles.push(titleOf(duel)));
  release();
  await club.settle();
  expect(titles.join()).toMatch(/^Duel(,Player 1 wins!)+$/);
});

test('a duel is unrated without a word from each, and after a pair’s third of the day', async () => {
  const { club, ann, bob, cy } = await withPlayers();
  const { duel, best } = await startDuel(club, ann, cy);
  await play(club, ann, duel, best);
  await club.wait(3 * MINUTE);
  expect(textOf(duel)).toContain('only if both members play a word');

  for (const pair of [
    [ann, bob],
    [bob, ann],
    [ann, bob],
  ])
    await playDuel(club, ...pair);
  expect(textOf((await playDuel(club, ann, bob)).duel)).toContain('first 3 duels of the day');
  await club.wait(12 * HOUR);
  await playDuel(club, ann, bob);
  expect(textOf(await club.run('stats', {}, ann))).toMatch(/3 wins, 1 loss, 0 ties.*2 wins in a row/s);
});

test('an allowed word corrects its duel once, from the ratings it was played at', async () => {
  const { club, ann, cy } = await withPlayers();
  const bob = club.moderator('Bob');
  const { duel, nonsense } = await playDuel(club, ann, bob, ['nonsense', 'worst']);
  await playDuel(club, ann, cy);
  expect(await board(club)).toMatch(/Bob: 1216.*Ann: 1201.*Cy: 1183/s);

  expect(titleOf(await club.press(bob, duel, 'Dispute'))).toBe('You have nothing to dispute');
  const card = await club.press(ann, duel, 'Dispute');
  expect([titleOf(card), labelsOf(duel)]).toEqual([`Case #1: ${nonsense}`, ['Rematch']]);
  expect(titleOf(await club.press(bob, card, 'Reject'))).toBe('You played in this duel');
  expect(titleOf(await club.run('ruling set', { word: nonsense, verdict: 'reject', reason: 'mine' }, bob))).toBe(
    'You played in this duel',
  );

  const mod = club.moderator();
  await club.fill(mod, card, 'Allow', { reason: 'fine' });
  expect(textOf(duel)).toMatch(/^Player 1 wins!.*allowed by a ruling.*Ann: 1200 → 1216/s);
  const corrected = await board(club);
  expect(corrected).toMatch(/Ann: 1233 · 2 wins, 0 losses.*Bob: 1184 · 0 wins, 1 loss.*Cy: 1183/s);
  expect(textOf(await club.run('stats', {}, ann))).toContain('2 wins in a row');

  await club.run('ruling remove', { word: nonsense }, mod);
  await club.run('ruling set', { word: nonsense, verdict: 'allow', reason: 'again' }, mod);
  expect(await board(club)).toBe(corrected);
});

test('a duel joins the open case for its word, and Dispute goes after 24 hours', async () => {
  const { club, ann, bob } = await withPlayers();
  const { duel, nonsense } = await playDuel(club, ann, bob, ['worst', 'nonsense']);
  const late = await playDuel(club, club.member('Dee'), club.member('Eve'), ['worst', 'nonsense']);
  const card = await club.run('dispute', { word: nonsense });
  await club.wait(24 * HOUR - 1);
  expect(titleOf(await club.press(bob, duel, 'Dispute'))).toContain('joined Case #1');
  await club.wait(1);
  expect(labelsOf(late.duel)).toEqual(['Rematch']);
  await club.fill(club.moderator(), card, 'Allow', { reason: 'fine' });
  expect(titleOf(duel)).toBe('Player 2 wins!');
});

test('a word that was allowed after the reveal counts when Dispute is pressed, unless a player allowed it', async () => {
  const { club, ann, bob } = await withPlayers();
  const judge = club.moderator('Judge');
  for (const [player, result] of [
    [ann, 'Player 1 wins!'],
    [judge, 'Player 2 wins!'],
  ]) {
    const { duel, nonsense } = await playDuel(club, player, bob, ['nonsense', 'worst']);
    await club.run('ruling set', { word: nonsense, verdict: 'allow', reason: 'fine' }, judge);
    expect(titleOf(await club.press(player, duel, 'Dispute'))).toBe(`${nonsense} is allowed`);
    expect(titleOf(duel)).toBe(result);
  }
});

test('an invitation can be withdrawn from the refusal that names it', async () => {
  const { club, ann, bob, cy } = await withPlayers();
  const first = await invite(club, ann, bob);
  expect(labelsOf(await club.press(ann, await invite(club, ann, cy), 'Withdraw'))).toEqual([]);
  expect(textOf(first)).toContain('withdrawn');
  expect((await invite(club, ann, cy)).pinged).toEqual([cy.id]);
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

test('an open round bars look-ups everywhere, without naming the server', async () => {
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
  for (const refusal of refusals) expect(textOf(refusal)).toMatch(/^No look-ups(?!.*Home)/s);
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

test('the leaderboard has pages, and names that stay text', async () => {
  const { club, ann } = await withPlayers();
  for (let pair = 0; pair < 6; pair++) await playDuel(club, club.member(`_w${pair}_`), club.member(`l${pair}`));
  const leaderboard = await club.run('leaderboard');
  expect(leaderboard.embeds[0].description).toContain('\\_w0\\_');
  expect(textOf(await club.press(ann, leaderboard, 'Next'))).toMatch(/11\. l\d.*12\. l\d/s);
});
