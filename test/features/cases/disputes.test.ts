import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { casesOf, endingsOf, isValid, pingsOf, rule } from '../../support/cases.ts';
import { DAY, HOUR, MINUTE, openClub } from '../../support/club.ts';
import { labelsOf, menuOf, textOf, titleOf } from '../../support/reading.ts';

test('a case is opened, ruled on after a restart, and never argued twice', async () => {
  const club = await openClub();
  const [ann, mod] = [club.member('Ann'), club.moderator()];
  const card = await club.run('dispute', { word: 'glomf', reason: 'we all say it' }, ann);
  expect(textOf(card)).toMatch(
    /^Case #1: GLOMF\nAsked by Ann.*we all say it.*Not valid.*11 points.*\/ruling open.*English word list/s,
  );
  expect(textOf(await club.run('dispute', { word: 'GLÖMF' }))).toMatch(
    new RegExp(`Case #1.*already open.*${card.id}`, 's'),
  );
  expect(titleOf(await club.press(ann, card, 'Allow'))).toBe('Only moderators can rule');

  await club.restart();
  await club.fill(mod, card, 'Allow', { reason: '😀'.repeat(500) });
  expect(textOf(card)).toContain('Allowed by Mod');
  expect(labelsOf(card)).toEqual(['Appeal']);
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
  expect(textOf([...club.discord.messages.values()].at(-1))).toMatch(new RegExp(`New: Case #1.*${card.id}`, 's'));

  const judge = club.member('Judge', { roles: [club.home.roleId] });
  const form = await club.click(judge, card, 'Reject');
  expect(titleOf(await club.submit(form, { reason: 'no' }, { ...judge, roles: [] }))).toBe('Only moderators can rule');
  expect(titleOf(await club.submit(form, { reason: ' \u200b' }))).toBe('That reason doesn’t fit');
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
  expect([textOf(card), labelsOf(card)]).toEqual([expect.stringContaining('first'), ['Appeal']]);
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
  expect(titleOf(await club.press(bob, card, 'Add evidence'))).toBe('You’ve had your say');
  expect(await pieces()).toBe(2);

  const reasons = Array.from({ length: 19 }, (_, index) => `piece ${index} ${'*'.repeat(490)}`);
  await Promise.all(reasons.map((reason) => club.run('dispute', { word: 'glomf', reason })));
  expect(await pieces()).toBe(20);
  const all = labelsOf(card).find((label) => label.includes('20'));
  expect(textOf(await club.press(ann, card, all))).toContain('nobody says it');

  expect(titleOf(await club.press(ann, card, 'Add evidence'))).toBe('This case is full');
});

test('a withdrawn case passes to whoever joined it, and ends when the last of them withdraws', async () => {
  const club = await openClub();
  const [ann, bob, cyd] = ['Ann', 'Bob', 'Cyd'].map((name) => club.member(name));
  const card = await club.run('dispute', { word: 'glomf' }, ann);
  await club.fill(cyd, card, 'Add evidence', { reason: 'only passing by' });
  for (const actor of [bob, ann]) await club.run('dispute', { word: 'glomf' }, actor);
  const late = await club.click(ann, card, 'Add evidence');
  await club.press(bob, card, 'Withdraw');
  expect(textOf(card)).toContain('Asked by Ann');
  await club.press(ann, card, 'Withdraw');
  expect([await endingsOf(club), textOf(card)]).toEqual([[null], expect.stringContaining('Asked by Bob')]);
  await club.press(bob, card, 'Withdraw');
  expect(titleOf(await club.submit(late, { reason: 'too late' }))).toBe('That case is closed');
  expect(await endingsOf(club)).toEqual(['withdrawn']);
});

