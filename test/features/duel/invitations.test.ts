import { expect, test } from 'vitest';
import { newId } from '../../../src/simulator/people.ts';
import { HOUR } from '../../support/club.ts';
import { deleteData, invite, mention, play, playOwn, startDuel, withPlayers } from '../../support/duels.ts';
import { answerOf, buttonId, labelsOf, rackOf, textOf, titleOf } from '../../support/reading.ts';
import { wordsFor } from '../../support/words.ts';

test('wrong seatings are refused with examples', async () => {
  const { club, ann, bob } = await withPlayers();
  for (const p2 of ['zebra', `<@&${newId()}>`, '@bob', `${mention(bob)} please`]) {
    const refusal = await club.run('duel', { p1: mention(ann), p2 }, ann);
    expect([refusal.onlyFor, textOf(refusal)]).toEqual([
      ann.id,
      expect.stringMatching(/p1:@friend.*@here.*p1:quiz p2:zebra/s),
    ]);
  }
  expect(textOf(await club.run('duel', { p1: mention(ann), p2: `<@!${ann.id}>` }, ann))).toContain('same player');
  expect((await club.run('duel', { p1: mention(ann) }, ann)).onlyFor).toBe(ann.id);
  await club.upload('zzz\nqqq');
  expect(textOf(await invite(club, ann, bob))).toContain('too short');
});

test('two words keep their numbers, and two members’ names get a button for the real duel', async () => {
  const { club, ann, bob } = await withPlayers();
  const names = () => club.run('duel', { p1: 'bob', p2: 'ANN' }, ann);
  expect(labelsOf(await names())).toEqual([]);
  await startDuel(club, ann, bob);
  const scored = await names();
  expect(titleOf(scored)).toBe('Player 1 wins!');
  const real = await club.press(ann, scored, 'Start their duel');
  expect([real.pinged, real.content]).toEqual([[bob.id], expect.stringContaining('Ann challenges you')]);

  await startDuel(club, club.member('Bob'), club.member('Dee'));
  expect(labelsOf(await names())).toEqual([]);
});

test('with no opponent, or one plain word, /duel asks whom and keeps its other options', async () => {
  const { club, ann, bob } = await withPlayers();
  const ask = (options) => club.run('duel', options, ann);
  const question = await ask({ p1: 'bob', rounds: 2 });
  expect([question.onlyFor, titleOf(question)]).toEqual([ann.id, 'Who do you want to duel?']);
  expect([textOf(question).includes('an @'), textOf(await ask({})).includes('an @')]).toEqual([true, false]);
  const toBob = await club.chooseMember(ann, question, bob);
  expect([toBob.pinged, textOf(toBob), labelsOf(question)]).toEqual([[bob.id], expect.stringContaining('2 racks'), []]);
  expect(labelsOf(await club.press(ann, await ask({}), 'Anyone'))).toContain('Accept');
  expect(textOf(await club.press(ann, await ask({ level: 'expert' }), 'Practice'))).toMatch(/rack 1 of 3.*\(expert\)/s);
  const newcomer = club.member('Newcomer');
  expect(textOf(await club.press(newcomer, await club.run('duel', {}, newcomer), 'Practice'))).toContain('(easy)');
  expect((await invite(club, ann, bob, { level: 'easy' })).onlyFor).toBe(ann.id);
});

test('Duel me starts a practice duel at easy, and leaves its message alone', async () => {
  const { club, ann } = await withPlayers();
  const help = await club.run('help', {}, ann);
  const duel = await club.press(ann, help, 'Duel me');
  expect([rackOf(duel).length, textOf(duel)]).toEqual([7, expect.stringContaining('Triple Word (easy)')]);
  expect(labelsOf(help)).toContain('Duel me');
});

