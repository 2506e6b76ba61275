import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { casesOf, endingsOf, isValid, pingsOf, rule } from '../../support/cases.ts';
import { DAY, MINUTE, openClub } from '../../support/club.ts';
import { labelsOf, menuOf, textOf, titleOf } from '../../support/reading.ts';

test('a case is opened, ruled on after a restart, and never argued twice', async () => {
  const club = await openClub();
  const [ann, mod] = [club.member('Ann'), club.moderator()];
  const card = await club.run('dispute', { word: 'glomf', reason: 'we all say it' }, ann);
  expect(textOf(card)).toMatch(
    /^Case #1: GLOMF\nAsked by Ann.*we all say it.*not in the built-in English list.*11 points/s,
  );
  expect(textOf(await club.run('dispute', { word: 'GLÖMF' }))).toMatch(
    new RegExp(`Case #1.*open already.*${card.id}`, 's'),
  );
  expect(titleOf(await club.press(ann, card, 'Allow'))).toBe('Only moderators can rule');

  await club.restart();
  await club.fill(mod, card, 'Allow', { reason: '😀'.repeat(500) });
  expect(textOf(card)).toContain('Allowed by Mod');
  expect(labelsOf(card)).toEqual([]);
  expect([
    await isValid(club, 'glomf'),
    await isValid(club, 'glomf', club.member('Bob', { guild: club.away })),
  ]).toEqual([true, false]);
  expect(titleOf(await club.run('dispute', { word: 'glomf' }))).toBe('GLOMF is allowed');
});

test('one case gets one ruling, however many moderators submit at once', async () => {
  const club = await openClub();
  const cards = await Promise.all([1, 2, 3].map(() => club.run('dispute', { word: 'glomf' })));
  const [card, ...others] = cards.filter(({ onlyFor }) => !onlyFor);
  expect(others).toEqual([]);
  const forms = await Promise.all(
    ['Allow', 'Reject', 'Allow', 'Reject'].map((label) => club.click(club.moderator(), card, label)),
  );
  const answers = await Promise.all(forms.map((form, index) => club.submit(form, { reason: `reason ${index}` })));

  expect(answers.filter((answer) => titleOf(answer) === 'That case is closed')).toHaveLength(3);
  const [ruling, ...more] = await club.db.selectFrom('rulings').selectAll().execute();
  expect(more).toEqual([]);
  expect(textOf(card)).toContain(ruling.reason);
});

test('a moderator is checked at the press and again at the submit', async () => {
  const club = await openClub();
  await club.run('settings set', { moderators: club.home.roleId, cases: club.home.channelId }, club.manager());
  const card = await club.run('dispute', { word: 'zebra' });
  expect(textOf([...club.discord.messages.values()].at(-1))).toMatch(new RegExp(`^New: Case #1.*${card.id}`, 's'));

  const judge = club.member('Judge', { roles: [club.home.roleId] });
  const form = await club.click(judge, card, 'Reject');
  expect(titleOf(await club.submit(form, { reason: 'no' }, { ...judge, roles: [] }))).toBe('Only moderators can rule');
  expect(titleOf(await club.submit(form, { reason: ' \u200b' }))).toBe('That reason does not fit');
  expect(await isValid(club, 'zebra')).toBe(true);
  await club.submit(form, { reason: 'no\0 more' }, club.member('Owner', { permissions: ['Administrator'] }));
  expect(await isValid(club, 'zebra')).toBe(false);
});

test('a member has three open cases at most, and /ruling open rules on them', async () => {
  const club = await openClub();
  const [ann, mod] = [club.member('Ann'), club.moderator()];
  const cards = [];
  for (const word of ['aaq', 'bbq', 'ccq', 'ddq']) cards.push(await club.run('dispute', { word }, ann));
  expect(titleOf(cards[3])).toBe('You have three open cases');

  // Past its token's life, the card is edited through its channel.
  club.skip(20 * MINUTE);
  const list = await club.run('ruling open', {}, mod);
  await club.fill(mod, list, 'Reject', { reason: 'not here' });
  expect(textOf(list)).not.toContain('AAQ');
  expect(textOf(cards[0])).toContain('Rejected by Mod');
  expect(titleOf(await club.run('dispute', { word: 'ddq' }, ann))).toBe('Case #4: DDQ');
});

test('/ruling sets, replaces and removes, and keeps the history', async () => {
  const club = await openClub();
  const mod = club.moderator();
  const card = await club.run('dispute', { word: 'zebra' });
  expect(titleOf(await rule(club, club.member('Ann'), 'zebra', 'reject'))).toBe('Only moderators can rule');
  await rule(club, mod, 'zebra', 'allow', 'first');
  expect([textOf(card), labelsOf(card)]).toEqual([expect.stringContaining('first'), []]);
  for (const reason of ['second', 'third', 'fourth']) await rule(club, mod, 'zebra', 'reject', reason);
  expect(textOf(await club.run('ruling list')).match(/ZEBRA/g)).toHaveLength(1);
  expect(await isValid(club, 'zebra')).toBe(false);

  await club.run('ruling remove', { word: 'zebra' }, mod);
  expect(titleOf(await club.run('ruling remove', { word: 'zebra' }, mod))).toBe('No ruling to remove');
  expect(await isValid(club, 'zebra')).toBe(true);
  const history = await club.run('ruling history', { word: 'zebra' }, mod);
  expect(textOf(history)).toMatch(/Removed.*fourth.*third.*second/s);
  expect(textOf(await club.press(mod, history, 'Next'))).toContain('first');
  expect(textOf(await club.run('dispute', { word: 'zebra' }))).toMatch(/Earlier ruling.*fourth/s);
});