test('the asker is pinged once, with Appeal, and only an appeal that was decided counts toward the 30 days', async () => {
  const club = await openClub();
  const [ann, mod] = [club.member('Ann'), club.moderator()];
  const first = await club.run('dispute', { word: 'glomf' }, ann);
  await club.fill(mod, first, 'Reject', { reason: 'in no book' });
  const [ping] = pingsOf(club, ann);
  expect(ping.content).toContain('GLOMF is rejected');
  await club.press(ann, await club.fill(ann, ping, 'Appeal', { reason: 'a whim' }), 'Withdraw');
  await rule(club, mod, 'glomf', 'reject', 'still in no book');
  expect(pingsOf(club, ann)).toHaveLength(1);

  expect(textOf(await club.fill(ann, first, 'Appeal', { reason: 'a new edition' }))).toMatch(
    /a new edition.*still in no book/s,
  );
  await club.wait(14 * DAY - MINUTE);
  expect(await endingsOf(club)).toEqual(['ruled', 'withdrawn', null]);
  await club.wait(MINUTE);
  await club.fill(mod, await club.fill(ann, first, 'Appeal', { reason: 'please' }), 'Reject', { reason: 'no' });
  expect([await endingsOf(club), labelsOf(first)]).toEqual([['ruled', 'withdrawn', 'lapsed', 'ruled'], []]);

  const offered = async () => labelsOf(await club.run('dispute', { word: 'glomf' }, ann));
  await club.wait(30 * DAY - MINUTE);
  expect(await offered()).toEqual([]);
  await club.wait(MINUTE);
  expect(await offered()).toEqual(['Appeal']);
});

test('a reason typed in /dispute is in the form of Appeal, and is kept for an hour', async () => {
  const club = await openClub();
  const ann = club.member('Ann');
  await rule(club, club.moderator(), 'glomf', 'reject');
  const ruling = await club.run('dispute', { word: 'glomf', reason: 'it is in *my* book' }, ann);
  const typed = async () => (await club.click(ann, ruling, 'Appeal')).form.components[0].component.value;
  await club.restart();
  expect(await typed()).toBe('it is in *my* book');
  await club.wait(HOUR);
  expect(await typed()).toBeUndefined();
});

test('a notice pings the moderators’ role once an hour', async () => {
  const club = await openClub();
  await club.run('settings set', { moderators: club.home.roleId, cases: club.home.channelId }, club.manager());
  const pings = () => [...club.discord.messages.values()].map(({ content }) => content).filter(Boolean);
  for (const word of ['glomf', 'blorf', 'quonk']) {
    expect(textOf(await club.run('dispute', { word }))).not.toContain('/ruling open');
    await club.wait(HOUR / 2);
  }
  expect(pings()).toEqual(
    ['GLOMF', 'QUONK'].map((word) => expect.stringMatching(`^<@&${club.home.roleId}> .*${word}`)),
  );
});

test('an outage uses up none of a case’s life', async () => {
  const club = await openClub();
  await club.run('dispute', { word: 'glomf' });
  await club.restart(() => club.skip(20 * DAY));
  await club.wait(13 * DAY);
  expect(await endingsOf(club)).toEqual([null]);
  await club.wait(DAY + MINUTE);
  expect(await endingsOf(club)).toEqual(['lapsed']);
});

test('/ruling takes the one tile set in which a word has come up, and names the others if there are several', async () => {
  const club = await openClub();
  const mod = club.moderator();
  await club.run('dispute', { word: 'glömf', tiles: 'de' });
  expect(textOf(await club.run('ruling open', {}, mod))).toContain('German');
  expect(textOf(await rule(club, mod, 'glömf', 'allow', 'ja'))).toMatch(/^GLÖMF is allowed\nI used German tiles/);
  expect([await endingsOf(club), await isValid(club, 'glomf')]).toEqual([['ruled'], false]);
  expect(textOf(await club.run('ruling history', { word: 'glömf' }))).toMatch(/German.*“ja”/s);
  await club.run('ruling remove', { word: 'glömf' }, mod);
  expect(await isValid(club, 'glömf', undefined, 'de')).toBe(false);

  await club.run('dispute', { word: 'glomf', tiles: 'fr' });
  expect(textOf(await rule(club, mod, 'glömf', 'allow'))).toMatch(
    /for English tiles.*tiles:fr.*tiles:de|tiles:de.*tiles:fr/,
  );
  expect([await endingsOf(club), await isValid(club, 'glomf')]).toEqual([['ruled', null], true]);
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