test('an invitation can be declined or withdrawn, or lapse after 48 hours and be made again', async () => {
  const { club, ann, bob, cy } = await withPlayers();
  const first = await club.run('duel', { p1: mention(bob) }, ann);
  expect(first.pinged).toEqual([bob.id]);
  for (const label of ['Decline', 'Withdraw']) expect((await club.press(cy, first, label)).onlyFor).toBe(cy.id);
  expect(textOf(await club.press(bob, first, 'Decline'))).toContain('declined');
  expect(textOf(await club.press(ann, await invite(club, ann, bob), 'Withdraw'))).toContain('withdrawn');

  const last = await invite(club, ann, bob, { rounds: 3 });
  await club.wait(48 * HOUR - 1);
  const accept = buttonId(last, 'Accept');
  club.skip(1);
  expect(answerOf(await club.settle(club.discord.app.press(bob, last, accept))).onlyFor).toBe(bob.id);
  await club.wait(0);
  expect(labelsOf(last)).toEqual(['Invite again']);

  expect((await club.press(cy, last, 'Invite again')).onlyFor).toBe(cy.id);
  const again = await club.press(ann, last, 'Invite again');
  expect([again.pinged, labelsOf(last)]).toEqual([[bob.id], []]);
  await club.press(bob, again, 'Accept');
  expect([titleOf(again), rackOf(again).length]).toEqual([expect.stringContaining('1 of 3'), 7]);
});

test('an open seat goes to one member, and a duel is not live while a player has another rack open', async () => {
  const { club, ann, bob, cy } = await withPlayers();
  const duel = await club.run('duel', { p1: '@here' }, ann);
  expect(duel.pinged).toEqual([]);
  const answers = await Promise.all([bob, cy].map((actor) => club.press(actor, duel, 'Accept')));
  expect(answers.filter(({ onlyFor }) => onlyFor)).toHaveLength(1);
  const seated = answers[0].onlyFor ? cy : bob;
  expect(textOf(duel)).toContain(seated.name);

  const other = await invite(club, club.member('Dee'), seated);
  await club.press(seated, other, 'Accept');
  expect([rackOf(other), labelsOf(other)]).toEqual([[], ['Start']]);
  for (const message of [other, await club.run('daily', {}, seated)]) {
    const refusal = await club.press(seated, message, 'Start');
    expect([rackOf(refusal), textOf(refusal)]).toEqual([[], expect.stringContaining(duel.id)]);
  }
  await play(club, seated, duel, wordsFor(rackOf(duel)).best);
  expect(rackOf(await club.press(seated, other, 'Start'))).toHaveLength(7);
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

test('a member has 25 invitations out and 10 duels going, in each server', async () => {
  const { club, ann, cy } = await withPlayers();
  const invitations = [];
  for (let count = 0; count < 25; count++) {
    // A restart forgets how fast she types.
    if (count === 15) await club.restart();
    const guest = club.member(`Guest${count}`);
    invitations.push([guest, await invite(club, ann, guest)]);
    club.skip(1000);
  }
  const refusal = await invite(club, ann, cy);
  expect([refusal.onlyFor, textOf(refusal)]).toEqual([ann.id, expect.stringContaining('25')]);
  expect((await invite(club, { ...ann, guild: club.away }, cy)).pinged).toEqual([cy.id]);
  expect(labelsOf(await club.press(ann, refusal, 'Withdraw'))).toEqual([]);
  expect(labelsOf(invitations[0][1])).toEqual([]);
  const toCy = await invite(club, ann, cy);
  expect(toCy.pinged).toEqual([cy.id]);

  await club.wait(HOUR);
  const going = invitations.slice(1, 11);
  for (const [guest, duel] of going) expect(labelsOf(await club.press(guest, duel, 'Accept'))).toEqual(['Start']);
  expect((await club.press(cy, toCy, 'Accept')).onlyFor).toBe(cy.id);
  expect((await club.run('duel', { p1: mention(club.discord.bot) }, ann)).onlyFor).toBe(ann.id);
  const [[guest, duel]] = going;
  for (const player of [ann, guest]) await playOwn(club, player, duel, 'best');
  expect(labelsOf(await club.press(cy, toCy, 'Accept'))).toEqual(['Start']);
});

test('an invitation closes when either member deletes their data', async () => {
  const { club, ann, bob, cy } = await withPlayers();
  const invitations = [await invite(club, ann, bob), await invite(club, cy, ann)];
  await deleteData(club, ann);
  for (const duel of invitations) expect([labelsOf(duel), textOf(duel).includes('Ann')]).toEqual([[], false]);
});