test('the export keeps text as text', async () => {
  const club = await openClub();
  await club.run('ruling set', { word: 'glomf', verdict: 'allow', reason: '=1+1, "really"' }, club.moderator('@mod'));
  const [row] = parse((await club.run('ruling export')).attachments[0].data, { bom: true, columns: true });
  expect(row).toMatchObject({
    word: 'GLOMF',
    verdict: 'allow',
    reason: `'=1+1, "really"`,
    moderator: "'@mod",
    in_force: 'yes',
  });
});

test('evidence comes by button or by a second /dispute: two pieces a member, twenty a case', async () => {
  const club = await openClub();
  const [ann, bob] = [club.member('Ann'), club.member('Bob')];
  const pieces = async () => (await club.db.selectFrom('evidence').selectAll().execute()).length;
  const card = await club.run('dispute', { word: 'glomf' }, ann);
  await club.fill(bob, card, 'Add evidence', { reason: `<@${ann.id}> read [a book](https://a.test@b.test/x_y)` });
  await club.run('dispute', { word: 'glomf', reason: 'nobody says it' }, bob);
  expect(textOf(card)).toMatch(/@Ann read.*<https:\/\/b\.test\/x_y>.*nobody says it/s);
  expect(JSON.stringify(card.embeds)).not.toMatch(/<@|[^\\]\[a book/);
  expect((await club.fill(bob, card, 'Add evidence', { reason: 'a third' })).onlyFor).toBe(bob.id);
  expect(await pieces()).toBe(2);

  const reasons = Array.from({ length: 19 }, (_, index) => `piece ${index} ${'*'.repeat(490)}`);
  await Promise.all(reasons.map((reason) => club.run('dispute', { word: 'glomf', reason })));
  expect(await pieces()).toBe(20);
  const all = labelsOf(card).find((label) => label.includes('20'));
  expect(textOf(await club.press(ann, card, all))).toContain('nobody says it');

  const late = await club.click(ann, card, 'Add evidence');
  await club.press(bob, card, 'Withdraw');
  expect(await endingsOf(club)).toEqual([null]);
  await club.press(ann, card, 'Withdraw');
  await club.submit(late, { reason: 'too late' });
  expect([await endingsOf(club), await pieces()]).toEqual([['withdrawn'], 20]);
});

test('the asker is pinged once, and a word can be appealed once in 30 days', async () => {
  const club = await openClub();
  const [ann, mod] = [club.member('Ann'), club.moderator()];
  await club.fill(mod, await club.run('dispute', { word: 'glomf' }, ann), 'Reject', { reason: 'in no book' });
  await rule(club, mod, 'glomf', 'reject', 'still in no book');
  expect(pingsOf(club, ann).map(titleOf)).toEqual([expect.stringContaining('GLOMF')]);

  const pressAppeal = async () => club.click(ann, await club.run('dispute', { word: 'glomf' }, ann), 'Appeal');
  const card = await club.submit(await pressAppeal(), { reason: 'a new edition' });
  expect(textOf(card)).toMatch(/a new edition.*still in no book/s);
  await club.wait(14 * DAY - MINUTE);
  expect(await endingsOf(club)).toEqual(['ruled', null]);
  await club.wait(16 * DAY);
  expect([await endingsOf(club), (await pressAppeal()).form]).toEqual([['ruled', 'lapsed'], undefined]);
  await club.wait(MINUTE);
  await club.fill(mod, await club.submit(await pressAppeal(), { reason: 'now it is' }), 'Allow', {
    reason: 'so it is',
  });
  expect(await isValid(club, 'glomf')).toBe(true);
});

test('/judge and /define offer Dispute for a word that is not valid', async () => {
  const club = await openClub();
  const ann = club.member('Ann');
  expect(labelsOf(await club.run('judge', { words: 'cat' }))).not.toContain('Dispute');
  expect(labelsOf(await club.run('define', { word: 'cat' }))).not.toContain('Dispute');
  await club.press(ann, await club.run('define', { word: 'glomf' }), 'Dispute');
  await club.press(ann, await club.run('judge', { words: 'blorf' }), 'Dispute');
  const question = await club.press(ann, await club.run('judge', { words: 'zintle wuzzet' }), 'Dispute');
  expect(menuOf(question).options).toHaveLength(2);
  await club.choose(ann, question, 'WUZZET');
  expect((await casesOf(club)).map(({ word }) => word)).toEqual(['GLOMF', 'BLORF', 'WUZZET']);
});
